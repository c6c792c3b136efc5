// The least game of cards: two each from four, a choice that needs no card, and two tricks in which colour is followed.
import { defineGame, Notation, oneOf, refuse } from 'monkey-games/kit';

const DECK = ['r1', 'r2', 'b1', 'b2'];
const card = ['card', oneOf(DECK, {}, 'a card such as r1')];

export const DEAL = 'Game: tricks Dice: deal r1; deal b1; deal r2; deal b2';
export const GAME = `${DEAL} P1: ready P2: ready P1: play r1 P2: play r2; play b2 P1: play b1`;

const unseen = (...piles) => DECK.filter((one) => !piles.flat().includes(one));

function playable({ hands, led }, seat) {
  const following = hands[seat].filter((one) => one[0] === led?.[0]);
  return following.length ? following : hands[seat];
}

export const tricks = defineGame({
  id: 'tricks',
  title: 'Tricks',
  notation: new Notation([['deal', card], ['ready'], ['resolute'], ['play', card]]),
  start: () => ({ hands: [[], []], gone: [], turn: 0, led: null, won: [0, 0] }),
  chart: {
    initial: 'dealing',
    states: {
      dealing: {
        meta: {
          secret: true,
          chance: 'card',
          moves: ({ hands }) => unseen(...hands).map((card) => ({ type: 'deal', card })),
        },
        on: { deal: { actions: 'deal' } },
        always: { guard: 'dealt', target: 'greeting' },
      },
      greeting: {
        meta: { waitsFor: ({ turn }) => [turn], moves: () => [{ type: 'ready' }, { type: 'resolute' }] },
        on: { ready: { actions: 'pass', target: 'greeted' }, resolute: { actions: 'pass', target: 'greeted' } },
      },
      greeted: { always: [{ guard: 'firstToAct', target: 'playing' }, { target: 'greeting' }] },
      playing: {
        meta: {
          waitsFor: ({ turn }) => [turn],
          moves: (position, seat) => playable(position, seat).map((card) => ({ type: 'play', card })),
        },
        on: { play: { guard: 'play', actions: 'play' } },
        always: { guard: 'done', target: 'over' },
      },
      over: { type: 'final' },
    },
    checks: {
      play(position, { card }, seat) {
        if (seat !== position.turn) return refuse('not-your-turn', 'Wait.');
        if (!playable(position, seat).includes(card)) return refuse('not-allowed', 'Follow the colour.');
      },
    },
    conditions: {
      dealt: ({ hands }) => hands[1].length === 2,
      firstToAct: ({ turn }) => turn === 0,
      done: ({ gone }) => gone.length === DECK.length,
    },
    rules: {
      deal: ({ hands }, { card }) => hands.find((hand) => hand.length < 2).push(card),
      pass: (position) => (position.turn = 1 - position.turn),
      play(position, { card }, seat, note) {
        const { hands, gone, led, won } = position;
        gone.push(...hands[seat].splice(hands[seat].indexOf(card), 1));
        position.led = led ? null : card;
        position.turn = led && card[0] === led[0] && card > led ? seat : 1 - seat;
        if (!led) return;
        won[position.turn]++;
        note?.({ type: 'trick', seat: position.turn });
      },
    },
  },
  result: ({ won }) => ({ winners: [0, 1].filter((seat) => won[seat] === 2), reason: 'tricks' }),
  view: ({ hands, gone, turn, led, won }, seat) => ({ hand: hands[seat] ?? [], gone, turn, led, won }),
  guess({ hand, gone, turn, led, won }, seat) {
    const hands = [hand, unseen(hand, gone)];
    return { hands: seat ? hands.reverse() : hands, gone, turn, led, won };
  },
});
