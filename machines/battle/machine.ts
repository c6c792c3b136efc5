import type { Chart, State } from '../core/chart.js';
import type { Effect } from './effects.js';
import type { Move } from './notation.js';
import type { Position } from './position.js';
import { attack, attacks, checkAttack, checkRoll, counterAttack, endFight, roll, rolls } from './rules/attack.js';
import { checkTurn } from './rules/checks.js';
import { checkDeploying, checkSwap, deployments, standReady, stillDeploying, swap } from './rules/deploy.js';
import { checkMove, march, marches } from './rules/move.js';
import { checkHeal, checkSpawn, heal, replenishments, spawn } from './rules/replenish.js';
import { automaticRetreat, checkRetreat, retreat, retreater, retreats } from './rules/retreat.js';
import { checkThrow, showHands, skipThrow, stillToThrow, throwHand, throws } from './rules/throw.js';
import { bananaWinners, countBanana, leaders, nextRound, pass, passTurn, survivors, win } from './rules/turn.js';
import { REFUSALS } from './refusals.js';

type Phase = State<Position, Move>;

const sideInTurn = ({ turn }: Position): number[] => [turn];

const movePhase = (next: string): Phase => ({
  meta: { expects: REFUSALS.moving, moves: marches, waitsFor: sideInTurn },
  on: {
    move: { guard: 'mayMove', actions: 'move' },
    done: { guard: 'inTurn', actions: 'endMoves', target: next },
  },
});

const attackPhase = (next: string): Phase => ({
  initial: 'choosing',
  states: {
    choosing: {
      meta: { expects: REFUSALS.attacking, moves: attacks, waitsFor: sideInTurn },
      on: {
        attack: { guard: 'mayAttack', actions: 'attack', target: 'rolling' },
        done: { guard: 'inTurn', actions: 'endAttacks', target: `#battle.${next}` },
      },
    },
    rolling: {
      meta: { expects: REFUSALS.rolling, moves: rolls, chance: 'fight' },
      on: { roll: { guard: 'mayRoll', actions: 'roll', target: 'rolled' } },
    },
    rolled: {
      always: [
        { guard: 'counterOffensive', actions: 'counterAttack', target: 'rolling' },
        { guard: 'mustRetreat', target: 'retreating' },
        { guard: 'sideEliminated', actions: 'winByElimination', target: '#battle.over' },
        { actions: 'endFight', target: 'choosing' },
      ],
    },
    retreating: {
      meta: {
        expects: REFUSALS.retreating,
        moves: retreats,
        waitsFor: (position) => [retreater(position)],
        automatic: automaticRetreat,
      },
      on: { retreat: { guard: 'mayRetreat', actions: ['retreat', 'endFight'], target: 'choosing' } },
    },
  },
});

const replenishPhase = (next: string): Phase => ({
  meta: { expects: REFUSALS.replenishing, moves: replenishments, waitsFor: sideInTurn },
  always: { guard: 'firstRound', actions: 'countBanana', target: next },
  on: {
    heal: { guard: 'mayHeal', actions: ['heal', 'countBanana'], target: next },
    spawn: { guard: 'maySpawn', actions: ['spawn', 'countBanana'], target: next },
    done: { guard: 'inTurn', actions: ['forgoReplenishment', 'countBanana'], target: next },
  },
});

export const chart: Chart<Position, Move, Effect> = {
  checks: {
    maySwap: checkSwap,
    deploying: checkDeploying,
    mayThrow: checkThrow,
    mayMove: checkMove,
    mayAttack: checkAttack,
    mayRoll: checkRoll,
    mayRetreat: checkRetreat,
    mayHeal: checkHeal,
    maySpawn: checkSpawn,
    inTurn: (position, _, seat) => checkTurn(position, seat),
  },
  conditions: {
    bothReady: ({ ready }) => ready.every(Boolean),
    openerNamed: ({ options }) => options.opener !== 'thrown',
    bothThrown: ({ hands }) => hands.every(Boolean),
    tied: ({ winner }) => winner === null,
    counterOffensive: ({ fight }) => fight?.outcome === 'CE',
    mustRetreat: ({ retreat }) => retreat !== null,
    firstRound: ({ round }) => round === 1,
    lastRound: ({ round, options }) => round === options.rounds,
    sideEliminated: (position) => survivors(position).length < 2,
    bananaHeld: (position) => bananaWinners(position).length > 0,
  },
  rules: {
    swap,
    standReady,
    throwHand,
    showHands,
    skipThrow,
    move: march,
    attack,
    roll,
    counterAttack,
    retreat,
    endFight,
    heal,
    spawn,
    endMoves: pass('move'),
    endAttacks: pass('attack'),
    forgoReplenishment: pass('replenish'),
    countBanana,
    passTurn,
    nextRound,
    winByElimination: win('elimination', survivors),
    winByBanana: win('banana', bananaWinners),
    winOnTime: win('time', leaders),
  },
  initial: 'deploying',
  states: {
    deploying: {
      meta: { expects: REFUSALS.deploying, moves: deployments, waitsFor: stillDeploying },
      on: {
        swap: { guard: 'maySwap', actions: 'swap' },
        done: { guard: 'deploying', actions: 'standReady' },
      },
      always: { guard: 'bothReady', target: 'deployed' },
    },
    deployed: {
      always: [{ guard: 'openerNamed', actions: 'skipThrow', target: 'winnerMoves' }, { target: 'throwing' }],
    },
    throwing: {
      meta: {
        expects: REFUSALS.throwing,
        moves: throws,
        waitsFor: stillToThrow,
        secret: true,
      },
      on: { throw: { guard: 'mayThrow', actions: 'throwHand' } },
      always: { guard: 'bothThrown', actions: 'showHands', target: 'thrown' },
    },
    thrown: { always: [{ guard: 'tied', target: 'throwing' }, { target: 'winnerMoves' }] },

    winnerMoves: movePhase('winnerAttacks'),
    winnerAttacks: attackPhase('winnerReplenishes'),
    winnerReplenishes: replenishPhase('turnOver'),
    turnOver: {
      always: [
        { guard: 'bananaHeld', actions: 'winByBanana', target: 'over' },
        { actions: 'passTurn', target: 'loserMoves' },
      ],
    },

    loserMoves: movePhase('loserAttacks'),
    loserAttacks: attackPhase('loserReplenishes'),
    loserReplenishes: replenishPhase('roundOver'),
    roundOver: {
      always: [
        { guard: 'bananaHeld', actions: 'winByBanana', target: 'over' },
        { guard: 'lastRound', actions: 'winOnTime', target: 'over' },
        { actions: ['passTurn', 'nextRound'], target: 'throwing' },
      ],
    },

    over: { type: 'final' },
  },
};
