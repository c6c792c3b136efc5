import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fromPromise } from 'xstate';
import { barrel, battle, createMatch, jungle, loadMatch } from '../../../machines/index.js';
import { PEEK, sitting } from '../../../machines/table/machine.js';
import { settle, sit } from './support.js';

const POSTING = 'Game: barrel\nOptions: players=2\nDice: next P1';
const THROWING = 'Game: battle\nOptions: setup=West knight c5|East knight k5';
const WALKING =
  'Game: jungle\nOptions: starter=T....T/....../....../....../....../T....T, deck=T....T/....../....../....../....../T....T\n' +
  'Dice: roll 6; roll 6; roll 1; roll 1\nP1: start a1\nP2: start f6\nDice: card 1\nP1: rotate 0';

const types = ({ news }) => news.map(({ type }) => type);

describe('a sitting', () => {
  it('waits at the start screen over a sample that the page is not told of, and then plays what was chosen', () => {
    const table = sit(barrel, {});
    assert.deepEqual([table.state.value, table.match, table.news], ['start', undefined, []]);
    table.send({ type: 'start', lineup: { bots: [null, 'easy'], names: [], options: {} } });
    assert.deepEqual([table.state.matches('play'), table.match.bots], [true, [null, 'easy']]);
    assert.deepEqual(types(table), ['game-start', 'game-move']);
  });

  it('fails at a bad tag, says why, and recovers at a good one', () => {
    const table = sit(barrel, { tag: { players: 'robot, human' } });
    assert.deepEqual([table.state.value, types(table)], ['failed', ['game-error']]);
    assert.match(table.context.error, /"players" must be/);
    table.send({ type: 'lay', tag: { players: 2 } });
    assert.deepEqual([table.state.matches('play'), table.context.error], [true, undefined]);
  });

  it("shows a person's move at once, and what follows a beat at a time", async () => {
    const table = sit(barrel, { tag: { record: POSTING } });
    await table.play(0, 'buy; add 1; done');
    const shown = [];
    for (let beats = 0; beats < 4; beats++) {
      shown.push([table.context.reel.log.length, table.at('screen')]);
      await table.wait(100);
    }
    assert.deepEqual(shown, [
      [2, 'showing'],
      [3, 'showing'],
      [4, 'showing'],
      [5, 'personsTurn'],
    ]);
  });

  it('asks the bots that it was given after a pause, and never while nobody can see it or it is off the page', async () => {
    let asked = 0;
    const machine = sitting.provide({ actors: { bots: fromPromise(async () => void asked++) } });
    const table = sit(barrel, { tag: { record: POSTING, players: 'human, bot' } }, { machine });
    await table.play(0, 'buy');
    const askedAfter = async (event, milliseconds) => {
      if (event) table.send(event);
      await table.wait(milliseconds);
      return asked;
    };
    assert.equal(await askedAfter(undefined, 99), 0);
    assert.equal(await askedAfter(undefined, 1), 1);
    assert.equal(await askedAfter({ type: 'sight', resting: true }, 1000), 1);
    assert.equal(await askedAfter({ type: 'sight', resting: false }, 1000), 2);
    table.send({ type: 'sight', resting: false });
    assert.equal(await askedAfter({ type: 'leave' }, 1000), 2);
    assert.equal(await askedAfter({ type: 'return' }, 1000), 3);
  });

  it('has bots play to the end, and tells the page of the start, each move and the end, once each', async () => {
    const table = sit(barrel, { tag: { players: 'bot:easy, bot:easy', options: 'lastWeek=1', seed: 1 } });
    for (let turns = 0; turns < 500 && table.at('screen') !== 'over'; turns++) await table.wait(100);
    const { match } = table;
    assert.deepEqual(
      table.news.map(({ detail }) => detail),
      [{ names: match.names, options: match.view().options }, ...match.log(), match.result],
    );
  });

  it('catches up with a match that moved while it was off the page', () => {
    const match = loadMatch(POSTING);
    const table = sit(barrel, { match });
    table.send({ type: 'leave' });
    match.play(0, 'buy');
    assert.deepEqual(types(table), ['game-start']);
    table.send({ type: 'return' });
    assert.deepEqual([types(table), table.context.reel.view], [['game-start', 'game-move'], match.view()]);
  });

  it('resumes its save, with the same dice to come', async () => {
    const order = { tag: { record: POSTING, seed: 5 } };
    const first = sit(barrel, order);
    await first.play(0, 'buy');
    first.send({ type: 'leave' });
    const second = sit(barrel, order);
    for (const { match } of [first, second]) assert.ok(match.play(0, 'done').ok && match.play(1, 'done').ok);
    assert.equal(second.match.toText(), first.match.toText());
    assert.match(second.match.toText(), /buy/);
  });
});

describe('the curtain', () => {
  it('comes down before each secret choice among several people, and lets no move through', async () => {
    const table = sit(battle, { tag: { record: THROWING, players: 'human, human' } });
    for (const [seat, hand] of ['rock', 'paper'].entries()) {
      assert.deepEqual([table.at('screen'), table.context.lifted], ['curtain', undefined]);
      await table.play(seat, `throw ${hand}`);
      assert.equal(table.match.log().length, seat);
      table.send({ type: 'lift' });
      assert.deepEqual([table.at('screen'), table.context.lifted], ['personsTurn', seat]);
      await table.play(seat, `throw ${hand}`);
    }
    assert.deepEqual([table.at('screen'), table.context.lifted], ['personsTurn', undefined]);
  });

  it('is not needed by one person', () => {
    assert.equal(sit(battle, { tag: { record: THROWING, players: 'human, bot' } }).at('screen'), 'personsTurn');
  });

  it('can be sent away from a look that was asked for, and hides what was looked at again', async () => {
    const table = sit(jungle, { tag: { record: WALKING } });
    const after = (event) => {
      table.send(event);
      return [table.at('screen'), table.context.lifted];
    };
    assert.deepEqual(after({ type: 'peek', seat: 1 }), ['curtain', undefined]);
    assert.deepEqual(after({ type: 'peek' }), ['personsTurn', undefined]);
    after({ type: 'peek', seat: 1 });
    assert.deepEqual(after({ type: 'lift' }), ['peeking', 1]);
    await table.wait(PEEK);
    assert.deepEqual([table.at('screen'), table.context.lifted], ['personsTurn', undefined]);
  });
});

describe('undo', () => {
  async function undone(table) {
    table.send({ type: 'undo' });
    await settle();
    return table.match.view().monkeys[0].square;
  }

  it('takes back a whole walk as one choice, after a reload too, and never the draw before it', async () => {
    const first = sit(jungle, { tag: { record: WALKING } }, { pace: 0 });
    await first.play(0, 'go b1 c1');
    await first.play(0, 'go c2');
    await first.play(0, 'go c3 c4 c5');
    assert.equal(await undone(first), 'c2');
    first.send({ type: 'leave' });
    const second = sit(jungle, { tag: { record: WALKING } }, { pace: 0 });
    assert.deepEqual([await undone(second), await undone(second), await undone(second)], ['c1', 'a1', 'a1']);
    assert.deepEqual([second.match.view().phase, second.context.seating.undo], ['card.laying', undefined]);
  });

  it('is off once the screen has passed to another person', async () => {
    const table = sit(jungle, { tag: { record: WALKING } }, { pace: 0 });
    await table.play(0, 'done');
    assert.equal(table.context.seating.undo, undefined);
  });
});

describe('with a chair that is lent to it', () => {
  /** The test hands over the answer and the frames, in either order. */
  function slowChair(match) {
    const own = match.chair(0);
    const held = { sent: [], answers: [], frames: [] };
    const chair = {
      ...own,
      play: (move) => new Promise((answer) => held.sent.push(move) && held.answers.push(() => answer(own.play(move)))),
      subscribe: (listener) => own.subscribe((frames) => held.frames.push(() => listener(frames))),
    };
    return { chair, ...held };
  }

  it('sends no second move until the first is answered and has come back as a frame', async () => {
    const { chair, sent, answers, frames } = slowChair(loadMatch(POSTING));
    const table = sit(barrel, { chair });
    await table.play(0, 'buy');
    await table.play(0, 'buy');
    answers.shift()();
    await settle();
    await table.play(0, 'done');
    assert.deepEqual([sent, table.at('hand')], [['buy'], 'landing']);
    frames.shift()();
    await table.play(0, 'add 1');
    assert.deepEqual(sent, ['buy', 'add 1']);
  });

  it('shows a refusal, or a failure to answer, and is ready again', async () => {
    const own = loadMatch(POSTING).chair(0);
    const table = sit(barrel, { chair: own });
    await table.play(0, 'add 1');
    assert.deepEqual([table.context.message, table.at('hand')], [(await own.play('add 1')).message, 'ready']);
    table.send({ type: 'lay', tag: {}, chair: { ...own, play: () => Promise.reject(new Error('offline')) } });
    await table.play(0, 'buy');
    assert.deepEqual([table.context.message, table.at('hand')], ['The game did not answer. Try again.', 'ready']);
  });

  it("refuses another game's chair, and what is no chair", () => {
    for (const chair of [createMatch(battle).chair(0), { game: 'barrel' }, 'seat'])
      assert.equal(sit(barrel, { chair }).context.error, '"chair" must be a chair at Barrel of Monkeys.');
  });
});

describe('a replay', () => {
  const record = `${POSTING}\nP1: buy\nComment: Bold.\nP1: add 1 x2`;
  const place = ({ context }) => context.reel.log.length;

  it('plays a move a beat, stops at a comment, and starts again from the end', async () => {
    const table = sit(barrel, { tag: { record, mode: 'replay' } });
    const places = [];
    for (let runs = 0; runs < 3; runs++) {
      table.send({ type: 'toggle' });
      for (let beats = 0; beats < 5; beats++) await table.wait(100);
      places.push([place(table), table.state.value.replay]);
    }
    assert.deepEqual(places, [
      [2, 'paused'],
      [4, 'paused'],
      [2, 'paused'],
    ]);
  });

  it('opens a link at its move, and is played on from there', () => {
    const table = sit(barrel, { code: `${loadMatch(record).toCode()}&move=3` });
    assert.equal(place(table), 3);
    table.send({ type: 'playOn', person: 0 });
    assert.deepEqual(
      [table.at('screen'), table.match.log().length, table.match.bots],
      ['personsTurn', 3, [null, 'normal']],
    );
  });
});

describe('a game by post', () => {
  it('asks who the reader is, makes what needs no choice, and is then theirs to post', async () => {
    const code = loadMatch('Game: barrel\nOptions: players=2\nPost: trust, game 123456\nDice: next P2', {
      dice: 'manual',
    }).toCode();
    const table = sit(barrel, { code });
    assert.deepEqual([table.at('screen'), table.context.seating.question], ['asking', { kind: 'who' }]);
    table.context.seating.claim(1);
    assert.equal(table.at('screen'), 'personsTurn');
    await table.play(1, 'done');
    await table.wait(100);
    await table.wait(100);
    assert.deepEqual(
      [table.at('screen'), table.match.toAct(), table.context.seating.me.holding],
      ['othersTurn', [0], true],
    );
  });
});
