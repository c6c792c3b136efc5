import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { counted } from '../../../machines/core/text.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';
import { paper } from '../print/paper.js';
import { ruleSheet } from '../print/rule-sheet.js';

const MOST_PREVIEWS = 16;

function preview({ kit, game, host }: Bench, options: object): TemplateResult {
  const pages = kit.pages(options);
  return html`<div class="spread">
      <p>
        A rule sheet and ${counted(pages.length, 'page')} of pieces, with your variant’s numbers. They fit A4 and
        Letter: print on one side, at 100%, and cut between the marks.
      </p>
      ${button('Print, or save as PDF', () => host.print(), { primary: true })}
    </div>
    <div class="pages">
      ${pages.slice(0, MOST_PREVIEWS).map(
        (page) =>
          html`<figure>
            ${paper(game.title, page)}
            <figcaption class="muted">${page.title}</figcaption>
          </figure>`,
      )}
    </div>
    ${pages.length > MOST_PREVIEWS ? html`<p class="muted">And ${pages.length - MOST_PREVIEWS} more.</p>` : ''}
    <div class="card"><b>Rule sheet</b>${ruleSheet(kit, options)}</div>`;
}

export function printPanel(bench: Bench): unknown {
  const { resolved, drawable } = bench.draft;
  return resolved
    ? guard([drawable], () => preview(bench, drawable))
    : html`<p class="empty">Mend the rules, and you can print them here.</p>`;
}
