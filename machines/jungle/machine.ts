import type { Chart } from '../core/chart.js';
import type { Effect } from './effects.js';
import type { Move } from './notation.js';
import type { Position } from './position.js';
import * as allies from './rules/allies.js';
import * as cards from './rules/cards.js';
import * as fight from './rules/fight.js';
import * as foraging from './rules/foraging.js';
import { listBeetleChoices, listLastCall, listMoving } from './rules/listing.js';
import * as opening from './rules/opening.js';
import { allFinished, checkChance, checkTurn, finish, listRolls, theMover } from './rules/turns.js';
import * as walking from './rules/walking.js';
import { REFUSALS } from './refusals.js';

export const chart: Chart<Position, Move, Effect> = {
  checks: {
    isChance: checkChance,
    isMover: checkTurn,
    isBeetlePlayer: allies.checkBeetlePlayer,
    mayStart: opening.checkStart,
    mayDraw: cards.checkCard,
    mayGo: walking.checkGo,
    maySwing: walking.checkSpider,
    mayTake: foraging.checkTake,
    mayEat: allies.checkEat,
    mayGroom: foraging.checkGroom,
    mayOpen: foraging.checkOpen,
    mayHowl: allies.checkHowler,
    mayGatherNuts: allies.checkSquirrel,
    maySteal: allies.checkCapuchin,
    maySendBeetle: allies.checkBeetle,
    maySayReady: allies.checkReady,
    mayBid: fight.checkBid,
  },
  conditions: {
    isSetUp: opening.isSetUp,
    orderSettled: opening.orderSettled,
    allFinished,
    lastCardPlayed: cards.lastCardPlayed,
    beetleGone: ({ beetle }) => !beetle,
    allReady: ({ monkeys }) => monkeys.every(({ ready }) => ready),
    allBid: (position) => !fight.yetToBid(position).length,
    allRolled: ({ dice, fighters }) => dice === fighters.length,
    roundsLeft: ({ round, options }) => round < options.fightRounds,
    firstPlaceTied: (position) => fight.leaders(position).length > 1,
  },
  rules: {
    setUp: opening.setUp,
    rollOff: opening.rollOff,
    place: opening.place,
    draw: cards.draw,
    lay: cards.lay,
    go: walking.go,
    swing: walking.swing,
    take: foraging.take,
    eat: foraging.eat,
    groom: foraging.groom,
    open: foraging.open,
    settleChest: foraging.settleChest,
    finish,
    howl: allies.howl,
    gatherNuts: allies.gatherNuts,
    steal: allies.steal,
    sendBeetle: allies.sendBeetle,
    pushBeetle: allies.pushBeetle,
    stopBeetle: allies.stopBeetle,
    callLast: allies.callLast,
    sayReady: allies.sayReady,
    beginFight: fight.beginFight,
    bid: fight.bid,
    showBids: fight.showBids,
    addDie: fight.addDie,
    score: fight.score,
    nextRound: fight.nextRound,
    fightAgain: fight.fightAgain,
    crown: fight.crown,
  },
  initial: 'start',
  states: {
    start: {
      initial: 'rollOff',
      states: {
        rollOff: {
          meta: { expects: REFUSALS.rollingOff, chance: 'roll-off', moves: listRolls },
          on: { roll: { guard: 'isChance', actions: 'rollOff' } },
          always: [
            { guard: 'isSetUp', actions: 'setUp', target: '#jungle.card.moving' },
            { guard: 'orderSettled', target: 'placing' },
          ],
        },
        placing: {
          meta: {
            expects: REFUSALS.placing,
            waitsFor: theMover,
            moves: opening.listStarts,
          },
          on: { start: { guard: 'mayStart', actions: 'place' } },
          always: { guard: 'allFinished', target: '#jungle.card' },
        },
      },
    },
    card: {
      initial: 'drawing',
      states: {
        drawing: {
          meta: { expects: REFUSALS.drawing, chance: 'card', moves: cards.listCards },
          on: { card: { guard: 'mayDraw', actions: 'draw', target: 'laying' } },
        },
        laying: {
          meta: { expects: REFUSALS.laying, waitsFor: theMover, moves: cards.listRotations },
          on: { rotate: { guard: 'isMover', actions: 'lay', target: 'moving' } },
        },
        moving: {
          meta: { expects: REFUSALS.moving, waitsFor: theMover, outOfTurn: true, moves: listMoving },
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
          meta: { expects: REFUSALS.chest, chance: 'chest', moves: listRolls },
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
          meta: {
            expects: REFUSALS.beetle,
            waitsFor: ({ beetle }) => [beetle!.seat],
            moves: listBeetleChoices,
          },
          on: {
            push: { guard: 'isBeetlePlayer', target: 'rolling' },
            stop: { guard: 'isBeetlePlayer', actions: 'stopBeetle' },
          },
          always: { guard: 'beetleGone', target: 'gone' },
        },
        rolling: {
          meta: { expects: REFUSALS.push, chance: 'beetle', moves: listRolls },
          on: { roll: { guard: 'isChance', actions: 'pushBeetle', target: 'choosing' } },
        },
        gone: { always: [{ guard: 'allFinished', target: '#jungle.lastCall' }, { target: '#jungle.card.moving' }] },
      },
    },
    lastCall: {
      meta: {
        expects: REFUSALS.lastCall,
        waitsFor: allies.notReady,
        moves: listLastCall,
      },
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
          meta: { expects: REFUSALS.bidding, secret: true, waitsFor: fight.yetToBid, moves: fight.listBids },
          on: { bid: { guard: 'mayBid', actions: 'bid' } },
          always: { guard: 'allBid', actions: 'showBids', target: 'rolling' },
        },
        rolling: {
          meta: { expects: REFUSALS.scoring, chance: 'fight', moves: listRolls },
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
};
