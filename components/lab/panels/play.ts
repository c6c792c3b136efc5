import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';

export interface Manner {
  readonly theme: string;
  /** The page that a reader's link should open, if the tag names one. */
  readonly link: string | undefined;
}

/** The real game element, with the variant to play or a game to watch. */
export function playPanel(bench: Bench, { theme, link }: Manner): unknown {
  const { table, kit } = bench;
  if (!table) return html`<p class="empty">Mend the rules, and you can play them here.</p>`;
  const { code, title } = table;
  const tag = unsafeStatic(kit.tagName);
  const element = staticHtml`<${tag} record=${code} mode=${title ? 'replay' : 'play'} save="off" theme=${theme} link=${link ?? nothing}></${tag}>`;
  const playInstead = (): void => {
    bench.playVariant();
    bench.goTo('Play');
  };
  return html`${title && html`<div class="spread"><b>${title}</b>${button('Play the variant instead', playInstead)}</div>`}
  ${code ? keyed(code, element) : html`<p class="empty" role="status">The bots are playing that game again…</p>`}`;
}
