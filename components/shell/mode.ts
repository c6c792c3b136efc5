import type { GameTypes } from '../../machines/core/game.js';
import type { Match, PlayResult } from '../../machines/core/match.js';
import type { Drawn, Kit, Scene } from './board.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';

export type ModeName = 'play' | 'replay' | 'post';

export interface Sheet<T extends GameTypes> {
  readonly title: string;
  body(scene: Scene<T>): Drawn;
  /** It has no close button. */
  readonly fixed?: boolean;
}

/** A button on the toolbar. */
export interface Tool {
  readonly label: string;
  /** Path data for a stroke in a 24 by 24 box. */
  readonly icon: string;
  /** The letter that presses it. */
  readonly key?: string;
  /** Without it the button is dimmed. */
  readonly run: (() => void) | undefined;
}

/** What the element does for a session and its mode. */
export interface Stage<T extends GameTypes> {
  readonly kit: Kit<T>;
  /** What the tag asks for. */
  readonly settings: Settings<T>;
  readonly root: ShadowRoot;
  /** Milliseconds between bot moves. */
  readonly pace: number;
  /** The element is off screen, so nothing should move by itself. */
  readonly resting: boolean;
  refresh(): void;
  say(text: string): void;
  copy(text: string): void;
  /** With no sheet, closes the one that is open. */
  showSheet(sheet?: Sheet<T>): void;
  /** The address that opens a code, if this game has a public one. */
  linkTo(code: string): string | undefined;
  /** Puts another match on the table. For `replay` and `post` its dice should be manual. */
  open(match: Match<T>, mode: ModeName): void;
  /** Starts the same game from its beginning. */
  again(): void;
}

/** What is done with a match: it is played here, replayed, or played by post. */
export interface Mode<T extends GameTypes> {
  /** The seats that people play at this screen. */
  readonly seats: readonly number[];
  /** How many entries the screen should come to show. By default, all. */
  readonly target?: number;
  /** Takes a move from the board. By default it goes straight to the match. */
  play?(seat: number, move: T['move'] | string): PlayResult;
  /** Called when the screen has caught up and paused: the time to move for a bot. The signal aborts at any change. */
  advance?(signal: AbortSignal): void | Promise<void>;
  tools?(scene: Scene<T>): readonly Tool[];
  /** Stands in for the board's prompt. */
  status?(scene: Scene<T>): string | undefined;
  /** Stands in for the board's controls, and for the end screen. */
  panel?(scene: Scene<T>): Drawn;
  /** A strip along the bottom of the frame. */
  bar?(scene: Scene<T>): Drawn;
  /** A sheet that is open whenever no other is. */
  sheet?(): Sheet<T> | undefined;
  /** Makes the log's lines buttons; `count` is how many entries end at the line. */
  seek?(count: number): void;
  /** A key that nothing else took. Says whether it was used. */
  key?(key: string): boolean;
  /** Stands in for the start screen when "New game" is pressed. */
  newGame?(): void;
}

export type ModeFactory = <T extends GameTypes>(session: Session<T>) => Mode<T>;
