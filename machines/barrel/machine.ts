import type { Chart, Check } from '../core/chart.js';
import type { Effect } from './effects.js';
import type { Move, MoveOf } from './notation.js';
import { NOBODY, seatsWhere, type Position } from './position.js';
import { FOR_CHANCE } from './refusals.js';
import { add, buy, claim, cull, fire, give, invade, smash } from './rules/announcements.js';
import { checkAdjust, checkAnnouncement, checkChance, checkJoin, checkNext } from './rules/checks.js';
import { announcements, deskMoves, draws, rolls } from './rules/legal-moves.js';
import * as week from './rules/week.js';
import { REFUSALS } from './refusals.js';

const checkLastRoll: Check<Position, MoveOf<'roll'>> = (position, move, seat) =>
  week.endsTime(move) ? checkChance(position, move, seat) : FOR_CHANCE;

export const chart: Chart<Position, Move, Effect> = {
  checks: {
    allowed: checkAnnouncement,
    byChance: checkChance,
    stillToPost: checkNext,
    timeIsUp: checkLastRoll,
    absent: checkJoin,
    adjustable: checkAdjust,
  },
  conditions: {
    isSetUp: week.isSetUp,
    posterNamed: ({ poster }) => poster !== NOBODY,
    atDesk: ({ options }) => options.desk,
    postingIsFree: ({ options }) => options.posting === 'free',
    allPosted: week.allPosted,
    clockRuns: week.clockRuns,
  },
  rules: {
    beginWeek: (position, _, __, note) => week.beginWeek(position, note),
    setUp: week.setUp,
    callPoster: week.callPoster,
    buy,
    smash,
    add,
    cull,
    invade,
    fire,
    give,
    claim,
    finishPost: week.finishPost,
    join: week.join,
    adjust: week.adjust,
    endWeek: week.endWeek,
    rollClock: week.rollClock,
    cleanUp: week.cleanUp,
  },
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
      meta: { expects: REFUSALS.drawing, chance: 'poster', moves: draws },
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
          meta: { expects: REFUSALS.posting, moves: announcements, waitsFor: ({ poster }) => [poster] },
          on: { done: { guard: 'allowed', actions: 'finishPost', target: '#barrel.whoPosts' } },
        },
        free: {
          meta: {
            expects: REFUSALS.allPosting,
            moves: announcements,
            waitsFor: ({ players }) => seatsWhere(players, week.isToPost),
          },
          on: { done: { guard: 'allowed', actions: 'finishPost', target: '#barrel.whoPosts' } },
        },
        desk: {
          meta: { expects: REFUSALS.desk, moves: deskMoves, outOfTurn: true },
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
      meta: { expects: REFUSALS.rolling, chance: 'clock', moves: rolls },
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
};
