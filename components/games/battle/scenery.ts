/** The layers of the picture that are only to be looked at: ground, counters, and what has just happened. */
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Effect } from '../../../machines/battle/effects.js';
import { mapOf, type Hex } from '../../../machines/battle/map.js';
import type { View } from '../../../machines/battle/types.js';
import type { SquadView } from '../../../machines/battle/view.js';
import type { Point } from '../../board/marks.js';
import type { Drawn } from '../../board/scene.js';
import { die, placed } from '../../theme/icons.js';
import { counter, CREAM, GROUND_COLOURS, INK, landmark, lettering, shape, TUFT } from './art.js';
import type { Shot } from './camera.js';
import { hexNamed, latestEvent, stageOf, type BattleScene } from './scene.js';

/** Pixels across a hex from which its name can be read. */
const NAMED = 36;

export const translate = ([x, y]: Point): string => `translate(${x} ${y})`;

export const outline = ({ turned }: Shot, scale: number): string => `scale(${scale})${turned ? ' rotate(90)' : ''}`;

/** A hexagon's outline from its middle, as relative steps of a path. */
function hexSteps({ turned }: Shot, scale: number): string {
  const steps = [
    [0, -57.7],
    [50, 28.85],
    [0, 57.7],
    [-50, 28.85],
    [-50, -28.85],
    [0, -57.7],
  ] as const;
  const [first, ...rest] = steps.map((step) =>
    (turned ? step.toReversed() : step).map((length) => (length * scale).toFixed(1)).join(' '),
  );
  return `m${first}l${rest.join(' ')}z`;
}

/** Hexes of one kind are one path, and their names one text, since a node for each would double the time to draw. */
export function ground({ options }: View, shot: Shot): Drawn {
  const { hexes } = mapOf(options);
  const repeated = (some: readonly Hex[], steps: (index: number) => string): string =>
    some.map(({ name }, index) => `M${shot.at(name).join(' ')}${steps(index)}`).join('');
  const [rim, face] = [1.1, 0.97].map((scale) => hexSteps(shot, scale)) as [string, string];
  const tiles = Object.entries(GROUND_COLOURS).map(
    ([kind, colour]) =>
      svg`<path fill=${colour} d=${repeated(
        hexes.filter(({ terrain }) => terrain === kind),
        () => face,
      )}/>`,
  );
  const grassy = hexes.filter(({ terrain }, index) => terrain === '.' && (index * 7) % 5 < 2);
  const tufts = repeated(grassy, (index) => `m${((index * 13) % 40) - 27} ${((index * 29) % 30) - 14}${TUFT}`);
  const landmarks = hexes
    .filter(({ terrain }) => terrain !== '.')
    .map(({ name, terrain }) => svg`<g transform=${translate(shot.at(name))}>${landmark(terrain)}</g>`);
  const letters = hexes
    .filter(({ terrain }) => shot.size >= NAMED && '.WE^'.includes(terrain))
    .flatMap(({ name }) => {
      const [x, y] = shot.at(name);
      return [...name].map((letter, index) => ({ letter, x: x + 10.5 * (index - (name.length - 1) / 2), y: y + 42 }));
    });
  return svg`<path fill="#5d6b36" d=${repeated(hexes, () => rim)}/>${tiles}
    <path d=${tufts} stroke="#93ab5c" stroke-width="3" stroke-linecap="round"/>${landmarks}
    <text x=${letters.map(({ x }) => x).join(' ')} y=${letters.map(({ y }) => y).join(' ')} font-size="18" text-anchor="middle" fill="#45452a">${letters.map(({ letter }) => letter).join('')}</text>`;
}

export function hasActed(view: View, squad: SquadView): boolean {
  const stage = stageOf(view);
  return squad.side === view.turn && (stage === 'move' ? squad.moved : stage !== 'replenish' && squad.attacked);
}

export function counters({ view }: BattleScene, shot: Shot): Drawn {
  // Each keeps its place in the list, and so its node, which lets it slide.
  const byId: Drawn[] = [];
  for (const squad of view.squads) {
    const { terrain } = hexNamed(view, squad.hex);
    const badge = svg`<g transform="translate(33 -33) scale(${terrain === 'B' ? 0.56 : 0.42})"><circle r="46" fill=${GROUND_COLOURS[terrain]} stroke=${INK} stroke-width="5"/>${landmark(terrain)}</g>`;
    byId[squad.id] = svg`<g class="counter" transform=${translate(shot.at(squad.hex))}>
      ${counter(view.options, squad)}
      ${hasActed(view, squad) ? svg`${shape(squad.side, '#0005', INK)}<path d="m-33-17 6 7 8-16" fill="none" stroke="#fff" stroke-width="5"/>` : nothing}
      ${'^B'.includes(terrain) ? badge : nothing}
    </g>`;
  }
  return byId;
}

/** An arrow between two hexes, which stops short of both middles. */
export function arrow(shot: Shot, from: string, to: string, colour: string): SVGTemplateResult {
  const [[x, y], [endX, endY]] = [shot.at(from), shot.at(to)];
  const length = Math.hypot(endX - x, endY - y);
  const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  return svg`<path transform="translate(${x} ${y}) rotate(${angle})" d="M32-6H${length - 50}v-12l24 18-24 18V6H32z" fill=${colour} stroke=${CREAM} stroke-width="3"/>`;
}

function flash(effect: Effect, { view }: BattleScene, shot: Shot): Drawn {
  if (!('squad' in effect)) return nothing;
  const { squad } = effect;
  const over = (name: string, art: Drawn): Drawn =>
    svg`<g transform=${translate(shot.at(squad.hex))}><g class=${name} opacity="0">${art}</g></g>`;
  switch (effect.type) {
    case 'moved':
    case 'retreated':
      return svg`<g opacity=".6">${arrow(shot, effect.from, squad.hex, INK)}</g>`;
    case 'swapped':
      return nothing;
    case 'wounded':
      return over('rises', lettering(`−${effect.lost}`, 0, 56, '#a52a1c'));
    case 'eliminated':
      return over('falls', counter(view.options, squad));
    default:
      return over('bursts', svg`<circle r="50" fill="none" stroke="#ffd95a" stroke-width="14"/>`);
  }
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
      last?.effects.map((effect) => flash(effect, scene, shot)),
      live && arrow(shot, live.attacker.hex, live.defender.hex, INK),
      live?.type === 'rolled' &&
        svg`<g class="rolling lingers" opacity="0">${placed(die(live.die), (x + endX) / 2 + (endY - y) * 0.6, (y + endY) / 2 - (endX - x) * 0.6, 56)}</g>`,
    ].map((layer) => layer || nothing),
  );
}
