import { phrasesOf } from '../lang/catalogue.js';
import { paragraph } from '../lang/common.js';
import { refusal } from '../lang/english.generated.js';
import { say, type Phrase, type Text } from '../lang/say.js';

/** Bad input: an option, a record or a move's text. The message names the place and the cause. */
export class GameError extends Error {
  override readonly name = 'GameError';
}

/** A record that may be sound, but of a game that this reader does not have. */
export class OtherGameError extends GameError {}

/** Why a move was refused. The set is closed, so that a program can switch on it. */
export type RefusalCode =
  /** The text or object is no move of this game. */
  | 'not-understood'
  /** The game has no such seat. */
  | 'no-such-seat'
  /** The game has ended. */
  | 'game-over'
  /** The game is waiting for someone else. */
  | 'not-your-turn'
  /** This kind of move belongs to another phase. */
  | 'not-now'
  /** It may be done once, and has been. */
  | 'already-done'
  /** The move names a square, piece, player or outcome that is not there, or is the wrong one. */
  | 'bad-target'
  /** The place is too far away, or the way is blocked. */
  | 'out-of-reach'
  /** The place, the barrel or the hand is full. */
  | 'no-room'
  /** The player lacks the stamina, ergs, item or card that it takes. */
  | 'cannot-afford'
  /** The piece is another player's. */
  | 'not-yours'
  /** Another condition of the rule is not met, or an option switches the move off. */
  | 'not-allowed'
  /** A reveal does not match its seal. */
  | 'bad-seal'
  /** The record has reached its limit of moves. */
  | 'too-long';

/** It is put into words only for a player, since listing the legal moves meets many at every step. */
export interface Refusal extends Phrase {
  readonly code: RefusalCode;
}

export type PlayResult = { readonly ok: true } | ({ readonly ok: false; readonly message: string } & Refusal);

export const REFUSALS = /* @__PURE__ */ phrasesOf(refusal);

export function refuse(code: RefusalCode, why: Text): Refusal {
  const { key, values } = typeof why === 'string' ? paragraph(why) : why;
  return { code, key, values };
}

/** A refusal as a player is given it. */
export const refused = (why: Refusal): PlayResult => ({ ok: false, ...why, message: say(why) });

/** What a move's reader had to say against it. */
export const notUnderstood = (cause: string): PlayResult =>
  refused(refuse('not-understood', REFUSALS.notUnderstood({ cause })));

/** Runs `read`, and puts `place` in front of any complaint that it has about its input. */
export function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** What `read` gives, or its complaint. */
export function attempt<Value>(read: () => Value): Value | GameError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
