import { svg } from 'lit';
import type { Level } from '../../machines/core/bots.js';
import type { Game, GameTypes, View } from '../../machines/core/game.js';
import { resolveNames } from '../../machines/core/seats.js';
import { say } from '../../machines/lang/say.js';
import { drawMarks, type Mark } from '../board/marks.js';
import type { Drawn, Scene } from '../board/scene.js';
import { placed } from '../theme/icons.js';
import { monkeyHead } from '../theme/monkey.js';
import { INK, type Art } from '../theme/pen.js';
import type { Design, Drawing, Sight } from './design.js';

export const COLOURS = ['#b8332a', '#1f62b0', '#2c7a3a', '#8445a8', '#a85a00', '#0f7078', '#ad2d72', '#55504a'];

/** A design with its defaults. */
export class Painter<T extends GameTypes> {
  readonly colours: readonly string[];

  constructor(
    readonly game: Game<T>,
    readonly design: Design<T>,
  ) {
    this.colours = COLOURS.map((usual, seat) => design.colours?.[seat] ?? usual);
  }

  labels({ options }: View<T>): readonly string[] {
    return resolveNames(this.game, this.game.seats(options));
  }

  draw(view: View<T>, sight: Partial<Sight<T>> = {}): Required<Drawing> {
    const atRest = { names: this.labels(view), seat: undefined, moves: [], tapped: [], last: undefined, tall: false };
    const {
      places = [],
      description = '',
      ...drawing
    } = this.design.draw({ ...atRest, ...sight, view, colours: this.colours });
    return { ...drawing, places, description };
  }

  taps(move: T['move'], seat: number, view: View<T>): readonly string[] {
    return this.design.taps?.(move, seat, view) ?? [];
  }

  label(move: T['move'], seat: number, view: View<T>): string {
    return say(this.design.label?.(move, seat, view) ?? this.game.format(move));
  }

  holdings(view: View<T>, seat: number): string {
    return say(this.design.holdings?.(view, seat) ?? '');
  }

  /** Arrows along a move's taps, or a ring on its only one. */
  marksOf(move: T['move'], seat: number, view: View<T>): Mark[] {
    const taps = this.taps(move, seat, view);
    return taps.length === 1 ? [{ from: taps[0]! }] : taps.slice(1).map((to, index) => ({ from: taps[index]!, to }));
  }

  marks(marks: readonly Mark[], { places }: Required<Drawing>): Drawn {
    const byName = new Map(places.map((place) => [place.name, place]));
    const known = marks.filter(({ from, to = from }) => byName.has(from) && byName.has(to));
    const unit = Math.min(...places.map(({ width }) => width));
    return drawMarks(known, (name) => [byName.get(name)!.x, byName.get(name)!.y], unit);
  }

  /** The position in words. */
  describe({ view, names, viewer }: Scene<T>): string {
    const held = names.flatMap((name, seat) =>
      this.holdings(view, seat) ? `${name}: ${this.holdings(view, seat)}` : [],
    );
    const { description, places } = this.draw(view, { names, seat: viewer });
    const lines = [say(description), ...held, ...places.map(({ label }) => say(label))].filter(Boolean);
    return lines.map((line) => line.replace(/[.。]?$/, '.')).join(' ');
  }

  portrait(seat: number, level?: Level | null): Art {
    const head = monkeyHead(level === 'hard' ? 'sly' : 'glad', level ? '#6f6a66' : undefined);
    return svg`<circle cx="16" cy="16" r="15.4" fill=${this.colours[seat]!} stroke=${INK}/>${placed(head, 16, 15.4, 23)}`;
  }
}
