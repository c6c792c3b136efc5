/** The storage that a sitting is given. */
import type * as v from 'valibot';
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
  /** A tag dealt it, and no person has moved in it. */
  readonly idle?: boolean;
}

export interface Save {
  readonly key: string;
  /** As it is stored, for a reader to copy if it is damaged. */
  readonly text: string;
}

/** The saves of one element. A game's id is 32 hex digits, or by post its six digits. */
export interface Saves {
  /** Of the save that is being written. */
  readonly id: string | undefined;
  /** The id of the game that this element last had open in this tab. */
  open: string | undefined;
  /** A save of this game, from any page. */
  find(id: string): Save | undefined;
  /** This element's newest save; and any on its page that nothing can be said about. */
  own(): Save[];
  /** Unfinished games of a tag that has since been edited. */
  spare(): Save[];
  /** Throws a `GameError` if the save is damaged. */
  read(save: Save): Progress;
  /** Later writes go on with this save; with none, with a new one. */
  resume(save?: Save): void;
  /** `chosen` says that a person has played since the last write. Says whether the game is safe. */
  write(progress: Progress, chosen: boolean): boolean;
  /** An element holds its saves while it is on the page, so that one made in its place can take over. */
  claim(): void;
  release(): void;
}

/** A post that was written in this browser, sent or not. */
export interface Written {
  readonly seat: number;
  /** How many entries were in the thread before it, and with it. */
  readonly from: number;
  readonly to: number;
  readonly inviting?: boolean;
  readonly copied?: boolean;
  /** Where in the record each of its choices was made. */
  readonly choices: readonly number[];
}

/** What this browser knows of a game by post. */
export interface Kept<T extends GameTypes> {
  /** All that this player has seen or played. */
  readonly record: GameRecord<T>;
  /** Nothing for a spectator. */
  readonly seat?: number;
  /** Its post has been opened, but the reader has yet to say who they are. */
  readonly undecided?: boolean;
  /** The latest, whichever seat is taken now. */
  readonly written?: Written;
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

/** All that is kept of one game's games by post. */
export interface PostStore<T extends GameTypes = GameTypes> {
  /** Secrets that were pasted, and have yet to meet a game that they fit. They are the same for every game. */
  looseSecrets: readonly string[];
  box(id: number | undefined): PostBox<T>;
  /** Every game that this browser has seen. */
  all(): Kept<T>[];
}

/** One small thing that is kept, as JSON. */
export interface Pad {
  /** Nothing if it is not there, or is of another shape. */
  read<Value>(schema: v.GenericSchema<unknown, Value>): Value | undefined;
  /** With no value, removes it. Says whether it could. */
  write(value: object | undefined): boolean;
}

/** All the storage for one game. */
export interface Stores<T extends GameTypes = GameTypes> {
  /** `tag` is all that an element's attributes say about the game. With no name, the saves are the page's. */
  saves(name: string | undefined, tag: string): Saves;
  /** Without `saving`, what it is given lasts only as long as the page. */
  posts(saving: boolean): PostStore<T>;
  /** For the tries at a puzzle, or a writer's notes on a replay. `subject` is all that says which. */
  pad(kind: 'puzzle' | 'notes', subject: string): Pad;
}
