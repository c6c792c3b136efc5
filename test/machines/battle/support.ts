import assert from 'node:assert/strict';
import { battle } from '../../../machines/battle/game.js';
import { createMatch } from '../../../machines/record/index.js';

const SEATS = { West: 0, East: 1, Dice: 'chance' };

const split = (line) => [SEATS[line.slice(0, 4)], line.slice(6)];

/** Plays lines such as `West: done; done`, each of which must be accepted. */
export function play(match, ...lines) {
  for (const line of lines) assert.deepEqual(match.play(...split(line)), { ok: true }, line);
  return match;
}

export const refusal = (match, line) => match.play(...split(line)).code;

/** A match with typed dice. `setup` is a list parted by commas. */
export const begin = (setup, options = {}) =>
  createMatch(battle, { dice: 'manual', options: { ...(setup && { setup: setup.split(', ') }), ...options } });

export const WEST_WINS = ['West: throw rock', 'East: throw scissors'];
export const EAST_WINS = ['West: throw rock', 'East: throw paper'];

/** At West's move phase, at its attack phase, and at its first replenishment. */
export const moving = (setup, options) => play(begin(setup, options), ...WEST_WINS);
export const attacking = (setup, options) => play(moving(setup, options), 'West: done');
export const replenishing = (setup, options) =>
  play(moving(setup, options), 'West: done; done', 'East: done; done', ...WEST_WINS, 'West: done; done');

/** Passes until the turn that is under way has ended. */
export function endTurn(match) {
  const { turn, round } = match.view();
  while (match.view().turn === turn && match.view().round === round) assert.ok(match.play(turn, 'done').ok);
  return match;
}

export const quietRound = (match, hands = WEST_WINS) => endTurn(endTurn(play(match, ...hands)));

export const at = (match, hex) => match.view().squads.find((squad) => squad.hex === hex);

/** The hexes that a seat's moves of this type lead to, sorted and joined. */
export const ends = (match, seat, type, from) =>
  match
    .legalMoves(seat)
    .filter((move) => move.type === type && move.from === from)
    .map(({ to }) => to)
    .sort()
    .join(' ');

export const lastEffects = (match) => match.log().at(-1).effects;
