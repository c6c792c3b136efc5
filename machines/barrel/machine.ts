import { setup } from 'xstate';
import { chartParts, type Check, type Rule as ChartRule, type Seated } from '../core/chart.js';
import type { Given } from '../core/options.js';
import { resolveOptions } from '../core/resolve-options.js';
import type { Effect } from './effects.js';
import { notation, type Move, type MoveOf } from './notation.js';
import { optionRules, type Options } from './options.js';
import { copy, NOBODY, seatsWhere, start, type Position } from './position.js';
import { FOR_CHANCE } from './refusals.js';
import { add, buy, claim, cull, fire, give, invade, smash, type Rule } from './rules/announcements.js';
import { checkAdjust, checkAnnouncement, checkChance, checkJoin, checkNext } from './rules/checks.js';
import { announcements, deskMoves, draws, rolls } from './rules/legal-moves.js';
import * as week from './rules/week.js';
import { REFUSALS } from './refusals.js';

const parts = chartParts<Position, Move, Effect>({ notation, copy, seats: ({ players }) => players.length });
const { allow, when, waiting } = parts;

// A rule reads its seat only behind a guard that has turned chance away.
const step = <Type extends Move['type']>(rule: Rule<Type>): ReturnType<typeof parts.step> =>
  parts.step(rule as ChartRule<Position, MoveOf<Type>, Effect>);

const checkLastRoll: Check<Position, MoveOf<'roll'>> = (position, move, seat) =>
  week.endsTime(move) ? checkChance(position, move, seat) : FOR_CHANCE;

export const machine = setup({
  types: {
    context: {} as Position,
    events: {} as Seated<Move>,
    emitted: {} as Effect,
    input: {} as Given<Options> | undefined,
  },
  guards: {
    allowed: allow(checkAnnouncement),
    byChance: allow(checkChance),
    stillToPost: allow(checkNext),
    timeIsUp: allow(checkLastRoll),
    absent: allow(checkJoin),
    adjustable: allow(checkAdjust),
    isSetUp: when(week.isSetUp),
    posterNamed: when(({ poster }) => poster !== NOBODY),
    atDesk: when(({ options }) => options.desk),
    postingIsFree: when(({ options }) => options.posting === 'free'),
    allPosted: when(week.allPosted),
    clockRuns: when(week.clockRuns),
  },
  actions: {
    beginWeek: step((position, _, __, note) => week.beginWeek(position, note)),
    setUp: step(week.setUp),
    callPoster: step(week.callPoster),
    buy: step(buy),
    smash: step(smash),
    add: step(add),
    cull: step(cull),
    invade: step(invade),
    fire: step(fire),
    give: step(give),
    claim: step(claim),
    finishPost: step(week.finishPost),
    join: step(week.join),
    adjust: step(week.adjust),
    endWeek: step(week.endWeek),
    rollClock: step(week.rollClock),
    cleanUp: step(week.cleanUp),
  },
}).createMachine({
  id: 'barrel',
  context: ({ input }) => start(resolveOptions(optionRules, input)),
  initial: 'newWeek',
  states: {
    newWeek: {
      always: [
        { guard: 'isSetUp', actions: 'setUp', target: 'setUp' },
        { actions: 'beginWeek', target: 'whoPosts' },
      ],
    },
    setUp: { always: [{ guard: 'posterNamed', target: 'posting.drawn' }, { target: 'whoPosts' }] },
    whoPosts: {
      always: [
        { guard: 'atDesk', target: 'posting.desk' },
        { guard: 'allPosted', actions: 'endWeek', target: 'weekOver' },
        { guard: 'postingIsFree', target: 'posting.free' },
        { target: 'drawing' },
      ],
    },
    drawing: {
      meta: waiting({ expects: REFUSALS.drawing, chance: 'poster', moves: draws }),
      on: { next: { guard: 'stillToPost', actions: 'callPoster', target: 'posting.drawn' } },
    },
    posting: {
      on: {
        buy: { guard: 'allowed', actions: 'buy' },
        add: { guard: 'allowed', actions: 'add' },
        cull: { guard: 'allowed', actions: 'cull' },
        invade: { guard: 'allowed', actions: 'invade' },
        smash: { guard: 'allowed', actions: 'smash' },
        fire: { guard: 'allowed', actions: 'fire' },
        give: { guard: 'allowed', actions: 'give' },
        claim: { guard: 'allowed', actions: 'claim', target: 'cleanup' },
      },
      initial: 'drawn',
      states: {
        drawn: {
          meta: waiting({ expects: REFUSALS.posting, moves: announcements, waitsFor: ({ poster }) => [poster] }),
          on: { done: { guard: 'allowed', actions: 'finishPost', target: '#barrel.whoPosts' } },
        },
        free: {
          meta: waiting({
            expects: REFUSALS.allPosting,
            moves: announcements,
            waitsFor: ({ players }) => seatsWhere(players, week.isToPost),
          }),
          on: { done: { guard: 'allowed', actions: 'finishPost', target: '#barrel.whoPosts' } },
        },
        desk: {
          meta: waiting({ expects: REFUSALS.desk, moves: deskMoves, outOfTurn: true }),
          on: {
            join: { guard: 'absent', actions: 'join' },
            adjust: { guard: 'adjustable', actions: 'adjust' },
            week: { guard: 'byChance', actions: 'endWeek', target: '#barrel.weekOver' },
          },
        },
      },
    },
    weekOver: { always: [{ guard: 'clockRuns', target: 'rolling' }, { target: 'newWeek' }] },
    rolling: {
      meta: waiting({ expects: REFUSALS.rolling, chance: 'clock', moves: rolls }),
      on: {
        roll: [
          { guard: 'timeIsUp', actions: 'rollClock', target: 'over' },
          { guard: 'byChance', actions: 'rollClock', target: 'newWeek' },
        ],
      },
    },
    cleanup: { always: { actions: 'cleanUp', target: 'over' } },
    over: { type: 'final' },
  },
});
