/** What a sitting knows, and the questions that its chart and its screen ask of that. */
import type { Choice } from '../core/bots.js';
import type { Frame } from '../core/chair.js';
import type { GameTypes, Result } from '../core/game.js';
import type { LogEntry } from '../core/log.js';
import type { Match } from '../core/match.js';
import type { Help } from './attempt.js';
import type { Coaching } from './coaching.js';
import type { Dealer, Order } from './dealer.js';
import { entriesOf, timeLeft, type Reel } from './reel.js';
import type { Notice, Opening, Request, Seating } from './seating.js';
import type { Lineup, ModeName } from './settings.js';
import type { Save, Stores } from './stores.js';
import type { Terms } from './terms.js';

export interface Given {
  readonly terms: Terms;
  readonly stores: Stores;
  /** Milliseconds, on the clock that the actor's timers run by. */
  now(): number;
}

export interface Sitting extends Given {
  readonly dealer?: Dealer;
  readonly mode?: Opening['mode'];
  /** Who asked for the game that is on the table. */
  readonly origin?: 'tag' | 'address' | 'reader';
  readonly seating?: Seating;
  readonly reel?: Reel;
  /** Why there is no game. */
  readonly error?: string;

  /** Milliseconds between moves. */
  readonly pace: number;
  /** There is no waiting until a person here has a choice to make. */
  readonly hurried: boolean;
  /** Nobody can see the table, so nothing should move by itself. */
  readonly resting: boolean;

  /** The seat that has asked to look behind the curtain, and the one that has lifted it. */
  readonly peeker?: number;
  readonly lifted?: number;
  /** The move that is on its way, and how many entries there were before it. */
  readonly sent?: Request & { readonly after: number };
  readonly hint?: Choice<GameTypes['move']>;

  readonly review?: Coaching;
  readonly message: string;
  readonly notice?: Notice;
  /** The reader has been told that the game cannot be saved. */
  readonly warned: boolean;
  /** How many entries the page has been told of, and whether it has been told the result, or a puzzle's verdict. */
  readonly told: number;
  readonly ended: boolean;
  readonly judged?: boolean;
}

export type SittingEvent =
  // From the page.
  | ({ type: 'lay' } & Order)
  | { type: 'link'; code: string }
  | { type: 'pace'; pace: number }
  | { type: 'sight'; resting: boolean }
  | { type: 'leave' | 'return' }
  // From the people at the screen.
  | { type: 'start' | 'learn'; lineup: Lineup<GameTypes> }
  | { type: 'resume'; save: Save }
  | { type: 'fetch'; id: string }
  | { type: 'open'; match: Match; mode: ModeName; message?: string }
  | { type: 'playOn'; person?: number }
  | ({ type: 'play' } & Request)
  | { type: 'peek'; seat?: number }
  | { type: 'seek'; place: number }
  | { type: 'say'; message: string }
  | { type: 'watch'; place?: number }
  | { type: 'review' }
  // The coach's news. With none, the review is dropped.
  | { type: 'coached'; review: Coaching | undefined }
  | { type: 'again'; help?: Help }
  | { type: 'home' | 'retry' | 'lift' | 'hint' | 'undo' | 'skip' | 'toggle' | 'pause' | 'dismiss' }
  // From its own actors and actions.
  | { type: 'frames'; frames: readonly Frame[] }
  | { type: 'seated' | 'reseat' | 'shown' | 'saved' | 'unsaved' | 'offerSpare' };

export interface PuzzleEnd {
  readonly solved: boolean;
  /** This one included. */
  readonly tries: number;
  /** The most that the reader has asked for. */
  readonly help: Help;
}

/** What a sitting tells its page. */
export type News =
  | { type: 'game-start'; detail: { readonly names: readonly string[]; readonly options: object } }
  | { type: 'game-move'; detail: LogEntry }
  | { type: 'game-end'; detail: Result }
  | { type: 'puzzle-end'; detail: PuzzleEnd }
  | { type: 'game-error'; detail: { readonly message: string } };

export const paceOf = ({ pace, hurried }: Sitting): number => (hurried ? 0 : pace);

/** The screen shows the game as it stands. */
export const isCaughtUp = ({ mode, reel, seating }: Sitting): boolean =>
  mode === 'replay' ? reel!.log.length === seating!.screen.log().length : !reel!.queue.length;

/** Milliseconds until the entry on screen has had its time, and at least this many beats. */
export function waitOf(sitting: Sitting, least: number): number {
  const { reel, terms, now } = sitting;
  return timeLeft(reel!, Math.max(least, reel!.last ? terms.beats(reel!.last) : 0), paceOf(sitting), now());
}

/** The first of the people here that the game waits for. */
export function personDue({ seating }: Sitting): number | undefined {
  const waited = seating!.screen.toAct();
  return seating!.seats.find((seat) => waited.includes(seat));
}

/** The seat for which the curtain is down. */
export function curtainFor(sitting: Sitting): number | undefined {
  const { seating, peeker, lifted } = sitting;
  if (seating!.seats.length < 2) return undefined;
  const wanted = peeker ?? (seating!.secret ? personDue(sitting) : undefined);
  return wanted === lifted ? undefined : wanted;
}

/** The people here may act: the screen is up to date, and nothing covers it. */
export const isOpen = (sitting: Sitting): boolean =>
  isCaughtUp(sitting) && curtainFor(sitting) === undefined && !sitting.seating!.question;

/** The move that was sent has come back as a frame. */
export const hasLanded = ({ sent, reel }: Sitting): boolean =>
  !sent ||
  entriesOf(reel!)
    .slice(sent.after)
    .some(({ seat }) => seat === sent.seat);
