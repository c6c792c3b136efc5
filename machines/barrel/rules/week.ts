/** The calendar: income, the order of posting, the clock, the desk, and the two ends of a game. */
import type { Note } from '../../core/chart.js';
import type { Result } from '../../core/game.js';
import type { Effect } from '../effects.js';
import { HELD, type MoveOf } from '../notation.js';
import { NOBODY, type Player, type Position } from '../position.js';
import { readSetup } from '../setup.js';
import type { Rule } from './announcements.js';

export type Reason = 'flying-feces' | 'time';

function payIncome({ players, options }: Position, seat: number, note?: Note<Effect>): void {
  const player = players[seat]!;
  const { monkeysPerWeek: monkeys, ergsPerWeek: ergs } = options;
  const expired = options.ergsExpire ? player.ergs : 0;
  const spoiled = options.gunpowderExpires ? player.gunpowder : 0;
  note?.({ type: 'income', seat, destroyed: player.monkeys, expired, monkeys, ergs, ...(spoiled && { spoiled }) });
  player.gunpowder -= spoiled;
  player.monkeys = monkeys;
  player.ergs += ergs - expired;
  player.status = 'to-post';
}

export function beginWeek(position: Position, note?: Note<Effect>): void {
  const { players } = position;
  position.week++;
  note?.({ type: 'week-began', week: position.week });
  for (let seat = 0; seat < players.length; seat++)
    if (players[seat]!.status !== 'absent') payIncome(position, seat, note);
}

export const isSetUp = ({ week, options }: Position): boolean => !week && options.setup.length > 0;

/** Begins the first week, and then puts the setup on top of it. */
export function setUp(position: Position): void {
  const { week = 1, barrels, players } = readSetup(position.options.setup);
  beginWeek(position);
  position.week = week;
  position.barrels = barrels.map(({ owner, monkeys }, index) => ({ id: index + 1, owner, monkeys }));
  position.made = barrels.length;
  position.barrelled = barrels.reduce((sum, { monkeys }) => sum + monkeys, 0);
  for (const { seat, status, ...holdings } of players) {
    Object.assign(position.players[seat]!, holdings, status === 'posted' && { status });
    if (status === 'posting' && position.options.posting === 'drawn') position.poster = seat;
  }
}

export const callPoster: Rule<'next'> = (position, { player }, _, note) => {
  position.poster = player;
  note?.({ type: 'drawn', seat: player });
};

export const finishPost: Rule = (position, _, seat, note) => {
  position.players[seat]!.status = 'posted';
  position.poster = NOBODY;
  note?.({ type: 'posted', seat });
};

export const isToPost = ({ status }: Player): boolean => status === 'to-post';

export const allPosted = ({ players }: Position): boolean => !players.some(isToPost);

export const endWeek: Rule = ({ week }, _, __, note) => note?.({ type: 'week-ended', week });

/** Whether the die is rolled at the end of this week. */
export const clockRuns = ({ week, options }: Pick<Position, 'week' | 'options'>): boolean =>
  options.lastWeek > 0 && week >= options.lastWeek;

export const endsTime = ({ die }: MoveOf<'roll'>): boolean => die <= 2;

export const rollClock: Rule<'roll'> = (_, move, __, note) =>
  note?.({ type: 'rolled', die: move.die, timeUp: endsTime(move) });

export const join: Rule<'join'> = (position, { player }, _, note) => {
  const { ergsExpire, startingErgs } = position.options;
  position.players[player]!.ergs = ergsExpire ? 0 : startingErgs;
  note?.({ type: 'joined', seat: player });
  payIncome(position, player, note);
};

export const adjust: Rule<'adjust'> = ({ players }, { player, amount, goods }, _, note) => {
  players[player]![HELD[goods]] += amount;
  note?.({ type: 'adjusted', seat: player, amount, goods });
};

export const cleanUp: Rule = (position, _, __, note) => {
  position.players.forEach((player, seat) => {
    const { monkeys, gunpowder } = player;
    if (note) {
      const barrels = position.barrels.filter(({ owner }) => owner === seat).map(({ id }) => id);
      if (monkeys || gunpowder || barrels.length) note({ type: 'cleaned', seat, monkeys, gunpowder, barrels });
    }
    player.monkeys = player.gunpowder = 0;
  });
  position.barrels = [];
};

/** By seat, the monkeys in that player's own barrels. */
export function storedBy({ players, barrels }: Position): number[] {
  const stored = players.map(() => 0);
  for (const { owner, monkeys } of barrels) stored[owner]! += monkeys;
  return stored;
}

/** Who wins if time is up now: most gunpowder monkeys, then most monkeys in one's own barrels. */
export function leaders(position: Position): number[] {
  const stored = storedBy(position);
  let best: number[] = [];
  position.players.forEach(({ gunpowder, status }, seat) => {
    if (status === 'absent') return;
    const [first] = best;
    const lead =
      first === undefined ? 1 : gunpowder - position.players[first]!.gunpowder || stored[seat]! - stored[first]!;
    if (lead > 0) best = [seat];
    else if (lead === 0) best.push(seat);
  });
  return best;
}

export const result = (position: Position): Result<Reason> =>
  position.winner === NOBODY
    ? { winners: leaders(position), reason: 'time' }
    : { winners: [position.winner], reason: 'flying-feces' };
