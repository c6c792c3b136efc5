/** What flies across the table after a move. At rest all of it is invisible. */
import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Effect } from '../../../machines/barrel/effects.js';
import { monkeyFace, pileOfPoo } from '../../theme/emoji.generated.js';
import type { Point } from '../../board/marks.js';
import { die, placed } from '../../theme/icons.js';
import { barrelArt, burst, GOODS_ART, gunpowderArt, INK } from './art.js';
import type { Layout, Spot } from './layout.js';
import { label, plate } from './pieces.js';
import type { BarrelOutlook } from './outlook.js';
import { WORDS } from './words.js';

/** A style sheet cannot know the way, so the piece moves by one unit in a space that is stretched to fit. */
function flight(art: unknown, [x, y]: Point, [toX, toY]: Point): SVGTemplateResult {
  const across = Math.round(toX - x) || 1;
  const down = Math.round(toY - y) || 1;
  return svg`<g class="flight" transform="translate(${x} ${y}) scale(${across} ${down})"><g class="way">
    <g transform="scale(${1 / across} ${1 / down})"><g class="lob">${placed(art, 0, 0, 38)}</g></g></g></g>`;
}

const blast = ([x, y]: Point, size: number): SVGTemplateResult =>
  svg`<g class="blast">${placed(burst(), x, y, size)}</g>`;

export const ribbon = (words: string, [x, y]: Point, look: string, art?: unknown): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y})"><g class=${look}>
    ${art ? placed(art, 0, -56, 72) : nothing}${plate(words.length * 13 + 36, -20, 40, INK, 'edged')}${label(words, 0, 0, 22, '#ffd95e')}
  </g></g>`;

export function spectacle({ view, width, last }: BarrelOutlook, layout: Layout): unknown {
  const centre: Point = [width / 2, layout.matsTop * 0.62];
  const middle = (spot: Spot | undefined, down: number): Point =>
    spot ? [spot.x, spot.y + down * spot.scale] : centre;
  const atPlayer = (seat: number): Point => middle(layout.players.flat()[seat], 40);
  const atBarrel = (barrel: number): Point =>
    middle(layout.barrels.flat()[view.barrels.findIndex(({ id }) => id === barrel)], 75);
  const swarm = (count: number, art: unknown, from: Point, to: (index: number) => Point): SVGTemplateResult =>
    svg`<g class="swarm">${Array.from({ length: count }, (_, index) => flight(art, from, to(index)))}</g>`;
  const scatter = ([x, y]: Point, index: number): Point => [x + ((index * 37) % 70) - 35, y + ((index * 23) % 40) - 20];

  function show(effect: Effect): unknown {
    switch (effect.type) {
      case 'added':
        return flight(monkeyFace(), atPlayer(effect.seat), atBarrel(effect.barrel));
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
        return [blast(centre, 200), ribbon(WORDS.smashed, centre, 'cry', barrelArt())];
      case 'invaded': {
        const from = atBarrel(effect.barrel);
        const crew = swarm(Math.min(effect.monkeys, 20), gunpowderArt(), from, (index) =>
          scatter(atPlayer(effect.seat), index),
        );
        return [blast(from, 240), crew, ribbon(WORDS.invasion, [width / 2, 56], 'cry long')];
      }
      case 'claimed': {
        const losers = [...view.players.keys()].filter((seat) => seat !== effect.winner);
        return swarm(30, pileOfPoo(), atPlayer(effect.winner), (index) =>
          scatter(atPlayer(losers[index % losers.length]!), index),
        );
      }
      case 'rolled':
        return ribbon(WORDS.roll(effect.timeUp), centre, 'cry long rolling', die(effect.die));
      default:
        return nothing;
    }
  }

  return last?.effects.map(show);
}
