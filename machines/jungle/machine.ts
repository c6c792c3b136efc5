import { setup } from 'xstate';
import { chartParts, type Rule as CoreRule, type Seated } from '../core/chart.js';
import type { Given } from '../core/options.js';
import { resolveOptions } from '../core/resolve-options.js';
import type { Effect } from './effects.js';
import { notation, type Move, type MoveOf } from './notation.js';
import { optionRules, type Options } from './options.js';
import { copy, start, type Position } from './position.js';
import * as allies from './rules/allies.js';
import * as cards from './rules/cards.js';
import * as fight from './rules/fight.js';
import * as foraging from './rules/foraging.js';
import { listBeetleChoices, listLastCall, listMoving } from './rules/listing.js';
import * as opening from './rules/opening.js';
import { allFinished, checkChance, checkTurn, finish, listRolls, theMover } from './rules/turns.js';
import type { Rule } from './rules/types.js';
import * as walking from './rules/walking.js';
import { REFUSALS } from './refusals.js';

const parts = chartParts<Position, Move, Effect>({ notation, copy, seats: ({ monkeys }) => monkeys.length });
const { allow, when, waiting } = parts;

/** Every rule that reads its seat is guarded by a check that admits only a player, hence the cast. */
const step = <Type extends Move['type']>(rule: Rule<Type>): ReturnType<typeof parts.step> =>
  parts.step(rule as CoreRule<Position, MoveOf<Type>, Effect>);

export const machine = setup({
  types: {} as { context: Position; events: Seated<Move>; input: Given<Options> | undefined; emitted: Effect },
  guards: {
    isChance: allow(checkChance),
    isMover: allow(checkTurn),
    isBeetlePlayer: allow(allies.checkBeetlePlayer),
    mayStart: allow(opening.checkStart),
    mayDraw: allow(cards.checkCard),
    mayGo: allow(walking.checkGo),
    maySwing: allow(walking.checkSpider),
    mayTake: allow(foraging.checkTake),
    mayEat: allow(allies.checkEat),
    mayGroom: allow(foraging.checkGroom),
    mayOpen: allow(foraging.checkOpen),
    mayHowl: allow(allies.checkHowler),
    mayGatherNuts: allow(allies.checkSquirrel),
    maySteal: allow(allies.checkCapuchin),
    maySendBeetle: allow(allies.checkBeetle),
    maySayReady: allow(allies.checkReady),
    mayBid: allow(fight.checkBid),
    isSetUp: when(opening.isSetUp),
    orderSettled: when(opening.orderSettled),
    allFinished: when(allFinished),
    lastCardPlayed: when(cards.lastCardPlayed),
    beetleGone: when(({ beetle }) => !beetle),
    allReady: when(({ monkeys }) => monkeys.every(({ ready }) => ready)),
    allBid: when((position) => !fight.yetToBid(position).length),
    allRolled: when(({ dice, fighters }) => dice === fighters.length),
    roundsLeft: when(({ round, options }) => round < options.fightRounds),
    firstPlaceTied: when((position) => fight.leaders(position).length > 1),
  },
  actions: {
    setUp: step(opening.setUp),
    rollOff: step(opening.rollOff),
    place: step(opening.place),
    draw: step(cards.draw),
    lay: step(cards.lay),
    go: step(walking.go),
    swing: step(walking.swing),
    take: step(foraging.take),
    eat: step(foraging.eat),
    groom: step(foraging.groom),
    open: step(foraging.open),
    settleChest: step(foraging.settleChest),
    finish: step(finish),
    howl: step(allies.howl),
    gatherNuts: step(allies.gatherNuts),
    steal: step(allies.steal),
    sendBeetle: step(allies.sendBeetle),
    pushBeetle: step(allies.pushBeetle),
    stopBeetle: step(allies.stopBeetle),
    callLast: step(allies.callLast),
    sayReady: step(allies.sayReady),
    beginFight: step(fight.beginFight),
    bid: step(fight.bid),
    showBids: step(fight.showBids),
    addDie: step(fight.addDie),
    score: step(fight.score),
    nextRound: step(fight.nextRound),
    fightAgain: step(fight.fightAgain),
    crown: step(fight.crown),
  },
}).createMachine({
  id: 'jungle',
  context: ({ input }) => start(resolveOptions(optionRules, input)),
  initial: 'start',
  states: {
    start: {
      initial: 'rollOff',
      states: {
        rollOff: {
          meta: waiting({ expects: REFUSALS.rollingOff, chance: 'roll-off', moves: listRolls }),
          on: { roll: { guard: 'isChance', actions: 'rollOff' } },
          always: [
            { guard: 'isSetUp', actions: 'setUp', target: '#jungle.card.moving' },
            { guard: 'orderSettled', target: 'placing' },
          ],
        },
        placing: {
          meta: waiting({
            expects: REFUSALS.placing,
            waitsFor: theMover,
            moves: opening.listStarts,
          }),
          on: { start: { guard: 'mayStart', actions: 'place' } },
          always: { guard: 'allFinished', target: '#jungle.card' },
        },
      },
    },
    card: {
      initial: 'drawing',
      states: {
        drawing: {
          meta: waiting({ expects: REFUSALS.drawing, chance: 'card', moves: cards.listCards }),
          on: { card: { guard: 'mayDraw', actions: 'draw', target: 'laying' } },
        },
        laying: {
          meta: waiting({ expects: REFUSALS.laying, waitsFor: theMover, moves: cards.listRotations }),
          on: { rotate: { guard: 'isMover', actions: 'lay', target: 'moving' } },
        },
        moving: {
          meta: waiting({ expects: REFUSALS.moving, waitsFor: theMover, outOfTurn: true, moves: listMoving }),
          on: {
            go: { guard: 'mayGo', actions: 'go' },
            take: { guard: 'mayTake', actions: 'take' },
            eat: { guard: 'mayEat', actions: 'eat' },
            groom: { guard: 'mayGroom', actions: 'groom' },
            open: { guard: 'mayOpen', actions: 'open', target: 'chest' },
            spider: { guard: 'maySwing', actions: 'swing' },
            howler: { guard: 'mayHowl', actions: 'howl' },
            squirrel: { guard: 'mayGatherNuts', actions: 'gatherNuts' },
            capuchin: { guard: 'maySteal', actions: 'steal' },
            beetle: { guard: 'maySendBeetle', actions: 'sendBeetle', target: '#jungle.beetle' },
            done: { guard: 'isMover', actions: 'finish' },
          },
          always: { guard: 'allFinished', target: 'finished' },
        },
        chest: {
          meta: waiting({ expects: REFUSALS.chest, chance: 'chest', moves: listRolls }),
          on: { roll: { guard: 'isChance', actions: 'settleChest', target: 'moving' } },
        },
        finished: {
          always: [{ guard: 'lastCardPlayed', actions: 'callLast', target: '#jungle.lastCall' }, { target: 'drawing' }],
        },
      },
    },
    beetle: {
      initial: 'choosing',
      states: {
        choosing: {
          meta: waiting({
            expects: REFUSALS.beetle,
            waitsFor: ({ beetle }) => [beetle!.seat],
            moves: listBeetleChoices,
          }),
          on: {
            push: { guard: 'isBeetlePlayer', target: 'rolling' },
            stop: { guard: 'isBeetlePlayer', actions: 'stopBeetle' },
          },
          always: { guard: 'beetleGone', target: 'gone' },
        },
        rolling: {
          meta: waiting({ expects: REFUSALS.push, chance: 'beetle', moves: listRolls }),
          on: { roll: { guard: 'isChance', actions: 'pushBeetle', target: 'choosing' } },
        },
        gone: { always: [{ guard: 'allFinished', target: '#jungle.lastCall' }, { target: '#jungle.card.moving' }] },
      },
    },
    lastCall: {
      meta: waiting({
        expects: REFUSALS.lastCall,
        waitsFor: allies.notReady,
        moves: listLastCall,
      }),
      on: {
        eat: { guard: 'mayEat', actions: 'eat' },
        capuchin: { guard: 'maySteal', actions: 'steal' },
        beetle: { guard: 'maySendBeetle', actions: 'sendBeetle', target: 'beetle' },
        ready: { guard: 'maySayReady', actions: 'sayReady' },
      },
      always: { guard: 'allReady', actions: 'beginFight', target: 'fight' },
    },
    fight: {
      initial: 'bidding',
      states: {
        bidding: {
          meta: waiting({ expects: REFUSALS.bidding, secret: true, waitsFor: fight.yetToBid, moves: fight.listBids }),
          on: { bid: { guard: 'mayBid', actions: 'bid' } },
          always: { guard: 'allBid', actions: 'showBids', target: 'rolling' },
        },
        rolling: {
          meta: waiting({ expects: REFUSALS.scoring, chance: 'fight', moves: listRolls }),
          on: { roll: { guard: 'isChance', actions: 'addDie' } },
          always: { guard: 'allRolled', actions: 'score', target: 'scored' },
        },
        scored: {
          always: [
            { guard: 'roundsLeft', actions: 'nextRound', target: 'bidding' },
            { guard: 'firstPlaceTied', actions: 'fightAgain', target: 'bidding' },
            { actions: 'crown', target: '#jungle.over' },
          ],
        },
      },
    },
    over: { type: 'final' },
  },
});
