/** What the database holds. It is kept for good: test/rooms/samples has a copy that every later server must open. */
import type { Level } from 'monkey-games';

export interface StoredSeat {
  /** Empty until someone gives one. */
  readonly name: string;
  readonly bot: Level | null;
  /** The hash of the key that opens it. */
  readonly key: string | null;
  readonly taken: boolean;
  readonly wantsRematch: boolean;
}

/** All that changes in a room, other than its moves. It is stored as JSON. */
export interface State {
  readonly seats: readonly StoredSeat[];
  /** See `Bookmark`. */
  readonly edition: number;
  /** How many games came before this one. */
  readonly round: number;
  /** The numbers of this game's first row of moves, and of the row to come. */
  readonly first: number;
  readonly next: number;
  /** Everyone has come, or someone has moved, so the clock may run. */
  readonly begun: boolean;
  readonly deadline: number | null;
}

export interface StoredRoom {
  /** The hashes of the spectators' key and of the invitation's. */
  readonly id: string;
  readonly invite: string;
  /** A record with no moves: the game and its options. */
  readonly heading: string;
  /** Seconds a turn. */
  readonly clock: number | null;
  /** It goes up with each write, which is made only if it has not gone up meanwhile. */
  readonly version: number;
  readonly state: State;
  /** When a bot is next to be asked. */
  readonly due: number | null;
}

/** A seat's move, and the rolls and draws that followed it. A game's first row has only chance's. */
export interface StoredMove {
  readonly seat: number | null;
  readonly move: string;
  /** Parted by `; `. */
  readonly chance: string;
  /** The id that a client sent it under. A bot's has none. */
  readonly request: string | null;
}
