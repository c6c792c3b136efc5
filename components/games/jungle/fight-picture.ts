/** The fight: a column for each monkey, with its points, its hand and its die. */
import { html, nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Drawn } from '../../board/scene.js';
import { crown, pileOfPoo } from '../../theme/emoji.generated.js';
import { die, placed } from '../../theme/icons.js';
import { CREAM, FOREST, GOLD, hand, INK, label, limb, line, token, tree } from './art.js';
import type { JungleScene } from './outlook.js';
import { pooOf, standings, WORDS } from './words.js';

/** The round whose hands are open, by seat. */
interface Round {
  bids: readonly (number | null)[];
  dice: number[];
  scorers?: readonly number[];
}

/** A round stays on show until somebody at the screen bids in the next. */
function roundOnShow({ log, seats }: JungleScene): Round | undefined {
  let round: Round | undefined;
  for (const { seat, move, effects } of log.slice(-12)) {
    if (move.type === 'bid' && (!seats.length || seats.includes(seat as number))) round = undefined;
    for (const effect of effects) {
      if (effect.type === 'shown') round = { bids: effect.bids, dice: [] };
      if (round && effect.type === 'rolled') round.dice[effect.seat] = effect.die;
      if (round && effect.type === 'scored') round.scorers = effect.seats;
    }
  }
  return round;
}

function fighter(scene: JungleScene, seat: number, round: Round | undefined, room: number): Drawn {
  const { view, names, result, last } = scene;
  const monkey = view.monkeys[seat]!;
  const bid = round?.bids[seat] ?? null;
  const roll = round?.dice[seat];
  const scored = round?.scorers?.includes(seat);
  const fresh = (type: string): boolean =>
    !!last?.effects.some((effect) => effect.type === type && (!('seat' in effect) || effect.seat === seat));
  const name = [...names[seat]!];
  const fits = Math.floor(room / 16);
  const fighting = view.fight!.fighters.includes(seat);
  const held =
    bid === null
      ? fighting && [
          svg`<g class=${monkey.hasBid ? '' : 'beckon'}>${placed(hand(false), 0, 400, 110)}</g>`,
          label(monkey.hasBid ? WORDS.hasBid : WORDS.choosing, 0, 480, 24, INK),
        ]
      : [
          svg`<g class=${fresh('shown') ? 'pop' : ''}>${placed(hand(true), 0, 385, 130)}${bid ? placed(pileOfPoo(), 0, 398, 58) : nothing}</g>`,
          label(roll ? `${bid} +` : bid, roll ? -30 : 0, 484, bid > 99 ? 24 : 38, INK),
          roll && [
            svg`<g class=${fresh('rolled') ? 'rolling' : ''}>${placed(die(roll), 42, 484, 54)}</g>`,
            scored ? limb('M-36 552h72', GOLD, 54, 6) : nothing,
            label(`= ${bid + roll}`, 0, 552, 38, INK),
          ],
        ];
  return [
    placed(token(seat), 0, 150, 128),
    label(name.length > fits ? `${name.slice(0, fits - 1).join('')}…` : names[seat], 0, 236, 26),
    label(WORDS.points(monkey.points), 0, 268, 26, GOLD),
    label(WORDS.poo(pooOf(monkey, view)), 0, 298, 22),
    held || nothing,
    result?.winners.includes(seat) ? svg`<g class="crowning">${placed(crown(), 0, 56, 100)}</g>` : nothing,
  ];
}

/** Those who scored pelt the others, or each other if all did. The poo comes to rest on its target. */
function volleys({ bids, scorers = [] }: Round, xOf: (seat: number) => number): Drawn {
  const fighters = [...bids.keys()].filter((seat) => bids[seat] !== null);
  const beaten = fighters.filter((seat) => !scorers.includes(seat));
  return scorers.map((from) =>
    (beaten.length ? beaten : fighters.filter((seat) => seat !== from)).map(
      (to) =>
        svg`<g transform="translate(${xOf(from)} 380)">${[-34, 30, 0].map(
          (dx) =>
            svg`<g class="flung" transform="translate(${xOf(to) - xOf(from) + dx} ${Math.abs(dx) - 292})"><g>${placed(pileOfPoo(), 0, 0, 50)}</g></g>`,
        )}</g>`,
    ),
  );
}

export function fightPicture(scene: JungleScene): Drawn {
  const { view, names, log, last, result } = scene;
  const width = Math.round(Math.max(600, Math.min(1000, (600 * scene.width) / (scene.height || 1))));
  const room = width / names.length;
  const xOf = (seat: number): number => (seat + 0.5) * room;
  const round = roundOnShow(scene);
  const flying = last?.effects.some(({ type }) => type === 'scored');
  const grove = [1, 3, 5, 7, 9].map((tenths) => placed(tree(), (width * tenths) / 10, 70, 124));
  return html`<svg viewBox="0 0 ${width} 600" role="img" aria-label=${standings(view, names)}>
    <rect width=${width} height="600" rx="22" fill=${FOREST} />
    <g opacity=".45">${grove}</g>
    <rect x="12" y="320" width=${width - 24} height="268" rx="14" fill="#e6d79c" />
    ${(result?.winners ?? round?.scorers)?.map((seat) => line(`M${xOf(seat)} 150h0`, result ? GOLD : CREAM, 144))}
    ${names.map((_, seat) => svg`<g transform="translate(${xOf(seat)})">${fighter(scene, seat, round, room)}</g>`)}
    ${keyed(log.length, svg`<g class=${flying ? 'volley' : ''}>${round && volleys(result ? { ...round, scorers: result.winners } : round, xOf)}</g>`)}
  </svg>`;
}
