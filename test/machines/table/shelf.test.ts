// What a browser keeps, over reloads, tabs and a move to another device.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { finishedKeys, remove, rename, shelfOf } from '../../../components/storage/shelf.js';
import { exportShelf, importShelf } from '../../../components/storage/transfer.js';
import { GAMES } from '../../../machines/games.generated.js';
import { barrel, createMatch } from '../../../machines/index.js';
import { newBrowser, newTab, sit, termsOf } from './support.js';

const TERMS = GAMES.map(termsOf);
const TAG = { players: 'human, human', options: 'posting=free, lastWeek=0', seed: 1 };
const sample = (name) => readFileSync(`test/hosts/samples/${name}`, 'utf8');
const lines = () => shelfOf(TERMS).map(({ kind, title, summary }) => [kind, title, summary.moves]);

/** A tab of the same browser. Tabs are used one at a time, and each keeps its game open meanwhile. */
function tab(tag = TAG) {
  const session = newTab();
  const own = {
    table: undefined,
    use() {
      Object.defineProperty(globalThis, 'sessionStorage', { value: session });
      return own;
    },
    reload() {
      own.use().table = sit(barrel, { tag }, { pace: 0 });
      // In a browser each tab has a page of its own to claim saves on.
      own.table.context.dealer.saves.release();
      return own.table.match.toText();
    },
    async play(...moves) {
      for (const move of moves) await own.use().table.play(own.table.match.toAct()[0], move);
      return own.table.match.toText();
    },
  };
  own.reload();
  return own;
}

describe('two tabs', () => {
  it('each keep their game when one starts another', async () => {
    const first = tab();
    const played = await first.play('buy', 'done');
    const second = tab();
    second.table.send({ type: 'start', lineup: { bots: [null, null], names: [], options: { capacity: 4 } } });
    const fresh = second.table.match.toText();
    assert.deepEqual([first.reload(), second.reload()], [played, fresh]);
    assert.notEqual(played, fresh);
  });

  it('give a third the furthest game, and not the copy that was only looked at', async () => {
    const first = tab();
    await first.play('buy');
    const second = tab();
    const furthest = await first.play('done', 'done', 'done', 'done');
    assert.deepEqual([second.reload(), tab().reload(), lines().length], [furthest, furthest, 1]);
  });

  it('keep both games when they play on differently, and never one that only a bot moved in', async () => {
    const first = tab();
    await first.play('buy');
    const [second, third] = [tab(), tab()];
    const games = [await first.play('add 1'), await second.play('done')];
    third.table.match.seatBots([null, 'easy']);
    third.use().table.match.play(1, 'buy');
    assert.deepEqual([first.reload(), second.reload(), lines().length], [...games, 2]);
  });
});

describe('the shelf', () => {
  it("has the first format's saves and games by post, with whose turn it is and the post that was not sent", () => {
    Object.assign(localStorage, JSON.parse(sample('saves-1.json')), JSON.parse(sample('by-post-1.json')));
    assert.deepEqual(
      shelfOf(TERMS).map(({ game, kind, summary, unsent }) => [game, kind, summary.standing, unsent]),
      [
        ['battle', 'playing', 'Your turn.', false],
        ['barrel', 'playing', 'Your turn.', false],
        ['jungle', 'playing', 'Your turn.', false],
        ['battle', 'posting', 'East’s turn.', true],
      ],
    );
  });

  it('opens a game from any page, which then stays open over a reload', async () => {
    Object.assign(localStorage, JSON.parse(sample('saves-1.json')));
    const [{ id }] = shelfOf([termsOf(barrel)]);
    const own = tab();
    own.table.send({ type: 'fetch', id });
    const played = await own.play('done');
    assert.match(played, /Bot P3/);
    assert.deepEqual([own.reload(), shelfOf([termsOf(barrel)]).length], [played, 1]);
  });

  it('leaves out a game that nobody asked for or moved in, and keeps every finished one until it is removed', async () => {
    const own = tab();
    assert.deepEqual(lines(), []);
    for (let games = 0; games < 12; games++) {
      await own.play('resign');
      own.table.send({ type: 'again' });
    }
    assert.deepEqual([lines().length, finishedKeys().length], [13, 12]);
  });

  it('renames, removes and puts back', async () => {
    await tab().play('buy');
    const [{ key }] = shelfOf(TERMS);
    rename(key, 'Tuesday');
    const putBack = remove(key);
    assert.deepEqual([lines(), Object.keys(localStorage)], [[], []]);
    assert.deepEqual([putBack(), lines()], [true, [['playing', 'Tuesday', 1]]]);
  });
});

describe('a file of everything', () => {
  it('gives another browser the same shelf, and adds nothing a second time', async () => {
    Object.assign(localStorage, JSON.parse(sample('by-post-1.json')));
    await tab().play('buy');
    const [file, stored] = [exportShelf(), { ...localStorage }];
    newBrowser();
    assert.deepEqual([importShelf(file).added, importShelf(file).added, { ...localStorage }], [2, 0, stored]);
  });

  it('brings a game up to date, never takes it back, and keeps both where two have parted', async () => {
    const own = tab();
    await own.play('buy');
    const early = exportShelf();
    await own.play('add 1');
    const late = exportShelf();
    newBrowser();
    const moves = [early, late, early].map((file) => importShelf(file) && lines().map(([, , count]) => count));
    assert.deepEqual(moves, [[1], [2], [2]]);
    newBrowser();
    importShelf(early);
    await tab().play('done', 'buy');
    for (let times = 0; times < 2; times++) importShelf(late);
    assert.deepEqual(
      lines()
        .map(([, , count]) => count)
        .sort(),
      [2, 3],
    );
  });

  it('of the first format opens whole', () => {
    const { added } = importShelf(sample('shelf-1.json'));
    assert.deepEqual(
      [added, lines().sort()],
      [
        2,
        [
          ['playing', 'Tuesday', 2],
          ['posting', undefined, 1],
        ],
      ],
    );
    assert.equal(shelfOf(TERMS).find(({ kind }) => kind === 'posting').unsent, true);
  });

  it('is refused, with nothing changed, if it is something else, cut short or newer', () => {
    const file = sample('shelf-1.json');
    for (const [text, cause] of [
      ['Game: barrel', /not a file that Export made/],
      [file.slice(0, -30), /cut short/],
      [file.replace('"version": 1', '"version": 2'), /newer version/],
    ]) {
      assert.throws(() => importShelf(text), cause);
    }
    assert.deepEqual(Object.keys(localStorage), []);
  });
});

for (const game of GAMES) {
  it(`a seeded walk over a table of ${game.id} ends the same with reloads put in at random`, async () => {
    const tag = { players: 'human, human', seed: 'walk' };
    const lineup = { bots: [null, null], names: ['Ana', 'Bo'], options: {} };
    const ACTIONS = {
      async move(table, choice) {
        table.send({ type: 'lift' });
        const [seat] = table.match.toAct();
        const legal = table.match.legalMoves(seat);
        if (legal.length) await table.play(seat, legal[choice % legal.length]);
      },
      undo: (table) => table.send({ type: 'undo' }),
      start: (table) => table.send({ type: 'start', lineup }),
      resign: (table) => table.match.play(0, 'resign'),
      playOn(table, choice) {
        table.send({ type: 'open', match: createMatch(game, { seed: choice }), mode: 'replay' });
        table.send({ type: 'seek', place: choice });
        table.send({ type: 'playOn' });
      },
    };
    async function walk(steps, reloading) {
      newBrowser();
      let table = sit(game, { tag }, { pace: 0 });
      for (const { action, choice, reload } of steps) {
        await ACTIONS[action](table, choice);
        for (let turns = 0; turns < 3; turns++) await table.wait(1);
        if (!reloading || !reload) continue;
        table.send({ type: 'leave' });
        table = sit(game, { tag }, { pace: 0 });
      }
      return [table.match.toText(), lines().sort()];
    }
    const action = fc.constantFrom(...Array(8).fill('move'), 'undo', ...Object.keys(ACTIONS));
    const steps = fc.array(fc.record({ action, choice: fc.nat(99), reload: fc.boolean() }), {
      minLength: 10,
      maxLength: 20,
    });
    await fc.assert(
      fc.asyncProperty(steps, async (own) => assert.deepEqual(await walk(own, true), await walk(own, false))),
      { seed: 1, numRuns: 12 },
    );
  });
}
