import { setup } from 'xstate';
import { chartParts, type Seated } from '../core/chart.js';
import type { Given } from '../core/options.js';
import { resolveOptions } from '../core/resolve-options.js';
import type { Effect } from './effects.js';
import { notation, type Move } from './notation.js';
import { optionRules, type Options } from './options.js';
import { copy, start, type Position } from './position.js';
import { attack, attacks, checkAttack, checkRoll, counterAttack, endFight, roll, rolls } from './rules/attack.js';
import { checkTurn } from './rules/checks.js';
import { checkDeploying, checkSwap, deployments, standReady, stillDeploying, swap } from './rules/deploy.js';
import { checkMove, march, marches } from './rules/move.js';
import { checkHeal, checkSpawn, heal, replenishments, spawn } from './rules/replenish.js';
import { automaticRetreat, checkRetreat, retreat, retreater, retreats } from './rules/retreat.js';
import { checkThrow, showHands, skipThrow, stillToThrow, throwHand, throws } from './rules/throw.js';
import { bananaWinners, countBanana, leaders, nextRound, pass, passTurn, survivors, win } from './rules/turn.js';
import { REFUSALS } from './refusals.js';

const { allow, when, step, waiting } = chartParts<Position, Move, Effect>({ notation, copy, seats: () => 2 });

const chart = setup({
  types: {} as { context: Position; events: Seated<Move>; emitted: Effect; input: Given<Options> | undefined },
  guards: {
    maySwap: allow(checkSwap),
    deploying: allow(checkDeploying),
    mayThrow: allow(checkThrow),
    mayMove: allow(checkMove),
    mayAttack: allow(checkAttack),
    mayRoll: allow(checkRoll),
    mayRetreat: allow(checkRetreat),
    mayHeal: allow(checkHeal),
    maySpawn: allow(checkSpawn),
    inTurn: allow((position, _, seat) => checkTurn(position, seat)),
    bothReady: when(({ ready }) => ready.every(Boolean)),
    openerNamed: when(({ options }) => options.opener !== 'thrown'),
    bothThrown: when(({ hands }) => hands.every(Boolean)),
    tied: when(({ winner }) => winner === null),
    counterOffensive: when(({ fight }) => fight?.outcome === 'CE'),
    mustRetreat: when(({ retreat }) => retreat !== null),
    firstRound: when(({ round }) => round === 1),
    lastRound: when(({ round, options }) => round === options.rounds),
    sideEliminated: when((position) => survivors(position).length < 2),
    bananaHeld: when((position) => bananaWinners(position).length > 0),
  },
  actions: {
    swap: step(swap),
    standReady: step(standReady),
    throwHand: step(throwHand),
    showHands: step(showHands),
    skipThrow: step(skipThrow),
    move: step(march),
    attack: step(attack),
    roll: step(roll),
    counterAttack: step(counterAttack),
    retreat: step(retreat),
    endFight: step(endFight),
    heal: step(heal),
    spawn: step(spawn),
    endMoves: step(pass('move')),
    endAttacks: step(pass('attack')),
    forgoReplenishment: step(pass('replenish')),
    countBanana: step(countBanana),
    passTurn: step(passTurn),
    nextRound: step(nextRound),
    winByElimination: step(win('elimination', survivors)),
    winByBanana: step(win('banana', bananaWinners)),
    winOnTime: step(win('time', leaders)),
  },
});

type Phase = Parameters<typeof chart.createStateConfig>[0];

const sideInTurn = ({ turn }: Position): number[] => [turn];

const movePhase = (next: string): Phase => ({
  meta: waiting({ expects: REFUSALS.moving, moves: marches, waitsFor: sideInTurn }),
  on: {
    move: { guard: 'mayMove', actions: 'move' },
    done: { guard: 'inTurn', actions: 'endMoves', target: next },
  },
});

const attackPhase = (next: string): Phase => ({
  initial: 'choosing',
  states: {
    choosing: {
      meta: waiting({ expects: REFUSALS.attacking, moves: attacks, waitsFor: sideInTurn }),
      on: {
        attack: { guard: 'mayAttack', actions: 'attack', target: 'rolling' },
        done: { guard: 'inTurn', actions: 'endAttacks', target: `#battle.${next}` },
      },
    },
    rolling: {
      meta: waiting({ expects: REFUSALS.rolling, moves: rolls, chance: 'fight' }),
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
      meta: waiting({
        expects: REFUSALS.retreating,
        moves: retreats,
        waitsFor: (position) => [retreater(position)],
        automatic: automaticRetreat,
      }),
      on: { retreat: { guard: 'mayRetreat', actions: ['retreat', 'endFight'], target: 'choosing' } },
    },
  },
});

const replenishPhase = (next: string): Phase => ({
  meta: waiting({ expects: REFUSALS.replenishing, moves: replenishments, waitsFor: sideInTurn }),
  always: { guard: 'firstRound', actions: 'countBanana', target: next },
  on: {
    heal: { guard: 'mayHeal', actions: ['heal', 'countBanana'], target: next },
    spawn: { guard: 'maySpawn', actions: ['spawn', 'countBanana'], target: next },
    done: { guard: 'inTurn', actions: ['forgoReplenishment', 'countBanana'], target: next },
  },
});

export const machine = chart.createMachine({
  id: 'battle',
  context: ({ input }) => start(resolveOptions(optionRules, input)),
  initial: 'deploying',
  states: {
    deploying: {
      meta: waiting({ expects: REFUSALS.deploying, moves: deployments, waitsFor: stillDeploying }),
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
      meta: waiting({
        expects: REFUSALS.throwing,
        moves: throws,
        waitsFor: stillToThrow,
        secret: true,
      }),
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
});
