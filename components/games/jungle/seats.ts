/** How far the game has come, and how each seat stands. */
import { html, nothing } from 'lit';
import { pooBrought } from '../../../machines/jungle/preview.js';
import type { Drawn } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { crown, pileOfPoo } from '../../theme/emoji.generated.js';
import { die, glyph } from '../../theme/icons.js';
import { artOf, token } from './art.js';
import { headOf } from './heads.js';
import type { Outlook, JungleScene, View } from './outlook.js';
import { describeSeat, pooOf, stageOf } from './speech.js';
import { WORDS } from './words.js';

export function progress(view: View): Drawn {
  const { drawn, fight, options } = view;
  const done = fight ? fight.round / options.fightRounds : drawn.length / options.cards;
  return html`<div class="progress">
    <b>${stageOf(view)}</b>
    <svg class="track" aria-hidden="true"><rect width="${done * 100}%" height="100%" /></svg>
    ${fight ? glyph(crown()) : [glyph(pileOfPoo()), WORDS.fight]}
  </div>`;
}

/** A seat's latest dice in the roll-off. */
const openingDice = ({ log, view }: JungleScene, seat: number): Drawn =>
  log
    .flatMap(({ effects }) =>
      effects.flatMap((effect) => (effect.type === 'rolled' && effect.seat === seat ? effect.die : [])),
    )
    .slice(-view.options.rollOffDice)
    .map((face) => html`<span class="rolling">${glyph(die(face))}</span>`);

/** A tap on a seat shows its hand, which is how a person plays a card on another person's move. */
export function mats({ scene, view, holder, plan, choose }: Outlook): Drawn {
  const mat = (seat: number): Drawn => {
    const monkey = view.monkeys[seat]!;
    const held = [...monkey.items, ...monkey.allies].map((thing) => glyph(artOf(view.options, thing)));
    const content = html`<span class="who"
        >${glyph(token(seat, headOf(scene.levels[seat])))}<span>${scene.names[seat]}</span></span
      >
      <span class="has">
        ${
          view.drawn.length
            ? html`<span>${glyph(pileOfPoo())}${pooOf(monkey, view)}</span
                ><span class="held">${view.fight ? WORDS.points({ count: monkey.points }) : held}</span>`
            : openingDice(scene, seat)
        }
      </span>`;
    return button(content, () => choose({ holder: seat === plan.holder ? undefined : seat }), {
      class: seat === view.mover ? 'mat moving' : 'mat',
      label: describeSeat(view, scene.names, seat),
      pressed: seat === holder && plan.holder !== undefined,
    });
  };
  return html`<div class="mats">${view.monkeys.map((_, seat) => mat(seat))}</div>`;
}

export function summary(scene: JungleScene): Drawn {
  const { view, names, log, result } = scene;
  const effects = log.flatMap((entry) => entry.effects);
  const row = (name: string, seat: number): Drawn =>
    html`<tr>
      <th scope="row">${name} ${result?.winners.includes(seat) ? glyph(crown()) : nothing}</th>
      <td>${effects.filter((effect) => effect.type === 'ate' && effect.seat === seat).length}</td>
      <td>${pooBrought(view, log, seat)}</td>
      <td>${view.monkeys[seat]!.points}</td>
    </tr>`;
  return html`<table class="summary">
    <tr>
      ${Object.values(WORDS.columns).map((column) => html`<th scope="col">${column}</th>`)}
    </tr>
    ${names.map(row)}
  </table>`;
}
