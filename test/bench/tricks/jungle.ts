// Fixed patterns of bids, each tried against `hard` in a fight from 40 poo each. None should win more than 53%.
import type { Bot } from '../../../machines/core/bots.js';
import { normal } from '../../../machines/jungle/bot/normal.js';
import type { Position } from '../../../machines/jungle/position.js';
import type { Jungle } from '../../../machines/jungle/types.js';

type Pattern = (round: number, rivalsLastBid: number | undefined) => number;

const options = { deck: ['....../....../....../....../....../......'], startingPoo: 40 };

/** Every pattern flings what it has left in the last round. */
const bidder = (pattern: Pattern) => (): Bot<Jungle> => {
  let rivalHad = 0;
  return (walker, seat, random) => {
    if (walker.phase !== 'fight.bidding') return normal(walker, seat, random);
    const { monkeys, round, options: rules }: Position = walker.position;
    const { poo } = monkeys[seat]!;
    const rivalHas = monkeys[1 - seat]!.poo;
    const wanted = pattern(round, round > 1 ? rivalHad - rivalHas : undefined);
    rivalHad = rivalHas;
    return { move: { type: 'bid', poo: round === rules.fightRounds ? poo : Math.min(poo, wanted) } };
  };
};

const fixed =
  (...bids: number[]): Pattern =>
  (round) =>
    bids[round - 1] ?? 0;

const patterns: Record<string, Pattern> = {
  'even bids': fixed(8, 8, 8, 8, 8),
  'all on the first three rounds': fixed(14, 13, 13),
  'all on the last three rounds': fixed(0, 0, 14, 13, 13),
  'all on rounds 1, 3 and 5': fixed(14, 0, 13, 0, 13),
  "one more than the rival's last bid": (_, last) => (last === undefined ? 8 : last + 1),
};

export const tricks = Object.entries(patterns).map(([name, pattern]) => ({
  name,
  options,
  games: 4000,
  bot: bidder(pattern),
}));
