/** What a client and a server say to each other. It is no public interface: `PROTOCOL` goes up when it changes. */
import type { Chair, Frame, Level, LogEntry, RefusalCode, Result, Seat } from 'monkey-games';
import { say, speaking, type Phrase } from 'monkey-games/lang';

export const PROTOCOL = 1;

export const REACTIONS = ['hello', 'bravo', 'thinking', 'oops', 'poo', 'thanks'] as const;

export type Reaction = (typeof REACTIONS)[number];

export type View = ReturnType<Chair['view']>;
export type Move = ReturnType<Chair['legalMoves']>[number];

/** A view or a frame travels without the options, which are sent once. */
export type BareView = Omit<View, 'options'>;
export type BareFrame = Pick<Frame, 'entry'> & { readonly view: BareView };

export interface RoomSettings {
  /** `jungle`, `barrel`, `battle`, or a game of the server's own. */
  readonly game: string;
  /** `human, human, bot:hard`, or a number of people. By default, the game's usual number of people. */
  readonly players?: string | number | readonly string[];
  /** By seat. */
  readonly names?: string | readonly string[];
  /** An object, JSON, or the short form `cards=12, ruins`. */
  readonly options?: object | string;
  readonly preset?: string;
  /** Seconds a turn, after which a bot finishes the turn. By default there is no clock. */
  readonly clock?: number;
}

/** How far a client has read. */
export interface Bookmark {
  /** It goes up whenever the log must be sent afresh: at a new name, or a rematch. */
  readonly edition: number;
  readonly count: number;
  /** The text of the last entry, which tells a database that was restored to an earlier day. */
  readonly last: string;
}

/** A seat, as anyone in the room may know it. */
export interface Sitter {
  readonly name: string;
  readonly bot: Level | null;
  /** A person has sat down in it. */
  readonly taken: boolean;
  readonly here: boolean;
  readonly wantsRematch: boolean;
}

/** All of a game so far. */
export interface Story {
  readonly game: string;
  readonly seat: number | undefined;
  readonly edition: number;
  /** How many games came before it in this room. */
  readonly round: number;
  readonly clock: number | null;
  readonly options: object;
  readonly log: readonly LogEntry[];
  readonly view: BareView;
}

export interface Turn {
  readonly moves: Move[];
  readonly toAct: Seat[];
  readonly result?: Result;
  /** Milliseconds on the clock, if it runs. */
  readonly left?: number;
  /** Only once the game is over. */
  readonly record?: { readonly text: string; readonly code: string };
}

/** What has changed since a client was last told. */
export interface News {
  story?: Story;
  frames?: readonly BareFrame[];
  turn?: Turn;
  sitters?: readonly Sitter[];
}

export interface Refusal extends Phrase {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
  /** `retry` leaves it open whether the request took effect: sending it again is safe. */
  readonly fault?: 'retry' | 'unreachable' | 'outdated' | 'full' | 'gone';
}

export type Answer<More = unknown> = ({ readonly ok: true } & More) | Refusal;

export const OK = { ok: true } as const;

export const refuse = (code: RefusalCode, why: Phrase | string, fault?: Refusal['fault']): Refusal => ({
  ok: false,
  code,
  message: speaking('en', () => say(why)),
  ...(typeof why === 'string' ? { key: 'refusal.notUnderstood', values: { cause: why } } : why),
  ...(fault && { fault }),
});

/** Each request, and what a yes to it carries. */
export interface Requests {
  create: [RoomSettings, { invite: string; seats: (string | null)[] }];
  /** With `claim`, a seat's key that the client has made up from an invitation is given a free seat. */
  join: [{ key: string; claim?: boolean; name?: string; bookmark?: Bookmark }, { release: string }];
  /** `id` tells a move that is sent again from a new one, and `seen` how many entries lay before it. */
  play: [{ id: string; round: number; seen: number; move: unknown }, unknown];
  rename: [{ name: string }, unknown];
  seatBot: [{ seat: number; level: Level }, unknown];
  rematch: [{ round: number }, unknown];
  react: [{ reaction: Reaction }, unknown];
  /** Asks only whether the connection lives. */
  knock: [object, unknown];
}

export type Ask = keyof Requests;
export type RequestOf<Name extends Ask> = Requests[Name][0];
export type AnswerTo<Name extends Ask> = Answer<Requests[Name][1]>;

export interface Tidings {
  news(news: News): void;
  reaction(seat: number, reaction: Reaction): void;
  /** The room is no more. */
  shut(refusal: Refusal): void;
}
