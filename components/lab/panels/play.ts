import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { button } from '../../theme/button.js';
import { artChildren } from '../art-children.js';
import type { Bench } from '../bench.js';

export interface Manner {
  readonly theme: string;
  /** The page that a reader's link should open, if the tag names one. */
  readonly link: string | undefined;
}

/** The real game element, with the variant to play or a game to watch. */
export function playPanel(bench: Bench, { theme, link }: Manner): unknown {
  const { watched, played, kit, saveName = 'off' } = bench;
  const tag = unsafeStatic(kit.board.tag);
  if (!watched) {
    if (!played) return html`<p class="empty">Mend the rules, and you can play them here.</p>`;
    // A game belongs to its variant, which is therefore saved even if nothing in it has been changed.
    return keyed(
      played,
      staticHtml`<${tag} record=${played} save=${saveName} theme=${theme} link=${link ?? nothing} @game-start=${bench.save}>${artChildren(bench.draft)}</${tag}>`,
    );
  }
  const { title, code, rules } = watched;
  const replay = staticHtml`<${tag} record=${code} mode="replay" save="off" theme=${theme} link=${link ?? nothing}>${artChildren(bench.draft)}</${tag}>`;
  const playInstead = (): void => {
    bench.watched = undefined;
    bench.goTo('Play');
  };
  return html`<div class="spread">
      <p><b>${title}</b> ${rules && html`<span class="muted">Its rules: ${rules}.</span>`}</p>
      ${button('Play the variant instead', playInstead)}
    </div>
    ${code ? keyed(code, replay) : html`<p class="empty" role="status">The bots are playing that game again…</p>`}`;
}
