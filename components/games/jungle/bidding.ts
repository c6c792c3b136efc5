import { html } from 'lit';
import type { Drawn } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { pileOfPoo } from '../../theme/emoji.generated.js';
import { glyph } from '../../theme/icons.js';
import { offers, type Outlook } from './outlook.js';
import { WORDS } from './words.js';

/** The bid starts at an even share of what is left. A hint sets it. */
export function bidding({ scene, view, plan, choose, play }: Outlook, seat: number): Drawn {
  const most = view.monkeys[seat]!.poo ?? 0;
  const rounds = view.options.fightRounds - view.fight!.round + 1;
  const poo = Math.min(most, plan.bid ?? Math.round(most / rounds));
  const slide = (event: Event): void => choose({ bid: (event.target as HTMLInputElement).valueAsNumber });
  const nudge = (sign: string, bid: number, label: string): Drawn =>
    button(sign, bid < 0 || bid > most ? undefined : () => choose({ bid }), { label });
  return html`<div class="tray">
    <p class="tips muted">${WORDS.fightRule}</p>
    <div class="slider">
      ${nudge('−', poo - 1, WORDS.less)}
      <input type="range" min="0" max=${most} .value=${`${poo}`} aria-label=${WORDS.yourBid} @input=${slide} />
      ${nudge('+', poo + 1, WORDS.more)}
    </div>
    <div class="actions">
      ${button([glyph(pileOfPoo()), WORDS.fling({ poo, most })], offers(scene, seat, { type: 'bid', poo }) ? () => play(seat, { type: 'bid', poo }) : undefined, { primary: true })}
    </div>
  </div>`;
}
