// My games and the address, as a reader uses them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { loadMatch } from '../../dist/machines/index.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, GAMES, press, ready, recordOf, savedBy } from './support/games.js';

const host = useHost();

const [, BARREL, BATTLE] = GAMES;
const TAG = BARREL.tag;
const LONG = `${BARREL.record}; add 1 x3; done\nDice: next P2\nP2: add 1 x3; done\nDice: next P1\nP1: add 1`;
const CODE = loadMatch(LONG, { dice: 'manual' }).toCode();

const pressLike = (scope, name) => scope.getByRole('button', { name }).first().click();

/** The record once the element shows one that passes a test. */
async function recordWhen(page, test = () => true) {
  for (let tries = 0; ; tries++) {
    const record = await recordOf(await ready(page.locator(TAG))).catch(() => undefined);
    if ((record && test(record)) || tries > 200) return record;
    await page.waitForTimeout(25);
  }
}

async function reloaded(page) {
  await page.reload();
  return recordWhen(page);
}

async function newGame(page) {
  await press(page, 'New game');
  for (const seat of await page.getByRole('combobox').all())
    if (await seat.inputValue()) await seat.selectOption('human');
  await press(page.getByRole('dialog'), 'Play');
  await pressLike(page, /^Buy a barrel/);
  return recordOf(page.locator(TAG));
}

async function playPage(context, place = '') {
  const page = await (context ?? (await host.newContext())).newPage();
  await page.goto(`${host.server.origin}/play.html${place}`);
  return page;
}

describe('the address', () => {
  it('gives the game that was played on from a link, and Back gives the replay where it was left', async () => {
    const page = await host.open(paste(TAG, 'pace="0"'));
    await page.goto(`${page.url()}#${CODE}`);
    for (const name of ['To the end', 'Back a move']) await press(page, name);
    await page.reload();
    assert.equal(await page.getByRole('slider').inputValue(), '12');
    for (const name of ['Play on from here', 'Play on with no bots']) await press(page, name);
    await pressLike(page, /^Cull 1/);
    const mine = await recordOf(page.locator(TAG));
    assert.equal(await reloaded(page), mine);

    const bookmark = await page.context().newPage();
    await bookmark.goto(page.url());
    assert.equal(await recordWhen(bookmark), mine);
    await page.goBack();
    assert.equal(await page.getByRole('slider').inputValue(), '12');
  });

  it("gives a new game that followed a link, and in another's browser says that it is not there", async () => {
    const page = await host.open(paste(TAG, 'pace="0"'));
    await page.goto(`${page.url()}#${CODE}`);
    const game = await newGame(page);
    assert.equal(await reloaded(page), game);
    const stranger = await (await host.newContext()).newPage();
    await stranger.goto(page.url());
    assert.match(await stranger.getByRole('alert').textContent(), /this browser does not have/);
  });

  it('that had no game in it gives, on going back, the game from before a link was followed', async () => {
    const page = await host.open(paste(TAG, 'pace="0"', BARREL.record));
    await pressLike(page, /^Add 1/);
    const before = await recordOf(page.locator(TAG));
    await page.goto(`${page.url()}#${CODE}`);
    await button(page, 'To the end').waitFor();
    await newGame(page);
    await page.evaluate('history.go(-2)');
    assert.equal(await recordWhen(page, (own) => own === before), before);
  });

  it("on a game's own page goes back and forward through its games", async () => {
    const page = await host.open(paste(TAG, 'pace="0" address', BARREL.record));
    await pressLike(page, /^Add 1/);
    const first = await recordOf(page.locator(TAG));
    const second = await newGame(page);
    await page.goBack();
    assert.deepEqual([await recordWhen(page, (own) => own === first), await reloaded(page)], [first, first]);
    await page.goForward();
    assert.equal(await recordWhen(page, (own) => own === second), second);
  });

  it("on someone else's page is left alone, and a reload still gives the game that was played on", async () => {
    const page = await host.open(paste(TAG, `pace="0" mode="replay" move="9" record="${CODE}"`));
    const before = await page.evaluate('[location.href, history.length]');
    for (const name of ['Play on from here', 'Play on with no bots']) await press(page, name);
    await pressLike(page, /^Add 1/);
    const mine = await recordOf(page.locator(TAG));
    assert.deepEqual([await reloaded(page), await page.evaluate('[location.href, history.length]')], [mine, before]);
    await press(page, 'Replay');
    await page.reload();
    assert.equal(await page.getByRole('slider').inputValue(), '9');
  });
});

describe('My games', () => {
  it('opens, renames, removes and puts back a game, and takes everything to another browser in one file', async () => {
    const page = await host.open(paste(TAG, 'pace="0"', BARREL.record), { viewport: { width: 360, height: 720 } });
    await pressLike(page, /^Add 1/);
    const first = await recordOf(page.locator(TAG));
    await newGame(page);
    await press(page, 'My games');
    await press(page, 'Rename P1 and P2');
    await page.keyboard.type('<b>Tuesday');
    await page.keyboard.press('Enter');
    assert.deepEqual(await axeViolations(page), []);
    await press(page, 'Remove <b>Tuesday');
    assert.equal(await page.getByRole('dialog').getByRole('listitem').count(), 1);
    await press(page.getByRole('dialog'), 'Undo');
    const file = await savedBy(page, 'Export all');
    await pressLike(page, /Tuesday P1’s turn/);
    assert.equal(await reloaded(page), first);

    const other = await playPage();
    const [chooser] = await Promise.all([other.waitForEvent('filechooser'), press(other, 'Import')]);
    await chooser.setFiles({
      name: 'games.json',
      mimeType: 'application/json',
      buffer: Buffer.concat([Buffer.from('\ufeff'), file]),
    });
    await other.getByText('2 items added').waitFor();
    assert.deepEqual(await axeViolations(other), []);
    await pressLike(other, /Tuesday P1’s turn/);
    assert.deepEqual([await recordWhen(other), await reloaded(other)], [first, first]);
  });

  it('when storage is full offers to remove finished games, and removes no other', async () => {
    const page = await host.open(paste(TAG, 'pace="0"', BARREL.record));
    await (await ready(page.locator(TAG))).evaluate(({ match }) => void match.play(0, 'resign'));
    await press(page, 'Play again');
    await page.evaluate(
      (saves) => void Object.assign(localStorage, saves),
      JSON.parse(readFileSync('test/hosts/samples/saves-1.json', 'utf8')),
    );
    await page.evaluate(`for (let size = 2 ** 22, key = 0; size >= 1; ) try { localStorage['f' + key++] = 'x'.repeat(size) } catch { size /= 2 }
      for (;;) try { localStorage[Object.keys(localStorage).findLast((key) => key[0] === 'f')] += 'x' } catch { break }`);
    const saves = () => page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':save:')).length");
    await pressLike(page, /^Add 1/);
    assert.match(await page.getByRole('alert').textContent(), /storage is full/);
    assert.equal(await saves(), 5);
    await press(page, 'Remove 1 finished game');
    const game = await recordOf(page.locator(TAG));
    assert.deepEqual([await page.getByRole('alert').count(), await saves(), await reloaded(page)], [0, 4, game]);
  });
});

describe('the play page', () => {
  const INVITATION = loadMatch(
    `Game: barrel\nOptions: players=2\nName P1: Ana\nName P2: Bo\nPost: trust, game 123456\nDice: next P2`,
    { dice: 'manual' },
  ).toCode();

  async function pasteInto(page, text) {
    await page.getByRole('textbox').first().fill(text);
    await press(page, 'Open');
  }

  it('starts a game with any options, names a bad one, and keeps the form over a reload', async () => {
    const page = await playPage();
    await pressLike(page, /^Battle for Banana/);
    await page.getByLabel('Your name').fill('Ana');
    await page.getByLabel('Any other options').fill('holdTurns=0');
    assert.match(await page.getByRole('alert').textContent(), /"holdTurns" must be/);
    await page.getByLabel('Any other options').fill('holdTurns=2, squads.mage.attack=9, retreats=chosen');
    await page.reload();
    await press(page, 'Start');
    await page.reload();
    const { names, options } = await (
      await ready(page.locator(BATTLE.tag))
    ).evaluate(({ match }) => ({ names: match.names, options: match.view().options }));
    assert.deepEqual(
      [names[0], options.holdTurns, options.squads.mage.attack, options.retreats],
      ['Ana', 2, 9, 'chosen'],
    );
  });

  it('takes a secret before any post, and shows the odds to the one who is asked to roll', async () => {
    const page = await playPage();
    await pasteInto(page, `secret${'a'.repeat(32)}`);
    await page.getByText('fits no game in this browser yet').waitFor();
    assert.equal(await page.getByRole('alert').count(), 0);
    await pasteInto(
      page,
      'Game: battle\nOptions: setup=West storm g4|East mage h4\nPost: typed, game 123456\nWest: throw rock\nEast: throw scissors\nWest: done; attack g4 h4',
    );
    for (const name of ['I am East', 'Yes, they are mine']) await press(page, name);
    await page.getByLabel('What did the forum roll on 1d6?').waitFor();
    assert.match(await page.locator('[part=controls]').innerText(), /Column 1:4[^]*Defender dies/);
  });

  it('keeps the last post of a game over a reload and on the shelf, and then offers a rematch by post', async () => {
    const page = await playPage();
    await pasteInto(page, INVITATION);
    for (const name of ['I am Bo', 'Seat', 'Resign', 'Resign']) await press(page, name);
    await page.reload();
    await button(page, 'Show my post').waitFor();
    await press(page, '‹ All games');
    await pressLike(page, /Your post has not been sent/);
    await press(page, 'Play again');
    const rematch = await recordWhen(page, (own) => !own.includes('resign'));
    assert.match(rematch, /Post: trust, game (?!123456)/);
    assert.equal((await reloaded(page)).split('\n\n')[0], rematch.split('\n\n')[0].trimEnd());
  });

  it('ends a seeded walk over its actions the same with reloads put in at random', async () => {
    const code = loadMatch('Game: barrel\nOptions: players=2, posting=free\nPost: typed, game 123456\nP1: buy; done', {
      dice: 'manual',
    }).toCode();
    // Each is pressed if it is there. None opens a sheet and leaves it open, since that is not work.
    const ACTIONS = [
      [/^I am P2/],
      [/^I am only watching/],
      [/^Add 1/],
      [/^Buy/],
      [/^Undo/],
      [/^Done/],
      [/^Seat/, /^Change player/, /^I am P2/],
      [/^Show my post/, /^Copy post/, /^Close/],
      [/^‹ All games/, /game 123456/],
    ];
    async function walk(steps, reloading) {
      const page = await playPage(await host.newContext({ permissions: ['clipboard-write'] }), `#${code}`);
      const shown = () =>
        page
          .locator(TAG)
          .evaluate(
            async (own) => (
              (own.pace = 0),
              await own.updateComplete,
              own.shadowRoot.querySelector('.stage').textContent
            ),
          );
      for (const { action, reload } of steps) {
        for (const name of action) {
          if (await page.locator(TAG).count()) await shown();
          const target = page
            .getByRole('button', { name, disabled: false })
            .and(page.locator(':not([inert] *)'))
            .first();
          if (!(await target.count())) break;
          await target.dispatchEvent('click');
        }
        if (reloading && reload) await page.reload();
      }
      await press(page, '‹ All games');
      const line = await page.locator('.shelf').innerText();
      return [
        line.replace(/ · \w+ \d+, \d{4}.*/, ''),
        await page.evaluate(
          "Object.entries(localStorage).filter(([key]) => key.includes(':post:')).map(([, text]) => ({ ...JSON.parse(text), time: 0 }))",
        ),
      ];
    }
    const steps = fc.array(fc.record({ action: fc.constantFrom(...ACTIONS), reload: fc.boolean() }), {
      minLength: 12,
      maxLength: 12,
    });
    for (const own of fc.sample(steps, { seed: 3, numRuns: 2 })) {
      const all = [{ action: ACTIONS[0], reload: true }, ...own];
      const plain = await walk(all, false);
      assert.deepEqual(await walk(all, true), plain);
      assert.match(plain[1][0].record, /P2: /);
    }
  });
});
