/** The storage that a sitting is given. */
import type { GameTypes } from '../core/game.js';
import type { Seed } from '../core/random.js';
import type { GameRecord } from '../core/record.js';

/** A game at one screen, as it is saved. */
export interface Progress {
  readonly record: string;
  readonly over: boolean;
  readonly seed?: Seed;
  /** The places in the record of the latest moves that were no choice of their own: see `undo.ts`. */
  readonly joined?: readonly number[];
}

export interface Save {
  readonly key: string;
  /** As it is stored, for a reader to copy if it is damaged. */
  readonly text: string;
  readonly time?: number;
}

/** The saves of one element. */
export interface Saves {
  /** The game that this tab was playing, or else the newest; and any save that nothing can be said about. */
  own(): Save[];
  /** Unfinished games that no element here is playing: another tab's, or those of a tag that has been edited. */
  spare(): Save[];
  /** Throws a `GameError` if the save is damaged. */
  read(save: Save): Progress;
  /** Later writes go on with this save. */
  resume(save: Save): void;
  /** Makes way for a new game. The last one is removed only if the player has just given it up. */
  makeWay(givenUp: boolean): void;
  /** Says whether it could be saved. */
  write(progress: Progress): boolean;
  /** An element holds its saves while it is on the page, so that one made in its place can take over. */
  claim(): void;
  release(): void;
}

/** What this browser knows of a game by post. */
export interface Kept<T extends GameTypes> {
  /** All that this player has seen or played. */
  readonly record: GameRecord<T>;
  /** Nothing for a spectator. */
  readonly seat?: number;
  /** How many entries were in the thread before this player's post. */
  readonly from: number;
  readonly inviting?: boolean;
  readonly copied?: boolean;
  readonly over?: boolean;
}

/** One game by post's place in storage. */
export interface PostBox<T extends GameTypes> {
  /** The last write will outlast the page. */
  readonly lasting: boolean;
  /** Another tab has moved the game on. */
  readonly stale: boolean;
  readonly secrets: readonly string[];
  /** The first of these seals from now on. */
  addSecrets(secrets: readonly string[]): void;
  load(): Kept<T> | undefined;
  keep(kept: Kept<T>): void;
}

/** All the storage for one game. */
export interface Stores<T extends GameTypes = GameTypes> {
  /** `tag` is all that an element's attributes say about the game. With no name, the saves are the page's. */
  saves(name: string | undefined, tag: string): Saves;
  postBox(id: number | undefined, saving: boolean): PostBox<T>;
  /** Every game by post that this browser has seen. */
  posted(): Kept<T>[];
  /** The id of the game by post that this tab has open on this page, or 0. Giving one sets it. */
  playing(id?: number): number;
}
