import type { Text } from '../lang/say.js';
import type { Rank } from './bots.js';
import type { Chart } from './chart.js';
import type { Notation } from './notation.js';
import type { Declarations, Given } from './options.js';
import type { Draws, OwnBot } from './own-bot.js';
import type { GameTypes, Happening, Result, View } from './rulebook.js';

/** A position as the rules have it. */
export type Held<T extends GameTypes> = T['position'] & { readonly options: T['options'] };

/** All that an author says of a game. */
export interface Definition<T extends GameTypes = GameTypes> {
  /** What records call it: up to 20 small letters, digits and hyphens. It never changes. */
  readonly id: string;
  /** In English, as posts have it. */
  readonly title: string;
  /** One word for each seat, in place of `P1`, `P2`… */
  readonly seatLabels?: readonly string[];
  /** A game has two seats, unless it has a whole number called `players` here. */
  readonly options?: Declarations;
  /** Named sets of options. The start screen offers one called `quick`. */
  readonly presets?: Readonly<Record<string, Given<T['options']>>>;
  /** Throws a `GameError` where options that are each valid do not go together. */
  agree?(options: T['options']): void;
  readonly notation: Notation<T['move']>;
  /** The position before any move: plain data, to which its `options` are added. */
  start(options: T['options']): T['position'];
  readonly chart: Chart<Held<T>, T['move'], T['effect']>;
  /** Asked only in a final state. */
  result(position: Held<T>): Result<T['reason']>;
  /** The opponents of each level. One that is left out is the general bot. */
  readonly bots?: { readonly [Level in Rank]?: OwnBot<T> };
  /** A quicker copy than `structuredClone`, for search. It shares nothing that a rule changes in place. */
  copy?(position: Held<T>): T['position'];
  /** What a seat may know, as plain JSON; with no seat, a spectator. By default, the whole position. */
  view?(position: Held<T>, seat: number | undefined, at: { phase: string; over: boolean }): T['view'];
  /** An effect as a seat may know it. By default, whole. */
  censor?(effect: T['effect'], seat: number | undefined): T['effect'];
  /** For the general bot: a position that would give this seat this view, with whatever is hidden made up at random. */
  guess?(view: View<T>, seat: number, random: Draws): T['position'];
  /** A line of the log: one or more whole sentences, or nothing for no line. By default, the name and the move. */
  describe?(
    happening: Happening<T>,
    names: readonly string[],
    options: T['options'],
  ): Text | readonly Text[] | undefined;
  /** The position as plain text within 72 columns, for posts and the command line. */
  diagram?(view: View<T>, names: readonly string[]): string;
}
