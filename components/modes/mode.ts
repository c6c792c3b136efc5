import type { SnapshotFrom } from 'xstate';
import type { GameTypes } from '../../machines/core/game.js';
import type { sitting } from '../../machines/table/machine.js';
import type { Settings } from '../../machines/table/settings.js';
import type { SittingEvent } from '../../machines/table/sitting.js';
import type { Tool } from '../board/context.js';
import type { Drawn, Scene } from '../board/scene.js';
import type { Wardrobe } from '../board/wardrobe.js';
import type { Kit } from '../table/kit.js';

export interface Sheet<T extends GameTypes> {
  readonly title: string;
  body(scene: Scene<T>): Drawn;
  /** It has no close button. */
  readonly fixed?: boolean;
}

/** What a tag says about its position. */
export interface Remarks {
  readonly marks?: string | undefined;
  readonly caption?: string | undefined;
  readonly alt?: string | undefined;
}

/** What a table does for its modes. */
export interface Tableside<T extends GameTypes> {
  readonly kit: Kit<T>;
  /** What the tag asks for. */
  readonly settings: Settings<T>;
  readonly state: SnapshotFrom<typeof sitting>;
  readonly remarks: Remarks;
  readonly wardrobe: Wardrobe | undefined;
  /** The address that links open, if this game has a public one. */
  readonly page: string | undefined;
  send(event: SittingEvent): void;
  refresh(): void;
  say(text: string): void;
  copy(text: string): void;
  /** With no sheet, closes the one that is open. */
  showSheet(sheet?: Sheet<T>): void;
  /** The address that opens a code, if this game has a public one. */
  linkTo(code: string): string | undefined;
  /** A node in any of the table's parts. */
  find(selector: string): Element | undefined;
}

/** What the screen offers for a game that is played here, replayed or played by post, or for a puzzle or a diagram. */
export interface Mode<T extends GameTypes> {
  /** The reader is not offered another game in its place. */
  readonly fixed?: boolean;
  /** Takes the board's taps, while marks are being drawn. */
  readonly easel?: EventListenerObject | undefined;
  /** Arrows and rings, beside any of the tag's. */
  marks?(scene: Scene<T>): string | undefined;
  /** A move for the board to show that no mark can, such as the turning of a card. */
  hint?(scene: Scene<T>): T['move'] | undefined;
  /** Stands in for a whole element's frame, and leaves a table no tools. */
  figure?(scene: Scene<T>): Drawn;
  tools?(scene: Scene<T>): readonly Tool[];
  /** Stands in for the game's prompt. */
  status?(scene: Scene<T>): string | undefined;
  /** Stands in for the game's controls, and for the end screen. */
  panel?(scene: Scene<T>): Drawn;
  /** A strip along the bottom of the frame. */
  bar?(): Drawn;
  /** A sheet that is open whenever no other is. */
  sheet?(): Sheet<T> | undefined;
  /** Makes the log's lines buttons; `count` is how many entries end at the line. */
  seek?(count: number): void;
  /** Escape was pressed. */
  cancel?(): void;
  /** A key that nothing else took. Says whether it was used. */
  key?(key: string): boolean;
  /** Stands in for the start screen when "New game" is pressed. */
  newGame?(): void;
}
