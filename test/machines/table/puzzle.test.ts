import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { barrel, battle, findPuzzle, jungle } from '../../../machines/index.js';
import { noteAt } from '../../../machines/table/notes.js';
import { settle, sit } from './support.js';

const CARD = 'setup=card ....../....../.R.N../....../.B..../......|P1 b4 4|P2 f6';
const YARD = 'players=2, setup=barrel P2 8|barrel P1 2|P1 posting|P2 1 gunpowder';
const FIELD = 'map=...../..B../....., opener=West, setup=West storm b2|West militia a1|East militia d2|East knight e3';

const pose = (game, tag) => sit(game, { tag: { mode: 'puzzle', ...tag } }, { pace: 0 });
const ends = ({ news }) => news.filter(({ type }) => type === 'puzzle-end').map(({ detail }) => detail);
const verdict = (table) => table.context.seating.verdict;

async function play(table, ...moves) {
  for (const move of moves) {
    await table.play(0, move);
    await table.wait(10);
  }
}

async function runOn(table) {
  for (let step = 0; step < 60; step++) await table.wait(10);
}

describe('a puzzle', () => {
  for (const game of [jungle, barrel, battle]) {
    it(`of ${game.id} with no record is the one that findPuzzle gives its seed, and its solution solves it`, async () => {
      const found = await findPuzzle(game, { seed: 'tea' });
      const table = pose(game, { seed: 'tea' });
      assert.equal(table.match.toText(), found.record);
      await play(table, ...found.solution);
      assert.deepEqual(ends(table), [{ solved: true, tries: 1, help: 'none' }]);
    });
  }

  it('counts any line that reaches the goal, in any order', async () => {
    for (const line of [
      'go b5; eat; go b4 b3; take; go c3 d3; eat',
      'go b3; take; go c3 d3; eat; go d4 d5 c5 b5; eat',
    ]) {
      const table = pose(jungle, { options: CARD, goal: 'Poo 3', save: 'off' });
      await play(table, line);
      assert.equal(verdict(table).solved, true, line);
    }
  });

  it('says of a miss what was short, and which move lost it', async () => {
    const table = pose(jungle, { options: CARD, goal: 'poo 3' });
    await play(table, 'go b5', 'eat', 'go a5 a6', 'done');
    assert.deepEqual(verdict(table), {
      solved: false,
      reason: 'You gained 1 of the 3 poo.',
      slip: { number: 3, move: { type: 'go', square: 'a5' } },
    });
    await runOn(table);
    assert.equal(table.match.log().length, 5, 'nobody plays on');
  });

  it('offers another try, then a hint, then the solution, which plays itself and is no success', async () => {
    const table = pose(barrel, { options: YARD, goal: 'win' });
    const offers = [];
    for (const help of [undefined, 'hint', 'solution']) {
      await play(table, 'done');
      offers.push(table.context.seating.offer);
      table.send({ type: 'again', help });
    }
    await runOn(table);
    assert.deepEqual(offers, ['none', 'hint', 'solution']);
    assert.deepEqual(table.match.result.winners, [0]);
    assert.deepEqual(ends(table).map(Object.values), [
      [false, 1, 'none'],
      [false, 2, 'none'],
      [false, 3, 'hint'],
    ]);
  });

  it('is not solved by claiming a rival’s win', async () => {
    const table = pose(barrel, {
      options: 'players=2, setup=P1 2 gunpowder posting|P2 1 gunpowder|barrel P1 1',
      goal: 'win',
    });
    await play(table, 'fire barrel 1', 'fire P2 monkey', 'claim');
    assert.match(verdict(table).reason, /win for a rival/);
  });

  it('in Battle is judged by the odds, and no die is rolled', async () => {
    const table = pose(battle, { options: FIELD });
    await play(table, 'move b2 c2', 'done', 'attack c2 d2');
    await runOn(table);
    assert.match(verdict(table).reason, /67% of the time, and none does better/);
    assert.deepEqual([verdict(table).solved, table.match.toAct()], [true, ['chance']]);
    const worse = pose(battle, { options: FIELD, save: 'off' });
    await play(worse, 'move a1 c2', 'done', 'attack c2 d2');
    assert.match(verdict(worse).reason, /and the best does 67%/);
    assert.deepEqual([verdict(worse).solved, verdict(worse).slip.number], [false, 2]);
  });

  it('takes an author’s moves in another order, as people type them, and refuses other moves', async () => {
    const goal = '“West: Move b2 c2,  move a1 b1”';
    const solved = async (...moves) => {
      const table = pose(battle, { options: FIELD, goal, save: 'off' });
      await play(table, ...moves);
      return verdict(table).solved;
    };
    assert.deepEqual(
      [await solved('move a1 b1', 'move b2 c2'), await solved('move a1 c1', 'move b2 c2')],
      [true, false],
    );
  });

  it('plays the rolls and answers that an author gives', async () => {
    const table = pose(battle, { options: FIELD, goal: 'move b2 c2; done; attack c2 d2; roll 5; retreat e1; done' });
    await play(table, 'move b2 c2', 'done', 'attack c2 d2');
    await runOn(table);
    assert.match(table.match.toText(), /roll 5\nEast: retreat e1\n$/);
    await play(table, 'done');
    assert.equal(verdict(table).solved, true);
  });

  it('undoes a move, but none of the record’s own', async () => {
    const table = pose(jungle, { record: `Game: jungle\nOptions: ${CARD}\nP1: go b3`, goal: 'poo 2' });
    assert.equal(table.context.seating.undo, undefined);
    await play(table, 'take');
    table.send({ type: 'undo' });
    await settle();
    assert.deepEqual([table.match.log().length, table.context.seating.undo], [1, undefined]);
  });

  it('goes on after a reload from what version 1 stored, and tells no verdict twice', async () => {
    const sample = JSON.parse(readFileSync(new URL('samples/pads-1.json', import.meta.url), 'utf8'));
    Object.assign(localStorage, sample);
    const table = pose(barrel, { options: YARD, goal: 'win' });
    await play(table, 'invade 1; cull 2 x2; fire P2 gunpowder; claim');
    assert.deepEqual(ends(table), [{ solved: true, tries: 2, help: 'hint' }]);
    const again = pose(barrel, { options: YARD, goal: 'win' });
    assert.deepEqual([verdict(again).solved, ends(again)], [true, []]);

    const replay = sit(barrel, { tag: { mode: 'replay', record: 'Game: barrel\nDice: next P1\nP1: buy' } });
    assert.deepEqual(noteAt(replay.context.seating.comments, 2), { texts: ['Too soon.'], marks: 'p1>1' });
  });

  for (const [game, tag, message] of [
    [jungle, { options: CARD, goal: 'poo 9' }, /9 poo cannot be reached: the most on this card is 3/],
    [
      jungle,
      { options: CARD, goal: 'wim' },
      /"goal" must be "poo" and a number, "best" or the moves of a solution, not "wim"/,
    ],
    [jungle, { options: CARD, goal: 'go b5; go d5' }, /Move 2 of the solution, "go d5", fails: A step is one square/],
    [jungle, { options: CARD, goal: 'done; go b5' }, /Move 2 of the solution, "go b5", fails: The turn is over/],
    [jungle, { options: CARD, seat: 'P2' }, /"seat" is P2, who is not to move/],
    [jungle, { options: CARD, move: 3 }, /"move" must be at most 0/],
    [barrel, { options: 'setup=barrel P2 1|P1 posting' }, /no announcements win in this post/],
    [barrel, { record: 'Game: barrel\nOptions: players=2\nP1: resign' }, /needs a game that is not over/],
    [battle, { options: 'setup=West mage a1|East mage m9' }, /name one in the option "opener"/],
    [battle, { options: FIELD, goal: 'win' }, /needs an enemy with one squad left/],
  ]) {
    it(`says ${message}`, () => assert.match(pose(game, tag).context.error, message));
  }
});

describe('daily', () => {
  const on = (t, time, tag) => {
    t.mock.timers.reset();
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse(time) });
    return sit(jungle, { tag: { daily: true, ...tag } });
  };

  it('gives one puzzle from midnight to midnight in UTC, that of the seed with the date', async (t) => {
    const [early, late, next] = ['2027-01-05T00:00Z', '2027-01-05T23:59Z', '2027-01-06T00:00Z'].map((time) =>
      on(t, time, { mode: 'puzzle', seed: 'blog' }).match.toText(),
    );
    assert.deepEqual([early, late], Array(2).fill((await findPuzzle(jungle, { seed: 'blog2027-01-05' })).record));
    assert.notEqual(next, early);
  });

  it('resumes the day’s game, and deals a new one the next day', async (t) => {
    const tag = { players: 'human, human' };
    const first = on(t, '2027-01-05T09:00Z', tag);
    await first.wait(5000);
    first.match.play(first.match.toAct()[0], 'start c2');
    await first.wait(5000);
    first.send({ type: 'leave' });
    const later = on(t, '2027-01-05T20:00Z', tag);
    assert.match(later.match.toText(), /start c2/);
    later.send({ type: 'leave' });
    assert.doesNotMatch(on(t, '2027-01-06T09:00Z', tag).match.toText(), /start c2/);
  });
});
