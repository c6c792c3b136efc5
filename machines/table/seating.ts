import type { Aside } from '../core/asides.js';
import type { Chair } from '../core/chair.js';
import type { PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Reel } from './reel.js';
import type { ModeName } from './settings.js';
import type { Save } from './stores.js';

export interface Request<T extends GameTypes = GameTypes> {
  readonly seat: number;
  /** Text may stand for several moves. */
  readonly move: T['move'] | Aside | string;
  /** The sitting makes it for a person who has no other. */
  readonly forced?: boolean;
}

/** Who sits at this screen, in which chairs, and who plays the other seats. */
export interface Seating<T extends GameTypes = GameTypes> {
  /** Nothing if the game is somewhere else. */
  readonly match: Match<T> | undefined;
  /** The seats that people play here. */
  readonly seats: readonly number[];
  /** The chair that the screen shows. Among several people it is a spectator's. */
  readonly screen: Chair<T>;
  /** Whose secrets are on screen, if not that chair's. */
  readonly viewer?: number | undefined;
  /** What an address says after its `#` to open this game again, if anything can. */
  readonly place?: string | undefined;
  /** The game waits for a secret choice. */
  readonly secret?: boolean;
  /** Something must be answered before the game goes on. */
  readonly question?: unknown;
  /** In a puzzle, how this try has ended. */
  readonly verdict?: { readonly solved: boolean } | undefined;
  /** Takes back the last choice made here, if that may be done, and says whether it did. */
  readonly undo?: (() => boolean | Promise<boolean>) | undefined;
  /** The chair of one of `seats`. */
  chair(seat: number): Chair<T>;
  play(request: Request<T>): Promise<PlayResult>;
  /** Makes one move that is nobody's here, such as a bot's, or else gives the only move of someone here. */
  advance?(signal: AbortSignal): Promise<Request<T> | undefined>;
  /** Stores the game as it stands. Says whether it could. */
  keep?(): boolean;
}

export type Notice =
  | { readonly kind: 'link' | 'lineup' | 'bot'; readonly cause: string }
  | { readonly kind: 'damaged'; readonly cause: string; readonly save: Save }
  | { readonly kind: 'spare'; readonly save: Save }
  | { readonly kind: 'unsaved' };

/** A game as it is put on the table. */
export interface Opening<T extends GameTypes = GameTypes> {
  /** `start` is the sample game behind the start screen, and `lesson` the guided first turn. */
  readonly mode: ModeName | 'start' | 'lesson';
  readonly seating: Seating<T>;
  /** By default, the game as it stands. */
  readonly reel?: Reel<T>;
  /** The page is told of the entries after these, such as a new game's opening rolls. By default, of none. */
  readonly known?: number;
  readonly message?: string;
  readonly notice?: Notice;
  /** No save was resumed, so another is worth offering. */
  readonly fresh?: boolean;
  /** It came from the page's address. */
  readonly linked?: boolean;
}

/** The page is told nothing of a sample, a lesson or a diagram. */
export const isGame = (mode: Opening['mode'] | undefined): boolean =>
  mode !== 'start' && mode !== 'lesson' && mode !== 'diagram';

/** The only move of a chair that is waited for. */
export function onlyMove<T extends GameTypes>(chair: Chair<T>): Request<T> | undefined {
  const { seat } = chair;
  if (seat === undefined || !chair.toAct().includes(seat)) return undefined;
  const [move, another] = chair.legalMoves();
  return move && !another ? { seat, move, forced: true } : undefined;
}

/** One chair, whose game is run by whoever made it. */
export const inChair = <T extends GameTypes>(chair: Chair<T>, match?: Match<T>): Seating<T> => ({
  match,
  seats: typeof chair.seat === 'number' ? [chair.seat] : [],
  screen: chair,
  undo: chair.undo && (() => chair.undo!()),
  chair: () => chair,
  play: async ({ move }) => chair.play(move),
  advance: async () => onlyMove(chair),
});
