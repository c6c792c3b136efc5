import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { card, onCards } from './table.js';

/** P2 stands on the last letter. */
const withLastRow = (top: string, bottom: string): string => card(top, '', '', '', '', bottom.padStart(6, '.'));

const lastEffects = ({ match }) => match.log().at(-1).effects;

describe('cards in hand', () => {
  it('say what is missing for a nut: the nut, or a rock', () => {
    const game = onCards([card('N')]);
    assert.equal(game.match.play(0, 'eat nut').message, 'You do not have that in your hand.');
    game.play('P1: take');
    assert.equal(game.match.play(0, 'eat nut').message, 'You need a rock to crack a nut.');
    assert.equal(game.match.play(0, 'eat bug').message, 'You do not have that in your hand.');
  });

  it('are told of in the log as they are played', () => {
    const game = onCards([withLastRow('HC', 'R')]).play('P1: groom; howler');
    assert.deepEqual(lastEffects(game), [
      { type: 'played', seat: 0, ally: 'howler' },
      { type: 'covered', seat: 0, refund: 0 },
    ]);
    assert.deepEqual(lastEffects(game.play('P1: go b1; groom; done', 'P2: take', 'P1: capuchin P2 rock')), [
      { type: 'played', seat: 0, ally: 'capuchin' },
      { type: 'stole', seat: 0, rival: 1, item: 'rock' },
    ]);
  });

  it("are played on a rival's move, which the game does not wait for, but not while a card is drawn or laid", () => {
    const game = onCards([card('BH'), card()])
      .play('P1: take; go b1; groom; done')
      .waitsFor(1);
    game.play('P1: eat banana').waitsFor(1).play('P2: done').refuses('P1: howler', 'not-now');
    game.play('Dice: card 2').refuses('P1: howler', 'not-now');
  });

  it('must be held, and by a player', () => {
    const game = onCards([card('N')]);
    for (const move of ['eat bug', 'howler', 'squirrel', 'beetle P2', 'capuchin P2 rock'])
      game.refuses(`P1: ${move}`, 'cannot-afford').refuses(`Dice: ${move}`, 'not-allowed');
  });
});

describe('the howler', () => {
  it('covers only its player, and only on this card', () => {
    const game = onCards([withLastRow('HS', 'S.'), card('.S')]).play('P1: groom; howler; go b1; done', 'P2: go e6');
    game.has(0, { stamina: 5 }).has(1, { stamina: 2 }).nextCard().has(0, { stamina: 4, covered: false });
  });

  it('is refused to a monkey that is covered', () => {
    onCards([card('HH')])
      .play('P1: groom; howler; go b1; groom')
      .refuses('P1: howler', 'already-done');
  });

  it('gives back what landing cost, but not after a step or a swing', () => {
    const landed = () =>
      onCards([card('HM'), card('.ST')], { spiderMonkey: true })
        .play('P1: groom; go b1; groom')
        .nextCard()
        .play('P2: done');
    landed().play('P1: howler').has(0, { stamina: 7 });
    landed().play('P1: go a1; howler').has(0, { stamina: 3 });
    landed().play('P1: spider c1; howler').has(0, { stamina: 4 });
  });

  it('never lifts stamina past full', () => {
    onCards([card('HB'), card('.S')])
      .play('P1: groom; go b1; take')
      .nextCard()
      .play('P1: eat banana; howler')
      .has(0, { stamina: 7 });
  });
});

describe('the squirrel', () => {
  it('is refused on a card with no nut', () => {
    onCards([card('Q')])
      .play('P1: groom')
      .refuses('P1: squirrel', 'bad-target');
  });

  it('keeps one whole nut and loses the rest, without a rock', () => {
    const { match } = onCards([card('QNNN')])
      .play('P1: groom; squirrel')
      .has(0, { items: ['whole-nut'], poo: 0 });
    assert.equal(match.view().card[0], 'T.....');
  });

  it('has every nut eaten, for a monkey with a rock and a nut', () => {
    const game = onCards([card('QRNNN')]).play('P1: groom; go b1; take; go c1; take; squirrel');
    game.has(0, { items: ['nut', 'rock'], poo: 4, stamina: 7 });
  });
});

describe('the capuchin', () => {
  it('steals an item that a rival has and its player has room for', () => {
    const game = onCards([withLastRow('CN', 'RN')]).play('P1: groom; go b1; take; done', 'P2: take; go e6; take');
    game.refuses('P1: capuchin P2 nut', 'no-room').refuses('P1: capuchin P2 twig', 'bad-target');
    game.refuses('P1: capuchin P1 whole-nut', 'bad-target').refuses('P1: capuchin P3 rock', 'bad-target');
    game.refuses('P1: capuchin P2 howler', 'not-understood').refuses('P1: capuchin P2 poo', 'not-understood');
  });

  it("cracks its player's nut with a stolen rock, and leaves the rival's cracked", () => {
    const game = onCards([withLastRow('CN', 'RN')]).play('P1: groom; go b1; take; done', 'P2: take; go e6; take');
    game
      .play('P1: capuchin P2 rock')
      .has(0, { items: ['nut', 'rock'] })
      .play('P2: eat nut')
      .has(1, { items: [], poo: 2 });
  });
});

describe('the beetle', () => {
  const sent = (poo, options = {}) =>
    onCards([withLastRow('D', 'B')], { startingPoo: [0, poo], ...options }).play(
      'P1: groom; done',
      'P2: take',
      'P1: beetle P2',
    );

  it('lets only his player or chance move, and then gives the move back', () => {
    const game = sent(5).waitsFor(0).refuses('P2: stop', 'not-your-turn').refuses('P2: eat banana', 'not-now');
    game.play('P1: push').waitsFor('chance').play('Dice: roll 4').waitsFor(0).play('P1: stop').waitsFor(1);
    game.has(1, { poo: 3 }).has(0, { poo: 0, allies: [] });
  });

  it('leaves with nothing on a 5 or a 6', () => {
    for (const die of [5, 6]) sent(5).play('P1: push', `Dice: roll ${die}`).waitsFor(1).has(1, { poo: 5 });
  });

  it('takes all that a rival has, if that is less', () => {
    sent(2, { beetleStart: 3 }).play('P1: stop').has(1, { poo: 0 });
  });

  it('follows the options for his odds and his gain', () => {
    sent(9, { beetleOdds: 5, beetleGain: 3 }).play('P1: push', 'Dice: roll 5', 'P1: stop').has(1, { poo: 5 });
  });

  it('gives away no count of poo, in a view, a log, a list of moves or a refusal', () => {
    const [poor, rich] = [2, 7].map((poo) => {
      const { match } = sent(poo, { beetleStart: 9 });
      const known = () => [undefined, 0].map((seat) => [match.view(seat).monkeys, match.log(seat)]);
      const before = [known(), match.legalMoves(0), match.play(0, 'beetle P2')];
      match.play(0, 'stop');
      return { secret: [before, known()], own: match.log(1).at(-1).text };
    });
    assert.deepEqual(poor.secret, rich.secret);
    assert.deepEqual(
      [poor.own, rich.own],
      [2, 7].map((poo) => `The beetle rolls away ${poo} of P2's poo.`),
    );
  });
});

describe('the last call', () => {
  const called = () =>
    onCards([card('HQDC', '', '', '', '', 'N...BB')], { stamina: 20, startingPoo: 3 }).play(
      'P1: groom; go b1; groom; go c1; groom; go d1; groom; done',
      'P2: take; go e6; done',
    );

  it('allows eating from the hand, the capuchin and the beetle, and nothing else', () => {
    const game = called().waitsFor(0, 1).refuses('P1: howler', 'not-now').refuses('P1: squirrel', 'not-now');
    game.refuses('P2: eat', 'not-now').play('P2: eat banana').has(1, { poo: 4 });
  });

  it('lets a seat that is ready play no more, and still be robbed', () => {
    const game = called().play('P2: ready').waitsFor(0).refuses('P2: eat banana', 'already-done');
    game.play('P1: capuchin P2 banana; eat banana; beetle P2; stop').waitsFor(0).has(1, { poo: 2, items: [] });
  });

  it('ends when all are ready, and then no card may be played', () => {
    called().play('P1: ready', 'P2: ready').refuses('P2: eat banana', 'not-now').refuses('P1: beetle P2', 'not-now');
  });
});
