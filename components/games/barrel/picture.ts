/** The table: a ship's deck with the barrels on it, the calendar above and the players' mats below. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { amountOf } from '../../../machines/barrel/goods.js';
import { drawMarks, type Point } from '../../board/marks.js';
import { addressed } from '../../board/you.js';
import { moved } from '../../theme/pen.js';
import { calendar, deck } from './deck.js';
import { BARREL, layOut, MAT_HEIGHT, type Layout, type Spot } from './layout.js';
import type { BarrelOutlook } from './outlook.js';
import { barrelForSale, barrelPiece, champion, mat, plate, type Layers } from './pieces.js';
import { spectacle } from './spectacle.js';
import { barrelWords, moveWords, needWords, playerWords, WORDS } from './words.js';

/** The place for a new barrel is left out where it would shrink the others to less than this. */
const SMALLEST_WITH_SALE = 0.95;

function marks({ marks: given, view }: BarrelOutlook, { barrels, players }: Layout): unknown {
  const at = (name: string): Point => {
    const player = name.startsWith('p');
    const spot = player
      ? players.flat()[Number(name.slice(1)) - 1]!
      : barrels.flat()[view.barrels.findIndex(({ id }) => `${id}` === name)]!;
    return [spot.x, spot.y + ((player ? MAT_HEIGHT : BARREL.height) / 2) * spot.scale];
  };
  return drawMarks(given, at, Math.min(90, 110 * barrels[0]![0]!.scale));
}

interface Cell extends Layers {
  readonly name: string;
  /** What a mark calls it. */
  readonly place?: string;
  readonly chosen?: boolean;
  tap(): void;
}

type Placed = Cell & Spot;

function placedIn(spots: readonly Spot[][], cellAt: (index: number, spot: Spot) => Cell): Placed[][] {
  let index = 0;
  return spots.map((row) => row.map((spot) => ({ ...spot, ...cellAt(index++, spot) })));
}

function gridRows(rows: readonly Placed[][], width: number, height: number, names: readonly string[]): unknown {
  const draw = ({ name, place, chosen = false, tap, x, y, scale }: Placed): unknown =>
    svg`<g role="gridcell" data-place=${place ?? nothing} transform="translate(${x} ${y}) scale(${scale})" aria-label=${addressed(name, names)} aria-selected=${chosen} ?data-home=${chosen} @click=${tap}>
      ${plate(width - 2, -2, height + 1, 'transparent', 'ring')}</g>`;
  return rows.map((row) => svg`<g role="row">${row.map(draw)}</g>`);
}

/** What stands where. */
interface Yard {
  readonly layout: Layout;
  readonly barrels: Placed[][];
  readonly players: Placed[][];
  /** The winner who has the deck to themself. */
  readonly crowned: number | undefined;
}

export function arranged(outlook: BarrelOutlook): Yard {
  const { view, width, height, result, target, me } = outlook;
  const crowned = result?.reason === 'flying-feces' && !outlook.marks.length ? result.winners[0] : undefined;
  const length = crowned === undefined ? view.barrels.length : 0;
  const roomy = layOut(width, height, length + 1, view.players.length);
  const forSale =
    !result &&
    view.phase !== 'over' &&
    (!length || (outlook.seats.length && roomy.barrels[0]![0]!.scale >= SMALLEST_WITH_SALE));
  const layout = forSale || !length ? roomy : layOut(width, height, length, view.players.length);
  const barrelCell = (index: number, { scale }: Spot): Cell => {
    const barrel = view.barrels[index];
    if (!barrel)
      return {
        name: moveWords({ type: 'buy' }, outlook),
        ...barrelForSale(outlook),
        tap: () =>
          outlook.legal(me).some(({ type }) => type === 'buy')
            ? outlook.play(me, { type: 'buy' })
            : outlook.say(
                outlook.active ? WORDS.price({ price: amountOf(view.options.barrelCost, 'ergs') }) : WORDS.notYourPost,
              ),
      };
    return {
      name: barrelWords(outlook, barrel),
      place: `${barrel.id}`,
      chosen: !!target && 'barrel' in target && target.barrel === barrel,
      ...barrelPiece(outlook, barrel, scale < 0.8),
      tap: () => outlook.choose({ barrel }),
    };
  };
  const playerCell = (player: number): Cell => ({
    name: `${playerWords(outlook, player)} ${result ? '' : needWords(outlook, player)}`,
    place: `p${player + 1}`,
    chosen: !!target && 'player' in target && target.player === player,
    ...mat(outlook, player, layout.matWidth),
    tap: () => outlook.choose({ player }),
  });
  const barrels = placedIn(forSale || length ? layout.barrels : [], barrelCell);
  return { layout, barrels, players: placedIn(layout.players, playerCell), crowned };
}

/** All that stands on the deck. What is `flying` passes over the pictures and under the numbers. */
export function foreground(
  outlook: BarrelOutlook,
  { layout, barrels, players, crowned }: Yard,
  flying?: unknown,
): unknown {
  const { matsTop } = layout;
  const layer = (name: keyof Layers): unknown =>
    [...barrels, ...players].flat().map((cell) => moved(cell[name], cell.x, cell.y, cell.scale));
  return [
    crowned === undefined ? '' : moved(champion(outlook, crowned), outlook.width / 2, matsTop / 2 + 18, matsTop / 240),
    ...[layer('picture'), flying, layer('numbers'), calendar(outlook), marks(outlook, layout)],
  ];
}

export function picture(outlook: BarrelOutlook): TemplateResult {
  const { width, height, names, log } = outlook;
  const yard = arranged(outlook);
  const { layout, barrels, players } = yard;
  const flying = svg`<g class="effects">${keyed(log.length, spectacle(outlook, layout))}</g>`;
  return html`<svg role="grid" aria-label=${WORDS.table} viewBox="0 0 ${width} ${height}">
    <g aria-hidden="true">${guard([width, height, layout.horizon], () => deck(width, height, layout.horizon))}</g>
    ${gridRows(barrels, BARREL.width, BARREL.height, names)} ${gridRows(players, layout.matWidth, MAT_HEIGHT, names)}
    <g aria-hidden="true" pointer-events="none">${foreground(outlook, yard, flying)}</g>
  </svg>`;
}
