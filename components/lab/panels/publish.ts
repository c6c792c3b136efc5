import { html, type TemplateResult } from 'lit';
import { variantName } from '../../../machines/lab/columns.js';
import { variantCode } from '../../../machines/lab/variant.js';
import { linkPage } from '../../table/links.js';
import { artMarkup } from '../art-children.js';
import type { Bench } from '../bench.js';
import { copyBox } from './copying.js';
import { exportButtons, shownOf } from './figures.js';
import type { Manner } from './play.js';

/** What comes before a code in a link to the lab. A bare code would be opened by the game's own element. */
export const LAB_FRAGMENT = '#lab-';

/** The games' scripts are built to lie beside the lab's. */
const ownScript = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src ?? '';
const folder = /^(https?:[^?#"<>]*\/)monkey-lab\.js(\?|$)/.exec(ownScript)?.[1] ?? '';

export function publishPanel(bench: Bench, { link }: Manner): TemplateResult {
  const { game, draft, kit, run } = bench;
  if (draft.fault) return html`<p class="empty">Mend the rules, and you can publish them here.</p>`;
  const code = variantCode(game, draft.options);
  const { tag } = kit.board;
  const here = location.href.split('#')[0]!;
  const isPublic = !!linkPage(undefined);
  const labLink = copyBox(
    bench,
    link ? 'lab link' : 'link',
    link ? 'A link to this lab' : 'A link',
    here + LAB_FRAGMENT + code,
    `It opens your variant here, to play or to change.${isPublic ? '' : ' This page’s address is not public, so others may not reach it.'}`,
  );
  return html`<p>
      Each of these holds all of your variant: ${variantName(game, draft.options)}.
      ${draft.worn.length ? 'Only the tag has your pictures and names too.' : ''}
    </p>
    <div class="cards">
      ${link && copyBox(bench, 'link', 'A link to play', `${link}#${code}`, 'For a forum, a chat or mail.')} ${labLink}
      ${copyBox(bench, 'tag', 'A tag for your own page', `<script src="${folder}${tag}.js"></script>\n<${tag} record="${code}">${artMarkup(draft)}</${tag}>`, `The page needs ${tag}.js at that address.`)}
      ${copyBox(bench, 'code', 'The code', code, 'Letters and digits only, so it survives a forum or a shortcode. Any record attribute takes it.')}
      <div class="card">
        <b>Figures and charts</b>
        ${
          run?.findings
            ? html`<p class="muted">From the last run, of ${variantName(game, run.findings.options)}.</p>
                ${exportButtons(bench, shownOf(bench, run.sections, run.columns))}`
            : html`<p class="muted">
                Press Measure first. The figures can then be saved as CSV, and the charts as SVG.
              </p>`
        }
      </div>
    </div>`;
}
