import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { barrel, createMatch } from '../../../machines/barrel/index.js';
import { play, PLENTY, refuses, table } from './table.js';

const column = (match, field) => match.view().players.map((player) => player[field]);
const ARMED = 'P1: buy; add 1 x10; invade 1';

describe('the week', () => {
  it('opens with 8 ergs and 3 monkeys each, and waits for the draw', () => {
    const match = table({});
    assert.deepEqual(match.view().players, Array(3).fill({ ergs: 8, monkeys: 3, gunpowder: 0 }));
    assert.deepEqual([match.view().week, match.toAct()], [1, ['chance']]);
    refuses(match, 'P1: buy', 'not-now');
    refuses(match, 'P1: next P1', 'not-your-turn');
    refuses(match, 'Dice: next P4', 'bad-target');
  });

  it('lets only the drawn player post, and draws even the last one', () => {
    const match = table({ players: 2 }, 'Dice: next P2');
    assert.deepEqual([match.view().poster, match.view().toPost], [1, [0, 1]]);
    refuses(match, 'P1: done', 'not-your-turn');
    refuses(match, 'Dice: done', 'not-your-turn');
    play(match, 'P2: done');
    assert.deepEqual(match.legalMoves('chance'), [{ type: 'next', player: 0 }]);
    refuses(match, 'Dice: next P2', 'already-done');
  });

  it('has no poster between posts, and tells of each new week', () => {
    const match = table({ players: 2 }, 'Dice: next P2', 'P2: done');
    assert.equal(match.view().poster, null);
    const { effects } = play(match, 'Dice: next P1', 'P1: done').log().at(-1);
    assert.deepEqual(effects.slice(0, 3), [
      { type: 'posted', seat: 0 },
      { type: 'week-ended', week: 1 },
      { type: 'week-began', week: 2 },
    ]);
  });

  it('replaces loose monkeys, and keeps ergs, barrelled monkeys and gunpowder', () => {
    const match = table(PLENTY, ARMED, 'P1: add 1 x2; done', 'P2: done');
    assert.deepEqual(match.view().players[0], { ergs: 21, monkeys: 15, gunpowder: 10 });
    assert.deepEqual(match.view().barrels, [{ id: 1, owner: 0, monkeys: 2 }]);
  });

  it('starts with the income alone when ergs expire, in week 1 too', () => {
    const match = table({ ...PLENTY, ergsExpire: true });
    assert.deepEqual(column(match, 'ergs'), [4, 4]);
    assert.deepEqual(column(play(match, 'P1: done', 'P2: done'), 'ergs'), [4, 4]);
  });

  it('under free posting lets anyone announce until they are done', () => {
    const match = table(PLENTY, 'P2: buy', 'P1: add 1', 'P2: done');
    assert.deepEqual(match.toAct(), [0]);
    refuses(match, 'P2: add 1', 'already-done');
    refuses(match, 'Dice: next P1', 'not-now');
  });
});

describe('the clock', () => {
  const atClock = (...lines) => table({ ...PLENTY, lastWeek: 1 }, ...lines, 'P1: done', 'P2: done');

  it('is first rolled at the end of the last week, and never without one', () => {
    const weeks = (lastWeek, count) =>
      table({ ...PLENTY, lastWeek }, ...Array(count).fill(['P1: done', 'P2: done']).flat());
    assert.equal(weeks(3, 2).view().phase, 'posting.free');
    assert.equal(weeks(3, 3).view().phase, 'rolling');
    assert.equal(weeks(0, 20).view().week, 21);
  });

  it('ends the game on a 1 or 2, in the same week, and otherwise starts the next', () => {
    const after = [1, 2, 3, 4, 5, 6].map((die) => play(atClock(), `Dice: roll ${die}`));
    assert.deepEqual(
      after.map((match) => [!!match.result, match.view().week]),
      [[true, 1], [true, 1], ...Array(4).fill([false, 2])],
    );
    refuses(atClock(), 'P1: roll 1', 'not-your-turn');
  });

  it('gives the win to most gunpowder, and cleans nothing up', () => {
    const match = play(atClock(ARMED, 'P2: buy; add 2 x9; buy; add 3 x6'), 'Dice: roll 1');
    assert.deepEqual(match.result, { winners: [0], reason: 'time' });
    assert.deepEqual([column(match, 'gunpowder'), match.view().barrels.length], [[10, 0], 3]);
  });

  it("then to most monkeys in one's own barrels, whoever put them there, and shares a tie", () => {
    assert.deepEqual(play(atClock('P2: buy', 'P1: add 1'), 'Dice: roll 2').result.winners, [1]);
    assert.deepEqual(
      play(atClock('P2: buy; add 1 x2', 'P1: buy; buy; add 2; add 3'), 'Dice: roll 2').result.winners,
      [0, 1],
    );
  });
});

describe('a barrel', () => {
  it('costs 7 to buy or to smash, and its number is never used again', () => {
    const match = table(PLENTY, 'P1: buy; buy; add 2 x4', 'P2: smash 2; buy');
    assert.deepEqual(
      match.view().barrels.map(({ id }) => id),
      [1, 3],
    );
    assert.deepEqual(column(match, 'ergs'), [10, 10]);
    refuses(match, 'P1: add 2', 'bad-target');
    refuses(play(match, 'P1: smash 1'), 'P1: buy', 'cannot-afford');
    refuses(match, 'P1: smash 3', 'cannot-afford');
  });

  it("takes anyone's monkeys until it is full", () => {
    const match = table(PLENTY, 'P1: buy; add 1 x4');
    refuses(match, 'P2: add 1 x7', 'no-room');
    assert.deepEqual(column(play(match, 'P2: add 1 x6'), 'monkeys'), [11, 9]);
    refuses(table({ ...PLENTY, monkeysPerWeek: 1 }, 'P1: buy; add 1'), 'P1: add 1', 'cannot-afford');
  });

  it('is culled only by its owner, and the monkey does not come back', () => {
    const match = table(PLENTY, 'P1: buy; add 1');
    refuses(match, 'P2: cull 1', 'not-yours');
    assert.deepEqual(column(play(match, 'P1: cull 1'), 'monkeys'), [14, 15]);
    refuses(match, 'P1: cull 1', 'bad-target');
  });

  it('is invaded by anyone once full, and stays with its owner', () => {
    const match = table({ ...PLENTY, capacity: 4 }, 'P1: buy; add 1 x3');
    refuses(match, 'P2: invade 1', 'not-allowed');
    play(match, 'P1: add 1', 'P2: invade 1');
    assert.deepEqual([match.view().barrels, column(match, 'gunpowder')], [[{ id: 1, owner: 0, monkeys: 0 }], [0, 4]]);
  });
});

describe('gunpowder', () => {
  it('destroys one monkey for one, and needs a target', () => {
    const match = table(PLENTY, ARMED, 'P2: add 1', 'P1: fire barrel 1; fire P2 monkey x2; fire P1 monkey');
    assert.deepEqual(
      [column(match, 'gunpowder'), column(match, 'monkeys')],
      [
        [6, 0],
        [4, 12],
      ],
    );
    for (const move of ['fire barrel 1', 'fire P2 gunpowder', 'fire P3 monkey'])
      refuses(match, `P1: ${move}`, 'bad-target');
    refuses(match, 'P2: fire P1 monkey', 'cannot-afford');
  });

  it('takes two when fired at its own kind', () => {
    const match = table(PLENTY, ARMED, 'P1: fire P1 gunpowder x4');
    assert.deepEqual(column(match, 'gunpowder'), [2, 0]);
    refuses(play(match, 'P1: fire P2 monkey'), 'P1: fire P1 gunpowder', 'cannot-afford');
  });

  it('does not go into barrels', () => {
    refuses(table({ ...PLENTY, monkeysPerWeek: 10 }, ARMED), 'P1: add 1', 'cannot-afford');
  });
});

describe('a claim', () => {
  it('needs empty barrels and exactly one armed player', () => {
    refuses(table(PLENTY), 'P1: claim', 'not-allowed');
    refuses(table(PLENTY, ARMED, 'P2: add 1'), 'P1: claim', 'not-allowed');
    refuses(table(PLENTY, ARMED, 'P2: add 1 x10; invade 1'), 'P1: claim', 'not-allowed');
  });

  it('holds where no barrel is left, whoever makes it, and only ergs outlast the cleanup', () => {
    const match = table(PLENTY, ARMED, 'P2: add 1 x5; smash 1; claim');
    assert.deepEqual(match.result, { winners: [0], reason: 'flying-feces' });
    assert.deepEqual(match.view().players, Array(2).fill({ ergs: 17, monkeys: 0, gunpowder: 0 }));
    assert.deepEqual(table(PLENTY, ARMED, 'P1: claim').view().barrels, []);
  });
});

describe('transfers', () => {
  it('are not allowed at the table', () => refuses(table(PLENTY), 'P1: give P2 1 ergs', 'not-allowed'));

  it('move up to all that one has, to another player', () => {
    const match = table({ ...PLENTY, transfers: true }, ARMED);
    refuses(match, 'P1: give P2 18 ergs', 'cannot-afford');
    refuses(match, 'P1: give P1 1 ergs', 'bad-target');
    refuses(match, 'P1: give P2 0 ergs', 'not-understood');
    refuses(match, 'P2: give P1 barrel 1', 'not-yours');
    play(match, 'P1: give P2 17 ergs; give P2 2 monkey; give P2 3 gunpowder; give P2 barrel 1');
    assert.deepEqual(match.view().players[1], { ergs: 41, monkeys: 17, gunpowder: 3 });
    assert.equal(match.view().barrels[0].owner, 1);
  });
});

describe('one who has gunpowder', () => {
  it('may fire at their own last loose monkey', () => {
    const match = table({ ...PLENTY, monkeysPerWeek: 11 }, ARMED, 'P1: fire P1 monkey');
    assert.deepEqual(column(match, 'monkeys'), [0, 11]);
  });

  it('is offered the claim once it would win', () => {
    const offered = (...lines) =>
      table(PLENTY, ...lines)
        .legalMoves(0)
        .some(({ type }) => type === 'claim');
    assert.deepEqual([offered(ARMED, 'P1: add 1'), offered(ARMED)], [false, true]);
  });
});

describe('the desk option', () => {
  const desk = (...lines) => play(createMatch(barrel, { preset: 'nomic', options: { desk: true } }), ...lines);

  it("seats nobody until they join, which brings the week's income", () => {
    const match = desk('Dice: week');
    assert.deepEqual([match.toAct(), match.view().absent, column(match, 'ergs')], [['chance'], [0, 1, 2], [0, 0, 0]]);
    refuses(match, 'P2: buy', 'not-allowed');
    refuses(match, 'P2: join P2', 'not-your-turn');
    assert.deepEqual(play(match, 'Dice: join P2').view().players[1], { ergs: 7, monkeys: 3, gunpowder: 0 });
    refuses(match, 'Dice: join P2', 'already-done');
    refuses(match, 'P2: give P1 1 ergs', 'bad-target');
  });

  it('ends a week at the word of the zookeepor alone', () => {
    const match = desk('Dice: join P1', 'P1: buy');
    refuses(match, 'P1: done', 'not-now');
    refuses(match, 'P1: week', 'not-your-turn');
    assert.deepEqual([play(match, 'Dice: week').view().week, column(match, 'ergs')], [2, [7, 0, 0]]);
    refuses(table(PLENTY), 'Dice: week', 'not-now');
  });

  it('records a correction, never below zero', () => {
    const match = desk('Dice: join P1; adjust P1 +3 ergs; adjust P1 -1 monkey');
    assert.deepEqual(match.view().players[0], { ergs: 10, monkeys: 2, gunpowder: 0 });
    assert.deepEqual(match.log().at(-1).effects, [{ type: 'adjusted', seat: 0, amount: -1, goods: 'monkey' }]);
    refuses(match, 'Dice: adjust P1 -11 ergs', 'not-allowed');
    refuses(match, 'Dice: adjust P2 +1 ergs', 'bad-target');
    const listed = match.legalMoves('chance').map(barrel.format);
    assert.deepEqual(
      ['week', 'join P2', 'adjust P1 -10 ergs', 'adjust P1 -11 ergs', 'join P1'].map((move) => listed.includes(move)),
      [true, true, true, false, false],
    );
  });

  it('gives an absent seat no share of a win on time', () => {
    assert.deepEqual(table({ desk: true, lastWeek: 1 }, 'Dice: join P2; week; roll 1').result.winners, [1]);
  });
});

describe('bad input', () => {
  it('is refused with its cause', () => {
    const match = table(PLENTY, 'P1: buy');
    for (const move of [
      'add',
      'add 0',
      'add 1.5',
      'add 1 x0',
      'add 1 x99999999999',
      'buy x2',
      'fire P2 ergs',
      'roll 7',
    ]) {
      refuses(match, `P1: ${move}`, 'not-understood');
    }
    assert.match(match.play(0, 'invde 1').message, /Did you mean "invade"/);
    assert.throws(() => table({ players: 101 }), /"players" must be a whole number from 2 to 100, not 101/);
    assert.throws(() => table({ capacity: 0 }), /"capacity"/);
  });

  it('leaves each move one canonical spelling', () => {
    const moves = barrel.parse('GIVE p2 1 erg; give p2 2 monkeys; adjust p1 3 ergs; add 2 ×2');
    assert.deepEqual(moves.map(barrel.format), [
      'give P2 1 ergs',
      'give P2 2 monkey',
      'adjust P1 +3 ergs',
      'add 2',
      'add 2',
    ]);
  });
});
