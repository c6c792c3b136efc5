/** The fight: each monkey on its pile, with its points above and its bid and die below. The stage is 600 units high. */
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Drawn } from '../../board/scene.js';
import { forest } from '../../theme/canopy.js';
import { crown, pileOfPoo } from '../../theme/emoji.generated.js';
import { die, placed } from '../../theme/icons.js';
import {
  animated,
  clipped,
  CREAM,
  GOLD,
  INK,
  label,
  limb,
  line,
  moved,
  passing,
  rays,
  shape,
  tag,
} from '../../theme/pen.js';
import { COLOURS } from './art.js';
import { headOf } from './heads.js';
import type { JungleScene } from './outlook.js';
import { pooOf, standings } from './speech.js';
import { WORDS } from './words.js';

/** Where a monkey's head is, and the most rounds that are drawn as a row of stars. */
const HEAD = 195;
const MOST_STARS = 7;

const STAR = 'M0-13l4 8 9 1-6 7 1 9-8-4-8 4 1-9-6-7 9-1z';
const SPLAT = 'M-4-14q4-16 10-2 16-10 12 4 16 4 2 12 8 14-6 10 0 22-9 4-10 12-12-2-18 2-9-9-14-12 3-11 0-14 9-6z';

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

/** A heap of up to ten, which shows no more than a rival may know. */
function heap(count: number): Drawn {
  const rows = [0, 0, 1, 0, 1, 2, 0, 1, 2, 3].slice(0, count);
  return [3, 2, 1, 0].map((row) => {
    const { length } = rows.filter((own) => own === row);
    return Array.from({ length }, (_, place) => placed(pileOfPoo(), (place - (length - 1) / 2) * 34, -row * 22, 46));
  });
}

/** The bid as a card: face down, then turned over beside its die. */
function bidCard({ view, last }: JungleScene, seat: number, round: Round | undefined): Drawn {
  const { hasBid } = view.monkeys[seat]!;
  const [bid = null, roll] = [round?.bids[seat], round?.dice[seat]];
  const fresh = (type: string): boolean =>
    !!last?.effects.some((effect) => effect.type === type && (!('seat' in effect) || effect.seat === seat));
  const card = (fill: string): Drawn => shape('M-24-40h48q8 0 8 8v64q0 8-8 8h-48q-8 0-8-8v-64q0-8 8-8z', fill, 3);
  if (bid === null) {
    if (!view.fight!.fighters.includes(seat)) return nothing;
    const back = [card(hasBid ? COLOURS[seat]! : '#0002'), label('?', 0, 0, 44, hasBid ? CREAM : INK)];
    return [back, label(hasBid ? WORDS.hasBid : WORDS.choosing, 0, 66, 21, INK)];
  }
  const face = [card(CREAM), placed(pileOfPoo(), 0, -20, 28), label(bid, 0, 14, bid > 99 ? 20 : 36, INK)];
  const scored = round!.scorers?.includes(seat);
  return [
    moved(animated(fresh('shown') ? 'flip' : '', face), roll ? -32 : 0, 0),
    roll && [
      animated(fresh('rolled') ? 'rolling' : '', placed(die(roll), 36, 0, 62)),
      tag(`= ${bid + roll}`, 0, 70, 30, scored ? GOLD : '#fffaf099', INK),
    ],
  ];
}

function fighter(scene: JungleScene, seat: number, round: Round | undefined, room: number): Drawn {
  const { view, names, levels, result } = scene;
  const monkey = view.monkeys[seat]!;
  const { fightRounds, pileSize } = view.options;
  const victors = result?.winners ?? round?.scorers;
  const won = victors?.includes(seat);
  const hit = victors && !won && (result ?? round!.bids[seat] !== null);
  const colour = COLOURS[seat]!;
  const stars = Array.from({ length: fightRounds }, (_, index) =>
    moved(shape(STAR, index < monkey.points ? GOLD : '#fff4', 2), (index - (fightRounds - 1) / 2) * 27, 84),
  );
  const arms = won ? 'M-26 60Q-66 50-68 2M26 60Q66 50 68 2' : 'M-26 60Q-56 72-52 104M26 60Q56 72 52 104';
  const body = [
    limb(`M20 112q48 4 44-26M-16 108l-8 22M16 108l8 22${arms}`, '#96602f', 15, 6),
    limb('M0 66v22', colour, 62, 6),
    placed(headOf(levels[seat], hit ? 'glum' : undefined), 0, 0, 128),
    hit
      ? animated('splat', [
          moved(shape(SPLAT, '#7d4533'), -4, -40, 1.2),
          placed(pileOfPoo(), 0, -60, 58),
          moved(shape(SPLAT, '#7d4533'), -10, 78, 0.8),
        ])
      : nothing,
    result && won ? animated('crowning', placed(crown(), 0, -66, 72)) : nothing,
  ];
  return [
    result && won ? moved(animated('glory', rays(230, '#ffe9a033')), 0, HEAD + 20) : nothing,
    tag(clipped(names[seat]!, 24, room - 28), 0, 42, 24, colour),
    fightRounds > MOST_STARS ? label(WORDS.points({ count: monkey.points }), 0, 84, 22, GOLD) : stars,
    moved(body, 0, HEAD),
    moved(heap(Math.ceil(monkey.poo ?? Math.max(0, monkey.pile - 0.5) * pileSize)), 0, 372),
    label(WORDS.poo({ count: pooOf(monkey, view) }), 0, 412, 22, INK),
    moved(bidCard(scene, seat, round), 0, 484),
  ];
}

/** Those who scored pelt the others, or each other if all did. */
function volleys({ bids, scorers = [] }: Round, xOf: (seat: number) => number): Drawn {
  const bidders = [...bids.keys()].filter((seat) => bids[seat] !== null);
  const beaten = bidders.filter((seat) => !scorers.includes(seat));
  const shot = passing('lobbed', placed(pileOfPoo(), 0, 0, 50));
  return scorers.map((from) =>
    (beaten.length ? beaten : bidders.filter((seat) => seat !== from)).map((to) =>
      moved(
        [-30, 60, 10].map(
          (down) => svg`<g class="flung" transform="translate(${xOf(to) - xOf(from)} ${down})">${shot}</g>`,
        ),
        xOf(from),
        HEAD,
      ),
    ),
  );
}

export function stage(width: number, height: number): Drawn {
  const top = (600 - height) / 2;
  const hill = (y: number, fill: string): Drawn => shape(`M0 ${y}q${width / 2}-60 ${width} 0V${height}H0z`, fill);
  return [forest(0, top, width, 330 - top, 120), hill(310, '#8cc25c'), hill(336, '#b5dc78'), hill(462, '#e0e3a4')];
}

export function fighters(scene: JungleScene, width: number): Drawn {
  const { names, last } = scene;
  const room = Math.min(320, width / names.length);
  const xOf = (seat: number): number => width / 2 + (seat - (names.length - 1) / 2) * room;
  const round = roundOnShow(scene);
  const flying = last?.effects.some(({ type }) => type === 'scored');
  return [
    names.map((_, seat) => line(`M${xOf(seat) - 40} 334h80`, '#0002', 22)),
    animated(flying ? 'volley' : '', [
      names.map((_, seat) => moved(fighter(scene, seat, round, room), xOf(seat), 0)),
      flying && round ? volleys(round, xOf) : nothing,
    ]),
  ];
}

export function fightPicture(scene: JungleScene): Drawn {
  const { view, names, log } = scene;
  const unit = Math.max(600 / (scene.height || 600), (155 * Math.max(3, names.length)) / scene.width);
  const [width, height] = [Math.round(scene.width * unit), Math.max(600, Math.round(scene.height * unit))];
  return html`<svg
    class="forest"
    viewBox="0 ${(600 - height) / 2} ${width} ${height}"
    role="img"
    aria-label=${standings(view, names)}
  >
    ${guard([width, height], () => stage(width, height))}${keyed(log.length, fighters(scene, width))}
  </svg>`;
}
