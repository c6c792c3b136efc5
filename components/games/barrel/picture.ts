/** The table: a ship's deck with the barrels on it, the calendar above and the players' mats below. */
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { pileOfPoo } from '../../theme/emoji.generated.js';
import { drawMarks, type Point } from '../../board/marks.js';
import { die, placed } from '../../theme/icons.js';
import { INK } from './art.js';
import { BARREL, layOut, MAT_HEIGHT, type Layout, type Spot } from './layout.js';
import { barrelForSale, barrelPiece, label, mat, plate } from './pieces.js';
import type { BarrelOutlook } from './outlook.js';
import { ribbon, spectacle } from './spectacle.js';
import { barrelWords, moveWords, needWords, playerWords, WORDS } from './words.js';

const MOST_PIPS = 14;

function backdrop({ width, height }: BarrelOutlook, { horizon }: Layout): SVGTemplateResult {
  const times = (length: number, step: number, draw: (at: number) => string): string =>
    Array.from({ length: Math.ceil(length / step) }, (_, index) => draw(index * step)).join('');
  const sea = Math.max(40, horizon - 70);
  const planks = times(
    height - horizon,
    26,
    (y) => `M0 ${horizon + y}H${width}${times(width, 150, (x) => `M${x + ((y * 19) % 150)} ${horizon + y}v26`)}`,
  );
  return svg`<rect class="sky" width=${width} height=${height}/>
    <circle class="sun" cx=${width - 44} cy=${sea - 12} r="30"/>
    <path class="sea" d="M0 ${sea}${times(width, 40, () => 'q10-7 20 0t20 0')}V${height}H0"/>
    <path d="M0 ${horizon - 30}H${width}${times(width, 46, (x) => `M${x + 20} ${horizon - 30}v30`)}" stroke="#7c4a21" stroke-width="7"/>
    <rect class="deck" y=${horizon} width=${width} height=${height}/>
    <path d=${planks} stroke=${INK} opacity=".3"/>`;
}

/** The week, and a pip for each week until the die is first rolled. */
function calendar({ view: { week, options }, width }: BarrelOutlook): SVGTemplateResult {
  const { lastWeek } = options;
  const pips = lastWeek > MOST_PIPS ? 0 : lastWeek;
  const length = pips ? 104 + pips * 12 : 130;
  const left = -length / 2;
  const dots = Array.from(
    { length: pips },
    (_, index) =>
      svg`<circle cx=${left + 78 + index * 12} cy="17" r="4" stroke="#ffd95e" fill=${index < week ? '#ffd95e' : 'none'}/>`,
  );
  return svg`<g transform="translate(${width / 2})">${plate(length, 5, 24, INK)}
    ${label(`${WORDS.week(week)}${lastWeek > pips ? ` / ${lastWeek}` : ''}`, pips ? left + 38 : 0, 17, 13, '#fff')}
    ${dots}${pips ? placed(die(2), -left - 18, 17, 18) : nothing}</g>`;
}

function marks({ marks: given, view }: BarrelOutlook, { barrels, players }: Layout): unknown {
  const at = (name: string): Point => {
    const player = name.startsWith('p');
    const spot = player
      ? players.flat()[Number(name.slice(1)) - 1]!
      : barrels.flat()[view.barrels.findIndex(({ id }) => `${id}` === name)]!;
    return [spot.x, spot.y + ((player ? MAT_HEIGHT : BARREL.height) / 2) * spot.scale];
  };
  return drawMarks(given, at, 110 * barrels[0]![0]!.scale);
}

interface Cell {
  readonly name: string;
  readonly chosen?: boolean;
  readonly art: unknown;
  tap(): void;
}

function rows(
  spots: readonly Spot[][],
  width: number,
  height: number,
  cellAt: (index: number, spot: Spot) => Cell,
): SVGTemplateResult[] {
  let index = 0;
  const draw = (spot: Spot): SVGTemplateResult => {
    const { name, chosen = false, art, tap } = cellAt(index++, spot);
    return svg`<g transform="translate(${spot.x} ${spot.y}) scale(${spot.scale})">
      <g role="gridcell" aria-label=${name} aria-selected=${chosen} ?data-home=${chosen} @click=${tap}>
        ${plate(width - 2, 0, height - 1, 'transparent', 'ring')}</g>
      <g aria-hidden="true" pointer-events="none">${art}</g></g>`;
  };
  return spots.map((row) => svg`<g role="row">${row.map(draw)}</g>`);
}

export function picture(outlook: BarrelOutlook): TemplateResult {
  const { view, width, height, result, target, me } = outlook;
  const forSale = !result && view.phase !== 'over' && (outlook.seats.length || !view.barrels.length);
  const places = view.barrels.length + (forSale ? 1 : 0);
  const layout = layOut(width, height, places || 1, view.players.length);
  const barrelCell = (index: number, { scale }: Spot): Cell => {
    const barrel = view.barrels[index];
    if (!barrel)
      return {
        name: moveWords({ type: 'buy' }, outlook),
        art: barrelForSale(outlook),
        tap: () =>
          outlook.legal(me).some(({ type }) => type === 'buy')
            ? outlook.play(me, { type: 'buy' })
            : outlook.say(WORDS.cannotBuy(outlook.active, view.options.barrelCost)),
      };
    return {
      name: barrelWords(outlook, barrel),
      chosen: !!target && 'barrel' in target && target.barrel === barrel,
      art: barrelPiece(outlook, barrel, scale < 0.8),
      tap: () => outlook.choose({ barrel }),
    };
  };
  const playerCell = (player: number): Cell => ({
    name: `${playerWords(outlook, player)} ${result ? '' : needWords(outlook, player)}`,
    chosen: !!target && 'player' in target && target.player === player,
    art: mat(outlook, player, layout.matWidth),
    tap: () => outlook.choose({ player }),
  });
  return html`<svg role="grid" aria-label=${WORDS.table} viewBox="0 0 ${width} ${height}">
    <g aria-hidden="true">
      ${backdrop(outlook, layout)}${calendar(outlook)}
      ${result?.reason === 'flying-feces' ? ribbon(WORDS.feces, [width / 2, layout.matsTop / 2 + 44], 'splat', pileOfPoo()) : nothing}
    </g>
    ${places ? rows(layout.barrels, BARREL.width, BARREL.height, barrelCell) : nothing}
    ${rows(layout.players, layout.matWidth, MAT_HEIGHT, playerCell)}
    <g aria-hidden="true" pointer-events="none">
      ${marks(outlook, layout)}${keyed(outlook.log.length, spectacle(outlook, layout))}
    </g>
  </svg>`;
}
