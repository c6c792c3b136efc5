/** What a game gives the shell, and what the shell gives a game's board. */
import type { TemplateResult } from 'lit';
import type { Level } from '../../machines/core/bots.js';
import type { Game, GameTypes, Result, View } from '../../machines/core/game.js';
import type { LogEntry } from '../../machines/core/log.js';
import type { Match } from '../../machines/core/match.js';
import type { Given } from '../../machines/core/options.js';
import type { Seat } from '../../machines/core/seats.js';
import type { Walker } from '../../machines/core/walker.js';

/** Anything that Lit can draw. */
export type Drawn = unknown;

/**
 * The moment on screen. It trails the match: entries are shown one at a time, so that a roll is seen before what
 * follows from it. It can also jump, as on a reload, an undo or a skip, so a board must be able to draw any scene cold.
 */
export interface Scene<T extends GameTypes> {
  /** As `viewer` may know it. */
  readonly view: View<T>;
  readonly names: readonly string[];
  /** By seat: a bot's level, or `null` for a person. */
  readonly bots: readonly (Level | null)[];
  readonly toAct: readonly Seat[];
  readonly result: Result<T['reason']> | undefined;
  /** Up to this moment. Its length makes a key that restarts an animation. */
  readonly log: readonly LogEntry<T>[];
  /** The entry that has just been shown, to animate from. Nothing after a jump. */
  readonly last: LogEntry<T> | undefined;

  /** The seats that people play at this screen. None in a replay. */
  readonly seats: readonly number[];
  /** Whose secrets are showing. With several people at one screen it is nobody, until one lifts the curtain. */
  readonly viewer: number | undefined;
  /** The first of `seats` that is waited for and may move now. */
  readonly turn: number | undefined;
  /** What the hint button last suggested, until the next move. */
  readonly hint: T['move'] | undefined;

  /** The room for the board, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The controls are beside the board rather than under it. */
  readonly wide: boolean;

  /** What one of `seats` may play now, in turn or not. Nothing while entries are still being shown. */
  legal(seat: number): readonly T['move'][];
  /** Plays a move, or text for several. The shell shows a refusal. */
  play(seat: number, move: T['move'] | string): boolean;
  /** A copy of the game at this moment, without rivals' secret moves, to try moves on for a preview. */
  imagine(): Walker<T>;
  /** Offers one of `seats` a look behind the curtain. With no seat, drops the curtain again. */
  peek(seat?: number): void;
  /** Shows and announces a passing message. */
  say(text: string): void;
  /** Copies text, or shows it selected where the host forbids that. */
  copy(text: string): void;
  /** Opens a sheet over the game. `body` is drawn afresh at each change. */
  sheet(title: string, body: (scene: Scene<T>) => Drawn): void;
  /** Draws again, after a change to the board's own state. */
  refresh(): void;
}

/**
 * Draws one match and turns taps into moves. It keeps only what is being chosen, such as a selected piece.
 *
 * The shell walks any `role="grid"` with the arrow keys, turns Enter and Space on a `role="gridcell"` into a click,
 * and sets the cells' `tabindex`. The tab stop starts at the cell with `data-home`; `data-transposed` on the grid
 * says that its rows run down the screen. When the focused control goes, focus moves to one with `data-focus`.
 */
export interface Board<T extends GameTypes> {
  /** A strip above the board, for the goal and the score. */
  banner(scene: Scene<T>): Drawn;
  /** Fills the room for the board. Its first `<svg>` is what a saved picture shows. */
  picture(scene: Scene<T>): Drawn;
  /** Beside the board or under it. Not asked for once the game is over. */
  controls(scene: Scene<T>): Drawn;
  /** Whose turn it is and what to do, in about 80 characters. */
  prompt(scene: Scene<T>): string;
  /** Answers "what is near me?". */
  nearby(scene: Scene<T>): string;
  /** Answers "what can I do?". */
  choices(scene: Scene<T>): string;
  /** A move as advice, for a hint: "Walk to c4". */
  advice(move: T['move'], scene: Scene<T>): string;
  /** The end screen's headline, and what goes under it. */
  ending(scene: Scene<T>, result: Result<T['reason']>): { headline: string; summary: Drawn };
  /** How long an entry stays on screen before the next, as a multiple of `pace`. */
  beats(entry: LogEntry<T>): number;
  /** The position on screen has changed: forget what was being chosen. */
  moved?(): void;
  /** Escape was pressed. */
  cancel?(): void;
}

/** All that the shell knows of a game. */
export interface Kit<T extends GameTypes> {
  readonly game: Game<T>;
  /** One sentence for the start screen. */
  readonly pitch: string;
  /** The most seats that the board can draw. */
  readonly mostPlayers: number;
  /** What the start screen calls the `quick` preset and the full game, if the game has both. */
  readonly lengths?: readonly [quick: string, full: string];
  /** Options that the start screen offers as switches, and their labels. */
  readonly variants?: Readonly<Record<string, string>>;
  /** Options that an invitation to a game by post starts with. */
  readonly byPost?: Given<T['options']>;
  /** About how many posts a game by post takes, with dice on trust. */
  posts?(options: T['options']): number;
  /** Whether a seeded match that has just begun makes a good first game for a newcomer. */
  welcomes?(match: Match<T>): boolean;
  /** How many of its players' moves into a sample game the board behind the start screen is. */
  readonly sampleMoves: number;
  /** An `<svg>` that stands for the game. */
  logo(): TemplateResult;
  /** The rules in short, with these options' numbers. */
  rules(options: T['options']): TemplateResult;
  createBoard(): Board<T>;
}
