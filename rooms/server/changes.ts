/** All that can happen in a room. Each gives what is to be stored, or else an answer and no change. */
import { GameError, type Level, type Match } from 'monkey-games';
import { SIZES, type Limits } from '../shared/limits.js';
import { OK, refuse, type Answer, type Move, type Refusal, type RequestOf } from '../shared/protocol.js';
import { COMPLAINTS, PHRASES, WORDS } from '../shared/words.js';
import { botIn, dueOf, freshDeadline, isLate, isNewTurn } from './clock.js';
import { blankMatch, openingOf, roll } from './matches.js';
import type { State, StoredMove, StoredRoom, StoredSeat } from './store/rows.js';

export interface Standing {
  readonly room: StoredRoom;
  readonly match: Match;
}

export interface Change {
  readonly state: State;
  readonly due: number | null;
  readonly move?: StoredMove;
}

export type Outcome = Change | Answer;

/** These would let one seat put another out, or hold a game up. */
const BY_POST = ['replace', 'seal', 'reveal'];

const changeTo = (state: State, match: Match, move?: StoredMove): Change => ({ state, move, due: dueOf(state, match) });

const isFull = (seats: readonly StoredSeat[]): boolean => seats.every(({ bot, taken }) => bot || taken);

/** A new name or a new bot rewrites the log. The last to come starts the clock. */
function reseated({ room, match }: Standing, seat: number, fields: Partial<StoredSeat>): Change {
  const before = room.state;
  const seats = before.seats.with(seat, { ...before.seats[seat]!, ...fields });
  const rewritten = (['name', 'bot'] as const).some((field) => seats[seat]![field] !== before.seats[seat]![field]);
  const begun = before.begun || isFull(seats);
  const state = { ...before, seats, begun, edition: before.edition + Number(rewritten) };
  return changeTo({ ...state, deadline: before.deadline ?? freshDeadline(room.clock, state, match) }, match);
}

export const seatOf = ({ seats }: State, key: string): number => seats.findIndex((own) => own.key === key);

/** Taking a free seat replaces its key, so that whoever made the room cannot look over the visitor's shoulder. */
export function sit(standing: Standing, key: string, { claim, name }: RequestOf<'join'>): Outcome {
  const { seats } = standing.room.state;
  const own = seatOf(standing.room.state, key);
  if (seats[own]?.taken) return OK;
  if (own < 0 && !claim) return refuse('no-such-seat', PHRASES.wrongKey);
  const seat = own < 0 ? seats.findIndex(({ bot, taken }) => !bot && !taken) : own;
  if (seat < 0) return refuse('no-room', PHRASES.full, 'full');
  const given = seats[seat]!.name;
  // A seat's own link was sent to the person that it is named for. An invitation may reach anyone.
  return reseated(standing, seat, { key, taken: true, name: (own < 0 ? name || given : given || name) ?? '' });
}

export const rename = (standing: Standing, seat: number, name: string): Outcome =>
  standing.room.state.seats[seat]!.name === name ? OK : reseated(standing, seat, { name });

export function seatBot(standing: Standing, seat: number, bot: Level): Outcome {
  const own = standing.room.state.seats[seat];
  if (!own || own.taken) return refuse('bad-target', PHRASES.seatNotEmpty);
  return own.bot ? OK : reseated(standing, seat, { bot, key: null });
}

/** The next game begins when every player has asked. Someone who resigned and went away leaves the seat to the bot. */
export function rematch(standing: Standing, seat: number, round: number, here: ReadonlySet<number>): Outcome {
  const { room, match } = standing;
  if (round !== room.state.round) return OK;
  if (!match.result) return refuse('not-now', PHRASES.notOver);
  const asked = reseated(standing, seat, { wantsRematch: true });
  const seats = asked.state.seats.map((own, index) =>
    own.wantsRematch || here.has(index) ? own : { ...own, bot: botIn(asked.state, match, index) },
  );
  if (seats.some(({ bot, taken, wantsRematch }) => taken && !bot && !wantsRematch)) return asked;
  const { edition, next } = room.state;
  const state = {
    ...asked.state,
    seats: seats.map((own) => ({ ...own, bot: own.wantsRematch ? null : own.bot, wantsRematch: false })),
    ...{ edition: edition + 1, round: round + 1, first: next, next: next + 1, begun: isFull(seats) },
  };
  const fresh = blankMatch(room.heading, state.seats);
  const opening = openingOf(fresh);
  return changeTo({ ...state, deadline: freshDeadline(room.clock, state, fresh) }, fresh, opening);
}

/** Plays on the match itself, which is then ahead of the database until the change is stored. `request` is a person's. */
export function play({ room, match }: Standing, seat: number, moves: readonly Move[], request: string | null): Outcome {
  const waited = match.toAct();
  const move = moves.map((one) => match.game.format(one)).join('; ');
  const answer = match.play(seat, move);
  if (!answer.ok) return answer;
  const chance = roll(match);
  const state = { ...room.state, next: room.state.next + 1, begun: room.state.begun || !!request };
  const takesOver = !!request && waited.includes(seat) && isLate(state);
  const newTurn = isNewTurn(waited, match.toAct(), seat, moves.at(-1)!.type === 'done');
  const keepsClock = state.deadline && !match.result && !takesOver && !newTurn;
  const deadline = keepsClock ? state.deadline : freshDeadline(room.clock, state, match);
  return changeTo({ ...state, deadline }, match, { seat, move, chance, request });
}

function readMoves({ game }: Match, move: unknown): Move[] | Refusal {
  try {
    return game.parse(typeof move === 'string' ? move : game.format(move as Move));
  } catch (error) {
    return refuse('not-understood', error instanceof GameError ? error.message : WORDS.notAMove);
  }
}

/** A move that its seat has moved past, on another device or by the clock, was meant for another position. */
export function playAsked(standing: Standing, seat: number, request: RequestOf<'play'>, limits: Limits): Outcome {
  const { room, match } = standing;
  const moves = readMoves(match, request.move);
  if (!Array.isArray(moves)) return moves;
  const log = match.log(seat);
  const resigning = moves.length === 1 && moves[0]!.type === 'resign';
  const passed = request.seen > log.length || log.slice(request.seen).some((entry) => entry.seat === seat);
  if (moves.length > SIZES.movesAtOnce) return refuse('not-allowed', COMPLAINTS.tooManyAtOnce(SIZES.movesAtOnce));
  if (moves.some(({ type }) => BY_POST.includes(type))) return refuse('not-allowed', PHRASES.onlyByPost);
  if (request.round !== room.state.round) return refuse('not-now', PHRASES.overtaken);
  if (!match.result) {
    if (botIn(room.state, match, seat)) return refuse('not-allowed', PHRASES.botHasSeat);
    if (!resigning && passed) return refuse('not-now', PHRASES.overtaken);
    if (!resigning && log.length >= limits.gameLength)
      return refuse('too-long', PHRASES.tooLong({ most: limits.gameLength }));
  }
  return play(standing, seat, moves, request.id);
}
