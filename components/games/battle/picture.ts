/** The map as a labelled grid, whose cells lie over the scenery and take the taps. */
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { columnBetween, prospects, reachOf } from '../../../machines/battle/preview.js';
import { mapOf, type Hex } from '../../../machines/battle/map.js';
import type { Move } from '../../../machines/battle/notation.js';
import type { View } from '../../../machines/battle/types.js';
import { enemyOf } from '../../../machines/battle/squads.js';
import { looksOf } from '../../../machines/core/looks.js';
import { drawMarks } from '../../board/marks.js';
import type { Drawn } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { icon } from '../../theme/icons.js';
import { CREAM, INK, moved, tag } from '../../theme/pen.js';
import { HEXAGON, lettering } from './art.js';
import type { Shot } from './camera.js';
import type { Orders } from './orders.js';
import { placeOf, squadOn, stageOf, type BattleScene } from './scene.js';
import { arrow, counters, ground, happenings, hasActed, hexNames, outline, translate, triumph } from './scenery.js';
import { aboutHex } from './speech.js';
import { WORDS } from './words.js';

const HATCHING = 'M-36 4 4-36M-28 28 28-28M-4 36 36-4';
const HINT = '#e0338a';

/** The enemy's reach: all of it when asked for, or that of the enemy squad being looked at. */
function threatened({ view, turn, seats }: BattleScene, orders: Orders): Set<string> {
  const enemy = enemyOf(turn ?? seats[0] ?? view.turn ?? 0);
  const only = squadOn(view, orders.selected)?.side === enemy ? orders.selected : undefined;
  return new Set(only || orders.showsReach ? reachOf(view, enemy, only) : []);
}

/** What an offered hex says and shows: the odds of the attack on it, or of the best one from it. */
function offerOf(move: Move, view: View): { label: string; mark: Drawn } | undefined {
  if (move.type === 'attack') {
    const column = columnBetween(view, move.from, move.to);
    return {
      label: WORDS.attackAt({ column }),
      mark: tag(`1:${column}`, 0, -2, 30),
    };
  }
  if (!('to' in move || 'hex' in move)) return undefined;
  const label = WORDS.offers[move.type];
  const [best] = move.type === 'move' ? prospects(view, move.from, move.to) : [];
  if (best)
    return {
      label: `${label}, ${WORDS.thenAttack({ column: best.column })}`,
      mark: lettering(`1:${best.column}`, 9, 32),
    };
  return { label, mark: svg`<circle r="9" fill=${INK} stroke=${CREAM} stroke-width="4"/>` };
}

/** The cells lie under the squads, and what they offer is marked over them. */
function cells(scene: BattleScene, orders: Orders, shot: Shot): { rows: Drawn; marks: Drawn[] } {
  const marks: Drawn[] = [];
  const { view, hint } = scene;
  const { hexes } = mapOf(view.options);
  const offers = orders.offers(scene);
  const actors = orders.actors(scene);
  const danger = threatened(scene, orders);
  const home = orders.home(scene);
  const columns = Math.max(...hexes.map(({ column }) => column)) + 1;
  const ringed = !offers.size && stageOf(view) !== 'deploy';

  function cell({ name, column }: Hex): Drawn {
    const squad = squadOn(view, name);
    const move = offers.get(name);
    const offer = move && offerOf(move, view);
    const marked = orders.target ? undefined : offer;
    if (marked) marks.push(moved(marked.mark, ...shot.at(name)));
    const ready = actors.includes(name);
    const chosen = [orders.selected, orders.target, view.retreat?.hex].includes(name);
    const label = [
      aboutHex(scene, name, true),
      offer?.label ?? (ready ? WORDS.canAct : squad && hasActed(view, squad) && WORDS.acted),
      danger.has(name) && WORDS.inReach,
    ];
    const hinted = placeOf(hint) === name || (!orders.selected && !!hint && 'from' in hint && hint.from === name);
    const look = hinted
      ? 'hinted'
      : chosen
        ? 'chosen'
        : marked
          ? squad
            ? 'aimed'
            : 'lit'
          : ready && ringed
            ? 'ready'
            : '';
    const focus = (event: Event): void => {
      orders.cursor = name;
      if (!(event.target as Element).matches(':focus-visible')) return;
      if (shot.more.length) orders.camera.follow(name);
      scene.refresh();
    };
    return svg`<g role="gridcell" class="hex ${look}" transform=${translate(shot.at(name))} data-place=${name} data-hex=${name}
      aria-label=${label.filter(Boolean).join(', ')} aria-selected=${chosen} ?data-home=${name === home}
      aria-colindex=${shot.turned ? columns - column : column + 1}
      @click=${() => orders.tap(scene, name)} @focus=${focus}>
      <path class="edge" d=${HEXAGON} transform=${outline(shot, 1)} fill="none" pointer-events="all"/>
      ${look || name === orders.cursor ? svg`<path class="ring" d=${HEXAGON} transform=${outline(shot, 0.93)} fill="none"/>` : nothing}
      ${danger.has(name) ? svg`<path d=${HATCHING} stroke="#8c1d11" stroke-width="4"/>` : nothing}
    </g>`;
  }

  const rows = [...new Set(hexes.map(({ row }) => row))].map((row) => {
    const inRow = hexes.filter((hex) => hex.row === row);
    return svg`<g role="row">${(shot.turned ? inRow.reverse() : inRow).map(cell)}</g>`;
  });
  return { rows, marks };
}

export function picture(scene: BattleScene, orders: Orders): Drawn {
  const { view, hint } = scene;
  const { camera, selected, target } = orders;
  const shot = camera.shoot(scene);
  const pans = shot.more.map((direction) => {
    const pan = (): void => {
      camera.pan(direction);
      scene.refresh();
    };
    const [across, down] = direction;
    const label = WORDS.look[across ? (across < 0 ? 'left' : 'right') : down! < 0 ? 'up' : 'down'];
    return button(icon('m9 5 7 7-7 7'), pan, { label, class: `pan pan${direction.join('')}` });
  });
  const { rows, marks } = cells(scene, orders, shot);
  return html`<svg
      class="field"
      role="grid"
      aria-label=${WORDS.map}
      viewBox=${shot.viewBox.join(' ')}
      ?data-transposed=${shot.turned}
    >
      <g aria-hidden="true">
        ${guard([view.options.map, view.options.terrain, looksOf(view.options), shot.turned, shot.stretch], () => ground(view, shot))}${hexNames(view, shot)}
      </g>
      ${rows}
      <g aria-hidden="true" pointer-events="none">
        ${counters(scene, shot)}${marks}
        ${target ? arrow(shot, selected!, target, INK) : selected ? nothing : happenings(scene, shot)}
        ${hint && 'from' in hint ? arrow(shot, hint.from, hint.to, HINT) : nothing}
        ${triumph(scene, shot)}${drawMarks(scene.marks, shot.at, 100)}
      </g></svg
    >${pans}`;
}
