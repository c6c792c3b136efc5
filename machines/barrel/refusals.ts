/** Made once, since listing the legal moves meets most of them at every step. */
import { refuse } from '../core/errors.js';

export const FOR_CHANCE = refuse('not-your-turn', 'That is not for a player to say.');
export const FOR_PLAYERS = refuse('not-your-turn', 'Only a player may announce that.');
export const NOT_POSTING = refuse('not-your-turn', 'Another player is posting.');
export const HAS_POSTED = refuse('already-done', 'That player has posted this week.');
export const IS_DONE = refuse('already-done', 'You are done for this week.');
export const NOT_JOINED = refuse('not-allowed', 'You have not joined the game.');
export const HAS_JOINED = refuse('already-done', 'That player has joined already.');
export const NO_PLAYER = refuse('bad-target', 'There is no such player in the game.');
export const NO_BARREL = refuse('bad-target', 'There is no such barrel.');
export const NOT_OWNER = refuse('not-yours', "That barrel is another player's.");
export const IS_FULL = refuse('no-room', 'That barrel is full.');
export const IS_EMPTY = refuse('bad-target', 'That barrel is empty.');
export const NOT_FULL = refuse('not-allowed', 'Only a full barrel can be invaded.');
export const TAKES_TWO = refuse('cannot-afford', 'Firing at your own gunpowder takes two gunpowder monkeys.');
export const STILL_BARRELLED = refuse('not-allowed', 'Nobody can win while a barrel holds a monkey.');
export const NOBODY_ARMED = refuse('not-allowed', 'Nobody has gunpowder monkeys.');
export const SEVERAL_ARMED = refuse('not-allowed', 'More than one player has gunpowder monkeys.');
export const NO_TRANSFERS = refuse('not-allowed', 'Nothing may be given away in this game.');
export const TO_SELF = refuse('bad-target', 'Give it to another player.');
export const NO_CHANGE = refuse('not-allowed', 'A correction of 0 changes nothing.');
export const BELOW_ZERO = refuse('not-allowed', 'That player has too few to lose that many.');

export const TOO_FEW = {
  ergs: refuse('cannot-afford', 'You have too few ergs.'),
  monkey: refuse('cannot-afford', 'You have too few loose monkeys.'),
  gunpowder: refuse('cannot-afford', 'You have too few gunpowder monkeys.'),
};

export const NONE_TO_HIT = {
  monkey: refuse('bad-target', 'That player has no loose monkey.'),
  gunpowder: refuse('bad-target', 'That player has no gunpowder monkey.'),
};
