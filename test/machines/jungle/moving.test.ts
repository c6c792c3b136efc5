import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { card, onCards, table } from './table.js';

const rolls = (...dice) => `Dice: ${dice.map((die) => `roll ${die}`).join('; ')}`;

describe('the start', () => {
  it('orders the seats by the sum of two dice', () => {
    const { match } = table({ players: 3 }).play(rolls(6, 1, 4, 4, 5, 6));
    assert.deepEqual(match.view().order, [2, 1, 0]);
  });

  it('settles the highest tied group first, and to the end, before the next', () => {
    const game = table({ players: 4 }).play(rolls(1, 1, 5, 5, 1, 1, 4, 6), rolls(2, 2, 3, 1), rolls(1, 1, 1, 2));
    game.waitsFor('chance').play(rolls(6, 6, 6, 5));
    assert.deepEqual(game.match.view().order, [3, 1, 0, 2]);
  });

  it('puts each monkey on a free tree, in roll order, and nobody moves on the starter', () => {
    const game = table()
      .play(rolls(1, 1, 2, 2))
      .has(1, { square: null, stamina: 7 });
    game.refuses('P1: start a1', 'not-your-turn').refuses('P2: start c3', 'bad-target').play('P2: start f1');
    game.refuses('P1: start f1', 'no-room').refuses('P2: go e1', 'not-now').play('P1: start a6').waitsFor('chance');
  });
});

describe('each card', () => {
  it('is drawn by the next seat in roll order, who moves first', () => {
    const game = onCards([card(), card(), card(), card()], { players: 3 }).nextCard();
    game.waitsFor(1).play('P2: done').waitsFor(2).play('P3: done').waitsFor(0).nextCard().nextCard().waitsFor(0);
  });

  it('is drawn once, from those in the deck', () => {
    const game = onCards([card(), card()]).play('P1: done', 'P2: done');
    game.refuses('Dice: card 1', 'already-done').refuses('Dice: card 3', 'bad-target');
    game.refuses('P2: card 2', 'not-your-turn');
    assert.deepEqual(game.match.legalMoves('chance'), [{ type: 'card', card: 2 }]);
  });

  it('shows unturned until it is laid, and only then changes stamina', () => {
    const game = onCards([card(), card('SB')]).play('P1: go a2 a1; done', 'P2: done', 'Dice: card 2');
    assert.equal(game.match.view(0).card[0], 'SB....');
    game.has(0, { stamina: 5 }).play('P2: rotate 270').has(0, { stamina: 7, square: 'a1' });
    assert.deepEqual(game.match.view().card.slice(4), ['B.....', 'S.....']);
  });

  it('costs 3 to land on a predator, and neither costs nor collects anything to land in a tree', () => {
    const game = onCards([card('B', '', '', '', '', '....JJ')]);
    game.has(0, { stamina: 7, items: [], poo: 0 }).has(1, { stamina: 4 }).play('P1: take');
  });

  it('ends the foraging after as many cards as the options say', () => {
    const { match } = onCards([card(), card()], { cards: 1 }).play('P1: done', 'P2: done');
    assert.equal(match.view().phase, 'lastCall');
  });
});

describe('a step', () => {
  it('costs 1 on the ground and 2 into a tree, from another tree too', () => {
    const game = onCards([card('T', 'TB')])
      .play('P1: go a2 b2')
      .has(0, { stamina: 3 });
    game.play('P1: go c2 c1').refuses('P1: go d2', 'out-of-reach').play('P1: go b1').has(0, { stamina: 0 });
    game.refuses('P1: go c1', 'cannot-afford');
  });

  it('does not wrap round the edge, and may end on another monkey', () => {
    const game = onCards([card()], { players: 3 }).play('P1: go b1 c1 d1 e1 f1').has(0, { square: 'f1' });
    game.refuses('P1: go a2', 'out-of-reach');
  });

  it('is bitten each time onto a predator, but not along one jaguar', () => {
    const game = onCards([card('.J', '.J')], { stamina: 20 })
      .play('P1: go b1 b2 b1')
      .has(0, { stamina: 14 });
    game.play('P1: go c1 b1').has(0, { stamina: 9 });
  });

  it('needs only its own cost, however much the bite is', () => {
    onCards([card('.S')], { stamina: 2 })
      .play('P1: go b1')
      .has(0, { stamina: 0, square: 'b1' });
  });

  it('follows the options for every cost', () => {
    const game = onCards([card('..S')], { stamina: 30, groundCost: 4, treeCost: 5, predatorCost: 10 });
    game.play('P1: go b1 c1').has(0, { stamina: 11 });
  });
});

describe('foraging', () => {
  it('gives each food its stamina and poo, and poo even when full', () => {
    const game = onCards([card('RW', 'NL', 'B')], { stamina: 20 }).play(
      'P1: take; go b1; take; go c1 d1 e1 f1 f2 e2 d2 c2 b2',
    );
    game
      .has(0, { stamina: 10 })
      .play('P1: eat')
      .has(0, { stamina: 15, poo: 3, items: ['rock'] });
    game.play('P1: go a2; eat').has(0, { stamina: 18, poo: 5 }).play('P1: go a3; eat').has(0, { stamina: 19, poo: 6 });
    onCards([card('B')])
      .play('P1: eat')
      .has(0, { stamina: 7, poo: 1 });
  });

  it('reads food from the table of foods', () => {
    const game = onCards([card('.B')], { foods: { banana: { poo: 9, stamina: 1 } } });
    game.play('P1: go b1; eat').has(0, { stamina: 6, poo: 9 });
  });

  it('breaks the twig on taking a bug, and keeps it if the bug is refused', () => {
    const game = onCards([card('WLWL')])
      .play('P1: take; go b1; take')
      .has(0, { items: ['bug'] });
    game
      .play('P1: go c1; take; go d1')
      .refuses('P1: take', 'no-room')
      .has(0, { items: ['bug', 'twig'] });
    assert.equal(game.match.view().card[0], '...L..');
  });

  it('gives both kinds of nut one place, and cracks a nut taken with a rock in hand', () => {
    onCards([card('NN')])
      .play('P1: take; go b1')
      .refuses('P1: take', 'no-room')
      .refuses('P1: eat nut', 'cannot-afford');
    onCards([card('RN')])
      .play('P1: take; go b1; take')
      .has(0, { items: ['nut', 'rock'] });
  });

  it('refuses to groom an ally that is held, until that one is used', () => {
    const game = onCards([card('HH')])
      .play('P1: groom; go b1')
      .refuses('P1: groom', 'no-room');
    game.play('P1: howler; groom').has(0, { allies: ['howler'] });
    assert.equal(game.match.view().card[0], 'TT....');
  });

  it('is only for the mover, and only where there is something', () => {
    const game = onCards([card('', '', '', '', '', '.....B')]).refuses('P2: eat', 'not-your-turn');
    for (const move of ['take', 'eat', 'groom', 'open']) game.refuses(`P1: ${move}`, 'bad-target');
  });
});

describe('the variants', () => {
  it('show a ruin as ground and a spider monkey as a tree while they are off', () => {
    const game = onCards([card('XM')])
      .refuses('P1: open', 'bad-target')
      .play('P1: go b1')
      .refuses('P1: groom', 'bad-target');
    assert.equal(game.match.view().card[0], '.T....');
  });

  it('lower full stamina on the three cards after a trap, and start the count again at a second', () => {
    const deck = [card('X'), card('X'), card(), card(), card(), card()];
    const game = onCards(deck, { ruins: true }).play('P1: open', 'Dice: roll 3').has(0, { stamina: 7, maxStamina: 7 });
    game.nextCard().play('P2: done', 'P1: open', 'Dice: roll 1').has(0, { maxStamina: 6 });
    for (const stamina of [6, 6, 6, 7]) game.nextCard().has(0, { stamina });
  });

  it('let only chance move while a chest is settled, and give one pair of dungarees', () => {
    const game = onCards([card('BXXT')], { ruins: true })
      .play('P1: take; go b1; open')
      .waitsFor('chance');
    game.refuses('P1: eat banana', 'not-now').play('Dice: roll 4', 'P1: go c1; open', 'Dice: roll 6', 'P1: go d1');
    game.has(0, { items: ['banana', 'dungarees'], stamina: 4 });
  });

  it('let a chest be opened once', () => {
    onCards([card('X')], { ruins: true })
      .play('P1: open', 'Dice: roll 6')
      .refuses('P1: open', 'bad-target');
  });

  it('offer a swing to each other tree', () => {
    const { match } = onCards([card('MT', '..B')], { spiderMonkey: true }).play('P1: groom');
    const swings = match.legalMoves(0).filter(({ type }) => type === 'spider');
    assert.deepEqual(
      swings.map(({ square }) => square),
      ['b1', 'c2'],
    );
  });

  it('swing to another tree for nothing, on your own move, where a boa still bites', () => {
    const game = onCards([card('M', '', '', '', '....S'), card('.T')], { spiderMonkey: true }).play('P1: groom');
    game.refuses('P1: spider a1', 'bad-target').refuses('P1: spider b1', 'bad-target');
    game.play('P1: spider e5').has(0, { square: 'e5', stamina: 4, allies: [] });
    onCards([card('MT')], { spiderMonkey: true })
      .play('P1: groom; done')
      .refuses('P1: spider b1', 'not-your-turn');
  });
});
