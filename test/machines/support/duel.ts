// A toy game that uses every feature of the core: chance, secret moves, a move out of turn and an automatic one.
// Each round all bid chips in secret; the highest bid, first seat on a tie, rolls a die and banks it. Most points wins.
import { defineGame, flag, integer, Notation, refuse, whole } from '../../../machines/kit/index.js';

const options = {
  players: integer(2, 2, 4, 'Players.'),
  rounds: integer(3, 1, 100000, 'Rounds.'),
  chips: integer(5, 0, 99, 'Chips to bid.'),
  banks: flag(false, 'The match banks for the roller.'),
};

const notation = new Notation([['bid', ['chips', whole(0, 99)]], ['roll', ['die', whole(1, 6)]], ['bank'], ['jeer']]);

const each = (count, value) => Array.from({ length: count }, value);
const start = (options) => {
  const all = (value) => each(options.players, () => value);
  return {
    options,
    round: 1,
    chips: all(options.chips),
    bids: all(-1),
    points: all(0),
    jeered: all(false),
    roller: 0,
    die: 0,
  };
};
const copy = (p) => ({ ...p, chips: [...p.chips], bids: [...p.bids], points: [...p.points], jeered: [...p.jeered] });

function checkBid(p, { chips }, seat) {
  if (p.bids[seat] !== -1) return refuse('not-your-turn', 'You have no bid to make.');
  if (chips > p.chips[seat]) return refuse('cannot-afford', `You have ${p.chips[seat]} chips.`);
}
const checkRoll = (_, __, seat) => (seat === 'chance' ? undefined : refuse('not-your-turn', 'The die is rolling.'));
const checkBank = (p, _, seat) => (seat === p.roller ? undefined : refuse('not-your-turn', 'The roller banks.'));
const checkJeer = (p, _, seat) =>
  seat !== p.roller && p.jeered[seat] === false ? undefined : refuse('not-allowed', 'No jeering.');
const legal = (check, moves) => (p, seat) => moves.filter((move) => !check(p, move, seat));

const chart = {
  checks: {
    mayBid: checkBid,
    mayRoll: checkRoll,
    mayBank: checkBank,
    mayJeer: checkJeer,
  },
  conditions: {
    allBid: (p) => !p.bids.includes(-1),
    lastRound: (p) => p.round === p.options.rounds,
  },
  rules: {
    bid: (p, { chips }, seat) => (p.bids[seat] = chips),
    show: (p, _, __, note) => {
      note?.({ type: 'shown', bids: [...p.bids] });
      p.roller = p.bids.indexOf(Math.max(...p.bids));
      p.chips = p.chips.map((chips, seat) => chips - p.bids[seat]);
    },
    roll: (p, { die }) => (p.die = die),
    jeer: (p, _, seat) => (p.jeered[seat] = true),
    bank: (p, _, seat, note) => {
      p.points[seat] += p.die;
      note?.({ type: 'banked', seat, points: p.die });
    },
    nextRound: (p) => {
      p.round++;
      p.bids.fill(-1);
    },
  },
  initial: 'round',
  states: {
    round: {
      initial: 'bidding',
      states: {
        bidding: {
          meta: {
            expects: 'Not now: bids are due.',
            secret: true,
            waitsFor: (p) => [...p.bids.keys()].filter((seat) => p.bids[seat] === -1),
            moves: legal(
              checkBid,
              each(100, (_, chips) => ({ type: 'bid', chips })),
            ),
          },
          on: { bid: { guard: 'mayBid', actions: 'bid' } },
          always: { guard: 'allBid', actions: 'show', target: 'rolling' },
        },
        rolling: {
          meta: {
            expects: 'Not now: the die is due.',
            chance: 'die',
            moves: legal(
              checkRoll,
              each(6, (_, i) => ({ type: 'roll', die: i + 1 })),
            ),
          },
          on: { roll: { guard: 'mayRoll', actions: 'roll', target: 'banking' } },
        },
        banking: {
          meta: {
            expects: 'Not now: the roller banks.',
            outOfTurn: true,
            waitsFor: (p) => [p.roller],
            automatic: (p) => (p.options.banks ? { type: 'bank' } : undefined),
            moves: (p, seat) =>
              seat === p.roller ? [{ type: 'bank' }] : legal(checkJeer, [{ type: 'jeer' }])(p, seat),
          },
          on: {
            bank: { guard: 'mayBank', actions: 'bank', target: '#duel.roundOver' },
            jeer: { guard: 'mayJeer', actions: 'jeer' },
          },
        },
      },
    },
    roundOver: {
      always: [
        { guard: 'lastRound', target: 'over' },
        { actions: 'nextRound', target: 'round' },
      ],
    },
    over: { type: 'final' },
  },
};

export const definition = {
  id: 'duel',
  title: 'Duel',
  chart,
  options,
  presets: { quick: { rounds: 1 } },
  notation,
  start,
  copy,
  result: ({ points }) => ({
    winners: [...points.keys()].filter((seat) => points[seat] === Math.max(...points)),
    reason: 'points',
  }),
  view: (p, seat) => ({ round: p.round, chips: [...p.chips], points: [...p.points], bid: p.bids[seat] ?? null }),
  describe: ({ seat, move }, names) => `${names[seat] ?? 'Chance'} plays ${duel.format(move)}.`,
  diagram: (view, names) => view.points.map((points, seat) => `${names[seat].slice(0, 60)}: ${points}`).join('\n'),
};

const bot = (walker, seat, random) =>
  walker.toAct().includes(seat) ? { move: random.pick(walker.moves(seat)) } : undefined;

/** Its bots search the walker, as ours do. */
export const duel = {
  ...defineGame(definition),
  bots: { easy: bot, normal: bot, hard: bot },
  conceal: (p, seat) => (p.bids = p.bids.map((bid, bidder) => (bidder === seat ? bid : Math.min(bid, 0)))),
};
