/** What flies across the table after a move. At rest all of it is invisible. */
import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Effect } from '../../../machines/barrel/effects.js';
import type { Point } from '../../board/marks.js';
import { pileOfPoo } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import { line, wobble } from '../../theme/pen.js';
import { burst, GOODS_ART, gunpowderArt, hanger } from './art.js';
import type { Layout, Spot } from './layout.js';
import type { BarrelOutlook } from './outlook.js';

/** A style sheet cannot know the way, so the piece moves by one unit in a space that is stretched to fit. */
function flight(art: unknown, [x, y]: Point, [toX, toY]: Point, size = 44): SVGTemplateResult {
  const across = Math.round(toX - x) || 1;
  const down = Math.round(toY - y) || 1;
  return svg`<g class="flight" transform="translate(${x} ${y}) scale(${across} ${down})"><g class="way">
    <g transform="scale(${1 / across} ${1 / down})"><g class="lob">${placed(art, 0, 0, size)}</g></g></g></g>`;
}

const blast = ([x, y]: Point, size: number): SVGTemplateResult =>
  svg`<g class="blast">${placed(burst(), x, y, size)}</g>`;

export function spectacle({ view, width, last }: BarrelOutlook, layout: Layout): unknown {
  const centre: Point = [width / 2, layout.matsTop * 0.62];
  const middle = (spot: Spot | undefined, down: number): Point =>
    spot ? [spot.x, spot.y + down * spot.scale] : centre;
  const atPlayer = (seat: number): Point => middle(layout.players.flat()[seat], 40);
  const atBarrel = (barrel: number, down = 85): Point =>
    middle(layout.barrels.flat()[view.barrels.findIndex(({ id }) => id === barrel)], down);
  const swarm = (count: number, art: unknown, from: Point, to: (index: number) => Point): SVGTemplateResult =>
    svg`<g class="swarm">${Array.from({ length: count }, (_, index) => flight(art, from, to(index)))}</g>`;
  const scatter = ([x, y]: Point, index: number): Point => [x + ((index * 37) % 70) - 35, y + ((index * 23) % 40) - 20];
  const around = ([x, y]: Point, index: number): Point => [
    x + 190 * wobble(index + 1),
    y + 70 + 50 * wobble(index + 9),
  ];

  function show(effect: Effect): unknown {
    switch (effect.type) {
      case 'added':
        return flight(hanger(), atPlayer(effect.seat), atBarrel(effect.barrel, 30));
      case 'culled':
        return blast(atBarrel(effect.barrel), 40);
      case 'shelled':
      case 'shot': {
        const hit = 'barrel' in effect ? atBarrel(effect.barrel) : atPlayer(effect.player);
        return [flight(gunpowderArt(), atPlayer(effect.seat), hit), blast(hit, 70)];
      }
      case 'gave':
        return flight(GOODS_ART[effect.goods](), atPlayer(effect.seat), atPlayer(effect.player));
      case 'smashed':
        return [
          blast(centre, 200),
          swarm(10, line('M6 26Q12 12 26 6', '#a86a2e', 6), centre, (index) => around(centre, index)),
        ];
      case 'invaded': {
        const from = atBarrel(effect.barrel, 40);
        const crew = swarm(Math.min(effect.monkeys, 16), hanger(), from, (index) => around(from, index));
        return [
          blast(from, 220),
          crew,
          swarm(3, gunpowderArt(), from, (index) => scatter(atPlayer(effect.seat), index)),
        ];
      }
      case 'claimed': {
        const losers = [...view.players.keys()].filter((seat) => seat !== effect.winner);
        return swarm(20, pileOfPoo(), atPlayer(effect.winner), (index) =>
          scatter(atPlayer(losers[index % losers.length]!), index),
        );
      }
      default:
        return nothing;
    }
  }

  return last?.effects.map(show);
}
