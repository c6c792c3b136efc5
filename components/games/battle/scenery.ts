/** The layers of the picture that are only to be looked at: ground, counters, and what has just happened. */
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Effect } from '../../../machines/battle/effects.js';
import { mapOf, type Hex } from '../../../machines/battle/map.js';
import { squadName } from '../../../machines/battle/names.js';
import type { View } from '../../../machines/battle/types.js';
import type { SquadView } from '../../../machines/battle/view.js';
import { SIDES } from '../../../machines/battle/squads.js';
import type { Point } from '../../board/marks.js';
import type { Drawn } from '../../board/scene.js';
import { forest } from '../../theme/canopy.js';
import { die, placed } from '../../theme/icons.js';
import { CREAM, GOLD, INK, limb, line, moved, passing, rays, tag } from '../../theme/pen.js';
import { colourOf, fruit, landmark, lettering, TUFT } from './art.js';
import type { Shot } from './camera.js';
import { figure, gorilla, hand, squadArt } from './gorillas.js';
import { bananaHex, latestEvent, squadOn, stageOf, type BattleScene } from './scene.js';
import { WORDS } from './words.js';

/** Pixels across a hex from which its name can be read. */
const NAMED = 36;

export const translate = ([x, y]: Point): string => `translate(${x} ${y})`;

export const outline = ({ turned, stretch }: Shot, scale: number): string =>
  `${turned ? 'rotate(90) ' : ''}scale(${scale} ${scale * stretch})`;

/** A hexagon's outline from its middle, as relative steps of a path. */
function hexSteps({ turned, stretch }: Shot, scale: number): string {
  const steps = [
    [0, -57.7],
    [50, 28.85],
    [0, 57.7],
    [-50, 28.85],
    [-50, -28.85],
    [0, -57.7],
  ] as const;
  const [first, ...rest] = steps.map(([x, y]) =>
    (turned ? [y * stretch, x] : [x, y * stretch]).map((length) => (length * scale).toFixed(1)).join(' '),
  );
  return `m${first}l${rest.join(' ')}z`;
}

/** Hexes of one kind are one path, since a node for each would double the time to draw. */
export function ground({ options }: View, shot: Shot): Drawn {
  const { hexes } = mapOf(options);
  const repeated = (some: readonly Hex[], steps: (index: number) => string): string =>
    some.map(({ name }, index) => `M${shot.at(name).join(' ')}${steps(index)}`).join('');
  const [rim, face] = [1.16, 0.965].map((scale) => hexSteps(shot, scale)) as [string, string];
  const tiles = [...new Set(hexes.map(({ terrain }) => terrain))].map(
    (kind) =>
      svg`<path fill=${colourOf(options, kind)} d=${repeated(
        hexes.filter(({ terrain }) => terrain === kind),
        () => face,
      )}/>`,
  );
  const grassy = hexes.filter(({ terrain }, index) => terrain === '.' && (index * 7) % 5 < 2);
  const tufts = repeated(grassy, (index) => `m${((index * 13) % 40) - 27} ${((index * 29) % 30) - 14}${TUFT}`);
  const landmarks = hexes
    .filter(({ terrain }) => terrain !== '.')
    .map(
      ({ name, terrain }) =>
        svg`<g transform="${translate(shot.at(name))} ${terrain === '^' && !shot.turned ? outline(shot, 0.97) : ''}">${landmark(options, terrain)}</g>`,
    );
  const [, , width, height] = shot.whole;
  return svg`${forest(-100, -150, width + 200, height + 300, 150)}<path fill="#7fa650" d=${repeated(hexes, () => rim)}/>${tiles}
    <path d=${tufts} stroke="#8fb95a" stroke-width="3" stroke-linecap="round"/>${landmarks}`;
}

/** The names of the open hexes, as one text. */
export function hexNames(view: View, shot: Shot, size = 17): Drawn {
  const letters = mapOf(view.options)
    .hexes.filter(({ name, terrain }) => shot.size >= NAMED && '.WE'.includes(terrain) && !squadOn(view, name))
    .flatMap(({ name }) => {
      const [x, y] = shot.at(name);
      return [...name].map((letter, index) => ({
        letter,
        x: x + Math.round(0.7 * size) * (index - (name.length - 1) / 2),
        y: y + 40,
      }));
    });
  return svg`<text x=${letters.map(({ x }) => x).join(' ')} y=${letters.map(({ y }) => y).join(' ')} font-size=${size} text-anchor="middle" fill="#4a6330">${letters.map(({ letter }) => letter).join('')}</text>`;
}

export function hasActed(view: View, squad: SquadView): boolean {
  const stage = stageOf(view);
  return squad.side === view.turn && (stage === 'move' ? squad.moved : stage !== 'replenish' && squad.attacked);
}

/** On a squad that has acted. Fading it would take its side's colour away. */
const ticked = (): Drawn => [limb('M-30-26h0', INK, 34, 0), line('m-38-26 6 7 10-14', CREAM, 6)];

export function counters({ view }: BattleScene, shot: Shot): Drawn {
  // Each keeps its place in the list, and so its node, which lets it slide.
  const byId: Drawn[] = [];
  for (const squad of view.squads) {
    byId[squad.id] =
      svg`<g class="counter" transform="${translate(shot.at(squad.hex))} scale(${0.55 + 0.36 * shot.stretch})">
      ${squadArt(view.options, squad)}${hasActed(view, squad) ? ticked() : nothing}</g>`;
  }
  const prize = bananaHex(view);
  const badge = [limb('M0 0h0', '#7a3d9e', 40, 5), placed(fruit(), 0, 0, 32)];
  const [x, y] = shot.at(prize);
  return [
    Array.from(byId, (own) => own ?? nothing),
    squadOn(view, prize) ? moved(badge, x - 26, y - 42 * shot.stretch) : nothing,
  ];
}

/** An arrow between two hexes, which stops short of both middles. */
export function arrow(shot: Shot, from: string, to: string, colour: string): SVGTemplateResult {
  const [[x, y], [endX, endY]] = [shot.at(from), shot.at(to)];
  const length = Math.hypot(endX - x, endY - y);
  const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  return svg`<path transform="translate(${x} ${y}) rotate(${angle})" d="M32-6H${length - 50}v-12l24 18-24 18V6H32z" fill=${colour} stroke=${CREAM} stroke-width="3"/>`;
}

function flash(effect: Effect, shot: Shot, options: object): Drawn {
  if (!('squad' in effect)) return nothing;
  const { squad } = effect;
  const over = (name: string, art: Drawn): Drawn => moved(passing(name, art), ...shot.at(squad.hex));
  switch (effect.type) {
    case 'moved':
    case 'retreated':
      return svg`<g opacity=".6">${arrow(shot, effect.from, squad.hex, INK)}</g>`;
    case 'swapped':
      return nothing;
    case 'wounded':
      return over('rises', lettering(`−${effect.lost}`, 0, 56, '#a52a1c'));
    case 'eliminated':
      return over('falls', figure(options, squad.side, squad.type));
    default:
      return over('bursts', svg`<circle r="50" fill="none" stroke="#ffd95a" stroke-width="14"/>`);
  }
}

/** The throw and the waking take the middle of the screen for a moment. Drawn for a view 600 wide. */
function spectacle(effect: Effect, shot: Shot, options: object): Drawn {
  const [left, top, width, height] = shot.viewBox;
  const staged = (...art: Drawn[]): Drawn =>
    moved(
      passing('event', [line('M-2000 0h4000', '#0d2816d0', 280), art]),
      left + width / 2,
      top + height / 2,
      Math.min(width / 600, height / 400),
    );
  if (effect.type === 'thrown') {
    return staged(
      SIDES.map((side) => {
        const x = side ? 120 : -120;
        return [
          effect.winner === side ? moved(rays(135, '#ffd95e55'), x, 0) : nothing,
          svg`<g class="thrown">${placed(hand(side, effect.hands[side]!), x, 0, 200)}</g>`,
        ];
      }),
    );
  }
  if (effect.type !== 'awakened') return nothing;
  return staged(
    svg`<g class="turns">${rays(260, '#ffd95e66')}</g>`,
    moved(svg`<g class="grows">${figure(options, effect.squad.side, effect.squad.type)}</g>`, 0, 10, 2.3),
    tag(WORDS.awakening({ squad: squadName(effect.squad, options) }), 0, 112, 30, GOLD, INK),
  );
}

/** The winner's gorilla with the banana, over the top of the map. */
export function triumph({ result }: BattleScene, shot: Shot): Drawn {
  const side = SIDES.find((own) => result?.winners.includes(own));
  if (side === undefined) return nothing;
  const [left, top, width, height] = shot.viewBox;
  const scale = Math.min(width, height) / 300;
  const art = [rays(76, '#ffe9a0aa'), limb('M0 0h0', CREAM, 96, 3), moved(gorilla(side, 'general'), 0, 8, 0.72)];
  const prize = [limb('M-38 30h0', '#7a3d9e', 38, 3), placed(fruit(), -38, 30, 30)];
  return moved(svg`<g class="grows triumph">${art}${prize}</g>`, left + width / 2, top + 62 * scale, scale);
}

/** The last move's arrow, the die beside its fight, and losses rising from the squads that took them. */
export function happenings(scene: BattleScene, shot: Shot): Drawn {
  const { last, log, view } = scene;
  const event = latestEvent(scene);
  const live =
    event && 'column' in event && (view.fight ?? view.retreat ?? last?.move.type === 'roll') ? event : undefined;
  const [[x, y], [endX, endY]] = live
    ? [shot.at(live.attacker.hex), shot.at(live.defender.hex)]
    : [
        [0, 0],
        [0, 0],
      ];
  return keyed(
    log.length,
    [
      last?.effects.map((effect) => flash(effect, shot, view.options)),
      last?.effects.map((effect) => spectacle(effect, shot, view.options)),
      live && arrow(shot, live.attacker.hex, live.defender.hex, INK),
      live?.type === 'rolled' &&
        svg`<g class="rolling lingers" opacity="0">${placed(die(live.die), (x + endX) / 2 + (endY - y) * 0.6, (y + endY) / 2 - (endX - x) * 0.6, 56)}</g>`,
    ].map((layer) => layer || nothing),
  );
}
