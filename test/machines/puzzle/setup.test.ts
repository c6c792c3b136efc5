import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { barrel, battle, createMatch, jungle, loadMatch } from '../../../machines/index.js';

const start = (game, options) => createMatch(game, { options, dice: 'manual' });

function refuses(game, cases) {
  for (const [options, message] of cases) {
    it(`refuses ${JSON.stringify(options)}`, () =>
      assert.throws(() => start(game, options), { name: 'GameError', message }));
  }
}

function assertTravels(match) {
  for (const text of [match.toText(), match.toCode()])
    assert.deepEqual(loadMatch(text, { dice: 'manual' }).view(), match.view());
}

describe('a setup of Poo Fling King', () => {
  it('begins on its card with the first monkey named to move, and nobody is bitten for where they stand', () => {
    const card = 'S...../....../..N.../....../....../.....B';
    const match = start(jungle, { setup: [`Card ${card}`, ' p2  A1 3 Rock', 'P1 c4 howler'] });
    const { monkeys, phase, drawn } = match.view();
    assert.deepEqual([phase, drawn, match.toAct(), match.view().card.join('/')], ['card.moving', [1], [1], card]);
    assert.deepEqual(
      monkeys.map(({ square, stamina, items, allies }) => [square, stamina, ...items, ...allies]),
      [
        ['c4', 7, 'howler'],
        ['a1', 3, 'rock'],
      ],
    );
    assertTravels(match);
  });

  refuses(jungle, [
    [{ setup: ['P1 c4'] }, /P2 needs a square/],
    [{ setup: ['P1 c4', 'P1 c5'] }, /P1 stands on two squares/],
    [{ setup: ['P1 c4', 'P3 c5'] }, /P3 is not among the 2 players/],
    [{ setup: ['P1 g9', 'P2 c5'] }, /entry 1: "P1 g9" must name a square/],
    [{ setup: ['P1 c4 8', 'P2 c5'] }, /P1 has 8 stamina, and full stamina is 7/],
    [{ setup: ['P1 c4 rock rock', 'P2 c5'] }, /holds rock twice/],
    [{ setup: ['P1 c4 rock whole-nut', 'P2 c5'] }, /would have cracked it/],
    [{ setup: ['P1 c4 nut whole-nut', 'P2 c5'] }, /two nuts/],
    [{ setup: ['P1 c4 spider', 'P2 c5'] }, /needs the option "spiderMonkey"/],
    [{ setup: ['P1 c4 constructor', 'P2 c5'] }, /has "constructor", and a monkey can hold only/],
    [{ setup: ['card J...../....../....../....../....../......'] }, /A jaguar is exactly two squares/],
  ]);
});

describe('a setup of Barrel of Monkeys', () => {
  const setup = ['Week 5', 'barrel P2 7', 'barrel p1 0', 'P2 1 erg 2 gunpowder posting', 'P3 0 monkeys posted'];

  it('begins in mid-week, and the week and the numbers of barrels go on from there', () => {
    const match = start(barrel, { setup });
    const { week, players, barrels, toPost } = match.view();
    assert.deepEqual([week, match.toAct(), toPost], [5, [1], [0, 1]]);
    assert.deepEqual(players.map(Object.values), [
      [8, 3, 0],
      [1, 3, 2],
      [8, 0, 0],
    ]);
    assert.deepEqual(barrels.map(Object.values), [
      [1, 1, 7],
      [2, 0, 0],
    ]);
    assert.match(match.play(1, 'claim').message, /a barrel holds a monkey/);
    for (const [seat, move] of [
      [1, 'done'],
      ['chance', 'next P1'],
      [0, 'buy; done'],
    ])
      assert.ok(match.play(seat, move).ok);
    assert.deepEqual([match.view().week, match.view().barrels[2].id], [6, 3]);
    assertTravels(match);
  });

  refuses(barrel, [
    [{ setup: ['barrel P1 11'] }, /Barrel 1 has 11 monkeys, and a full one holds 10/],
    [{ setup: ['barrel P4 1'] }, /P4 is not among the 3 players/],
    [{ setup: ['P1 posting', 'P2 posting'] }, /Two players are posting/],
    [{ setup: ['P1 posted', 'P2 posted', 'P3 posted'] }, /Everyone has posted/],
    [{ setup: ['P1 2 ergs', 'P1 3 ergs'] }, /P1 has two entries/],
    [{ setup: ['P1 2 ergs 3 ergs'] }, /counts the same thing twice/],
    [{ setup: ['week 2', 'week 3'] }, /two weeks/],
    [{ setup: ['keg P1 2'] }, /"keg P1 2" must be like/],
    [{ setup: ['week 2'], desk: true }, /takes no setup/],
  ]);
});

describe('a setup of Battle for Banana', () => {
  const setup = ['West knight g5', 'East storm j5'];

  it('lets the opener move with no throw, and counts on from the turns that are held', () => {
    const match = start(battle, { setup, opener: 'East', held: [3, 0] });
    assert.deepEqual([match.view().phase, match.toAct()], ['winnerMoves', [1]]);
    assertTravels(match);
    match.play(1, 'done; done');
    assert.deepEqual(match.result, { winners: [0], reason: 'banana' });
  });

  it('throws as usual from round 2', () => {
    const match = start(battle, { setup, opener: 'West' });
    for (const seat of [0, 1]) match.play(seat, 'done; done');
    assert.equal(match.view().phase, 'throwing');
  });

  refuses(battle, [
    [{ setup, held: [0, 1] }, /East has a count of 1, but no squad on the banana/],
    [{ setup, held: [4, 0] }, /West has a count of 4, and would have won at 4/],
  ]);
});
