/** Made once, since listing the legal moves meets most of them at every step. */
import { refuse } from '../core/errors.js';
import { phrasesOf } from '../lang/catalogue.js';
import { barrelRefusal } from '../lang/english.generated.js';

export const REFUSALS = phrasesOf(barrelRefusal);

export const FOR_CHANCE = refuse('not-your-turn', REFUSALS.forChance);
export const FOR_PLAYERS = refuse('not-your-turn', REFUSALS.forPlayers);
export const NOT_POSTING = refuse('not-your-turn', REFUSALS.notPosting);
export const HAS_POSTED = refuse('already-done', REFUSALS.hasPosted);
export const IS_DONE = refuse('already-done', REFUSALS.isDone);
export const NOT_JOINED = refuse('not-allowed', REFUSALS.notJoined);
export const HAS_JOINED = refuse('already-done', REFUSALS.hasJoined);
export const NO_PLAYER = refuse('bad-target', REFUSALS.noPlayer);
export const NO_BARREL = refuse('bad-target', REFUSALS.noBarrel);
export const NOT_OWNER = refuse('not-yours', REFUSALS.notOwner);
export const IS_FULL = refuse('no-room', REFUSALS.full);
export const IS_EMPTY = refuse('bad-target', REFUSALS.empty);
export const NOT_FULL = refuse('not-allowed', REFUSALS.notFull);
export const TAKES_TWO = refuse('cannot-afford', REFUSALS.takesTwo);
export const STILL_BARRELLED = refuse('not-allowed', REFUSALS.stillBarrelled);
export const NOBODY_ARMED = refuse('not-allowed', REFUSALS.nobodyArmed);
export const SEVERAL_ARMED = refuse('not-allowed', REFUSALS.severalArmed);
export const NO_TRANSFERS = refuse('not-allowed', REFUSALS.noTransfers);
export const TO_SELF = refuse('bad-target', REFUSALS.toSelf);
export const NO_CHANGE = refuse('not-allowed', REFUSALS.noChange);
export const BELOW_ZERO = refuse('not-allowed', REFUSALS.belowZero);

export const TOO_FEW = {
  ergs: refuse('cannot-afford', REFUSALS.fewErgs),
  monkey: refuse('cannot-afford', REFUSALS.fewMonkeys),
  gunpowder: refuse('cannot-afford', REFUSALS.fewGunpowder),
};

export const NONE_TO_HIT = {
  monkey: refuse('bad-target', REFUSALS.noMonkey),
  gunpowder: refuse('bad-target', REFUSALS.noGunpowder),
};
