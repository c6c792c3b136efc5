import { speaking } from '../lang/say.js';
import type { Aside } from './asides.js';
import type { Choice } from './bots.js';
import { advise, type Advisable } from './choose-move.js';
import { GameError, REFUSALS, refuse, refused, type PlayResult } from './errors.js';
import type { LogEntry } from './log.js';
import { Playhead, type Recorded } from './playhead.js';
import type { Step } from './referee.js';
import type { GameTypes, Result, Rulebook, View } from './rulebook.js';
import { isSeat, type Seat } from './seats.js';
import { shown } from './text.js';

/** One move as a seat may know it. It is plain JSON. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly entry: LogEntry<T>;
  /** The position after the move. */
  readonly view: View<T>;
}

/** One seat's whole access to a game, whether the match is in this page or on a server. */
export interface Chair<T extends GameTypes = GameTypes> {
  /** The game's id. */
  readonly game: string;
  /** `undefined` for a spectator. */
  readonly seat: number | undefined;
  /** By seat. */
  readonly names: readonly string[];
  /** `undefined` until the game is over. */
  readonly result: Result<T['reason']> | undefined;
  /** All that this seat may know. */
  view(): View<T>;
  /** Every move that this seat may make now. A spectator has none. */
  legalMoves(): T['move'][];
  /** The seats that the game waits for. */
  toAct(): Seat[];
  /** What happened, as this seat may know it. */
  log(): readonly LogEntry<T>[];
  /** Promises `{ ok: true }` or a refusal. It never rejects. */
  play(move: T['move'] | Aside | string): Promise<PlayResult>;
  /** Gives the listener a frame for each move since its last call, and none after an undo. It works unbound, and returns the function that ends it. */
  subscribe(listener: (frames: Frame<T>[]) => void): () => void;
  /** Promises the `hard` bot's move and its reason. Only where the chair's maker allows it. */
  hint?(): Promise<Choice<T['move']> | undefined>;
  /** Takes back this seat's last move, if it was no secret and nothing has followed it, and promises whether it did. Only where the chair's maker allows it. */
  undo?(): Promise<boolean>;
}

/** What a chair may do beside playing. By default, neither. */
export interface Allowances {
  readonly hint?: boolean;
  readonly undo?: boolean;
}

/** As much of a match as its chairs use. */
interface Seatable<T extends GameTypes> extends Recorded<T>, Advisable<T> {
  readonly lang: string;
  readonly result: Result<T['reason']> | undefined;
  view(seat?: Seat): View<T>;
  legalMoves(seat: Seat): T['move'][];
  toAct(): Seat[];
  log(seat?: Seat): readonly LogEntry<T>[];
  play(seat: Seat, move: T['move'] | Aside | string): PlayResult;
  undo(): boolean;
  subscribe(listener: () => void): () => void;
}

/** @internal Whether the step may have shown something of a secret. */
export const isTelling = <T extends GameTypes>({ lastingSecrets }: Rulebook<T>, { effects }: Step<T>): boolean =>
  !!lastingSecrets && effects.length > 0;

/** Whether this seat chose the step itself, in the open, so that taking it back unlearns nothing. */
export const isRetractable = <T extends GameTypes>(game: Rulebook<T>, step: Step<T> | undefined, seat: Seat): boolean =>
  step?.seat === seat && !step.secret && !step.automatic && step.charted === step.move && !isTelling(game, step);

/** A frame for each entry that lies ahead of the playhead, which goes on to the end. */
export function framesAhead<T extends GameTypes>(
  playhead: Playhead<T>,
  log: readonly LogEntry<T>[],
  seat: number | undefined,
): Frame<T>[] {
  return log.slice(playhead.at).map((entry) => ({ entry, view: playhead.seek(playhead.at + 1).view(seat) }));
}

/** @internal The match is kept in closures, so that nothing reachable from the chair holds a secret or the seed. */
export function createChair<T extends GameTypes>(
  match: Seatable<T>,
  seat: number | undefined,
  allowed: Allowances = {},
): Chair<T> {
  if (seat !== undefined && (typeof seat !== 'number' || !isSeat(seat, match.names.length))) {
    throw new GameError(`A chair needs a seat from 0 to ${match.names.length - 1}, or none, not ${shown(seat)}.`);
  }
  const chair: Chair<T> = {
    game: match.game.id,
    seat,
    names: match.names,
    get result() {
      return match.result;
    },
    view: () => match.view(seat),
    legalMoves: () => (seat === undefined ? [] : match.legalMoves(seat)),
    toAct: () => match.toAct(),
    log: () => match.log(seat),
    play: async (move) =>
      seat === undefined
        ? speaking(match.lang, () => refused(refuse('no-such-seat', REFUSALS.spectator)))
        : match.play(seat, move),
    subscribe(listener) {
      const playhead = new Playhead(match);
      return match.subscribe(() => {
        if (playhead.stale) {
          playhead.seek(match.steps.length);
          listener([]);
        } else if (playhead.at < match.steps.length) {
          listener(framesAhead(playhead, match.log(seat), seat));
        }
      });
    },
  };
  if (seat === undefined) return chair;
  if (allowed.hint) chair.hint = () => speaking(match.lang, () => advise(match, seat, 'hard'));
  if (allowed.undo)
    chair.undo = async () => !match.result && isRetractable(match.game, match.steps.at(-1), seat) && match.undo();
  return chair;
}
