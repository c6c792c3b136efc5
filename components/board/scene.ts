/** What a game's drawings are given, and what a game gives for them. None of it needs a chart, a bot or a store. */
import type { CSSResult } from 'lit';
import type { Level } from '../../machines/core/bots.js';
import type { LogEntry } from '../../machines/core/log.js';
import type { GameTypes, Result, View } from '../../machines/core/rulebook.js';
import type { Seat } from '../../machines/core/seats.js';
import type { Text } from '../../machines/lang/say.js';
import type { Mark } from './marks.js';

/** Anything that Lit can draw. */
export type Drawn = unknown;

export interface Size {
  /** The space for the board, in CSS pixels. No width until it has been measured. */
  readonly width: number;
  readonly height: number;
  /** There is space for the controls beside the board. */
  readonly wide: boolean;
}

/**
 * The moment on screen. It trails the game: entries are shown one at a time, so that a roll is seen before what
 * follows from it. It can also jump, as on a reload, an undo or a skip, so a board must be able to draw any scene cold.
 */
export interface Scene<T extends GameTypes> extends Size {
  /** As `viewer` may know it. */
  readonly view: View<T>;
  readonly names: readonly string[];
  /** By seat, the level of the bot that plays it, where that is known. */
  readonly levels: readonly (Level | null)[];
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
  /** What the hint button or the guide suggests, until the next move. */
  readonly hint: T['move'] | undefined;
  readonly marks: readonly Mark[];
  /** Takes the board's taps, while marks are being drawn. */
  readonly easel?: EventListenerObject | undefined;
  /** This is inside a whole element, where space is short and the board is sure to be in sight. */
  readonly framed: boolean;

  /** What one of `seats` may play now, in turn or not. Nothing while entries are still being shown. */
  legal(seat: number): readonly T['move'][];
  /** Asks for a move, or with text for several. Nothing changes until its frame comes back. */
  play(seat: number, move: T['move'] | string): void;
  /** Offers one of `seats` a look behind the curtain. With no seat, hides what was looked at. */
  peek?(seat?: number): void;
  /** Shows and announces a passing message. */
  say(text: string): void;
  /** Copies text, or shows it selected where the host forbids that. */
  copy?(text: string): void;
  /** Opens a sheet over the game. `body` is drawn afresh at each change. */
  sheet(title: string, body: (scene: Scene<T>) => Drawn): void;
  /** Gives the focus to a cell, in whichever part it is. */
  focus(selector: string): void;
  /** Draws again, after a change to what is being chosen. */
  refresh(): void;
}

/**
 * Draws one game for all the parts of a table, and turns taps into moves. It keeps only what is being chosen, such as
 * a selected piece.
 *
 * The arrow keys walk any `role="grid"`, and Enter and Space on a `role="gridcell"` are a click. The tab stop starts at
 * the cell with `data-home`; `data-transposed` on the grid says that its rows run down the screen. When the focused
 * control goes, focus moves to one with `data-focus`.
 */
export interface Presenter<T extends GameTypes> {
  /** The goal, and everyone's holdings. */
  players(scene: Scene<T>): Drawn;
  /** Fills the space for the board. A cell that a mark can stand on has its name as `data-place`. */
  picture(scene: Scene<T>): Drawn;
  /** The moves that are not made on the board. Not asked for once the game is over. */
  controls(scene: Scene<T>): Drawn;
  /** What everyone at one screen should see before the next secret choice, if the board does not show it. */
  recap?(scene: Scene<T>): Drawn;
  /** Whose turn it is and what to do, in about 80 characters. */
  prompt(scene: Scene<T>): string;
  /** Answers "what is near me?". */
  nearby(scene: Scene<T>): string;
  /** Answers "what can I do?". */
  choices(scene: Scene<T>): string;
  /** The position on screen has changed: forget what was being chosen. */
  moved?(): void;
  /** Escape was pressed. */
  cancel?(): void;
}

/** All that a board knows of its game. */
export interface Face<T extends GameTypes> {
  readonly id: string;
  readonly title: Text;
  readonly styles: CSSResult;
  /** Whether a value from a page is a view of this game. */
  isView(value: unknown): boolean;
  /** What the seats of a view are called when they have no names. */
  labels(view: View<T>): readonly string[];
  /** Whether a mark may stand on a place of this name. */
  hasPlace(view: View<T>, name: string): boolean;
  waitedFor(view: View<T>): readonly Seat[];
  /** As far as a view and its last entry tell. */
  resultOf?(view: View<T>, last: LogEntry<T> | undefined): Result<T['reason']> | undefined;
  /** How long an entry stays on screen before the next, as a multiple of the pace. */
  beats(entry: LogEntry<T>): number;
  createPresenter(): Presenter<T>;
}

/**
 * Differs whenever a press would be for another person, or in another step of the game, than it was. Rivals' moves
 * leave it as it is, unless they answer a move made here.
 */
export function stepOf({ seats, turn, viewer, view, log }: Scene<GameTypes>): string {
  if (!seats.length) return '';
  const answered = log.findLastIndex(({ seat }, place) => {
    const before = log[place - 1]?.seat;
    return before !== seat && seats.includes(before as number);
  });
  return [turn, viewer, view.phase, answered].join();
}
