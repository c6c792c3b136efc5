/** Where the map lies in the space that it has: turned if that makes it fit or much larger, and zoomed if it must be. */
import { mapOf } from '../../../machines/battle/map.js';
import type { Point } from '../../board/marks.js';
import type { BattleScene } from './scene.js';

/** In the drawing a hex is 100 across its flats. */
const ROW_STEP = 86.6;
const MARGIN = [56, 68] as const;
/** How much taller than regular a hex may be drawn, so that the map fills its space. */
const MOST_STRETCH = 1.45;

/** Pixels across a hex: the least that a finger can hit, and a close look. */
const SMALLEST = 24.5;
const CLOSE = 48;

/** Pixels that any map fits in. */
const PRINTED = 2000;

type Box = readonly [left: number, top: number, width: number, height: number];

const rounded = (lengths: number[]): Box => lengths.map(Math.round) as [number, number, number, number];

export interface Shot {
  /** West is at the bottom, and rows run up the screen. */
  readonly turned: boolean;
  /** Pixels across a hex. */
  readonly size: number;
  /** A hex's length from point to point, over a regular one's. */
  readonly stretch: number;
  /** Zooming in would make a difference. */
  readonly small: boolean;
  readonly viewBox: Box;
  /** The view box that would show the whole map. */
  readonly whole: Box;
  /** The directions in which more of the map lies. */
  readonly more: readonly Point[];
  at(hex: string): Point;
}

export class Camera {
  zoomed = false;
  private centre = [0, 0];
  private span = [0, 0];
  private subject: string | undefined;
  /** The size and turn at which the subject was last brought into view. */
  private framed = '';

  /** The whole map as it is printed: unturned, unstretched, and close enough to read. */
  static overhead(scene: BattleScene): Shot {
    return new Camera().shoot({ ...scene, width: PRINTED, height: PRINTED }, true);
  }

  /** Brings a hex into view at the next drawing, unless it is well inside already. */
  follow(hex: string | undefined): void {
    if (hex) [this.subject, this.framed] = [hex, ''];
  }

  pan(direction: Point): void {
    this.centre = this.centre.map((at, axis) => at + (direction[axis]! * this.span[axis]!) / 2);
  }

  shoot({ view, width, height }: BattleScene, printed = false): Shot {
    const { hexes, places } = mapOf(view.options);
    const space = [width, height];
    const along = 50 * Math.max(...hexes.map(({ x }) => x));
    const extent = [along + 2 * MARGIN[0], ROW_STEP * hexes.at(-1)!.row + 2 * MARGIN[1]];
    const fit = ([across, down]: number[]): number => 100 * Math.min(width / across!, height / down!);
    const turned = !printed && fit(extent.toReversed()) > fit(extent) * (fit(extent) < SMALLEST ? 1 : 1.25);
    if (turned) extent.reverse();
    const size = Math.max(fit(extent), this.zoomed ? CLOSE : SMALLEST);
    const rows = turned ? 0 : 1;
    const stretch = Math.max(
      1,
      Math.min(
        printed ? 1 : turned ? 1.15 : MOST_STRETCH,
        Math.floor((1e4 * space[rows]!) / size / extent[rows]!) / 100,
      ),
    );
    extent[rows]! *= stretch;

    const at = (name: string): Point => {
      const { x, row } = hexes[places.get(name)!]!;
      const down = Math.round((ROW_STEP * row + MARGIN[1]) * stretch);
      return turned ? [down, along - 50 * x + MARGIN[0]] : [50 * x + MARGIN[0], down];
    };

    const span = (this.span = extent.map((whole, axis) => Math.min(whole, (100 * space[axis]!) / size)));
    const framing = `${span} ${turned}`;
    const wanted = framing !== this.framed && this.subject && at(this.subject);
    this.framed = framing;
    this.centre = this.centre.map((now, axis) => {
      const half = span[axis]! / 2;
      const next = wanted && Math.abs(wanted[axis]! - now) > half - 120 ? wanted[axis]! : now;
      return Math.max(half, Math.min(extent[axis]! - half, next));
    });
    const corner = this.centre.map((middle, axis) => middle - span[axis]! / 2);
    const more = corner.flatMap((start, axis) =>
      [start, extent[axis]! - span[axis]! - start].flatMap((hidden, end): Point[] =>
        hidden > 10 ? [axis ? [0, 2 * end - 1] : [2 * end - 1, 0]] : [],
      ),
    );
    return {
      turned,
      size,
      stretch,
      small: fit(extent) < CLOSE - 8,
      viewBox: rounded([...corner, ...span]),
      whole: rounded([0, 0, ...extent]),
      more,
      at,
    };
  }
}
