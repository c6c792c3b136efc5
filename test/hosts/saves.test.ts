// Reloads, tabs, full storage, and pages that move a game about.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { paste, useHost, wholePage } from './support/browser.js';
import { frames, GAMES, movesOf, ready, recordOf } from './support/games.js';

const host = useHost();

const stored = (page) => page.evaluate('({ ...localStorage })');

/** Counts the timers that are running, and the listeners on the window and the document. */
const CENSUS = `<script>
  timers = new Set();
  const [set, clear] = [setTimeout, clearTimeout];
  setTimeout = (run, delay) => { const id = set(() => (timers.delete(id), run()), delay); timers.add(id); return id; };
  clearTimeout = (id) => (timers.delete(id), clear(id));
</script>`;

async function listeners(page) {
  const tools = await page.context().newCDPSession(page);
  const types = [];
  for (const expression of ['window', 'document']) {
    const { result } = await tools.send('Runtime.evaluate', { expression });
    types.push(
      ...(await tools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.map(
        ({ type }) => type,
      ),
    );
  }
  return types;
}

for (const { id, tag, record, entries, move } of GAMES) {
  const underWay = (attributes = '') => paste(tag, attributes, record);
  const play = async (element, text = move) =>
    assert.ok(await (await ready(element)).evaluate(({ match }, own) => match.play(0, own).ok, text));
  const reloaded = async (page) => {
    await page.reload();
    return ready(page.locator(tag).first());
  };

  describe(`<${tag}>`, () => {
    it('resumes after a reload in mid-move, apart for each element and each page', async () => {
      const context = await host.newContext();
      const page = await host.open(underWay() + underWay(), { context });
      await play(page.locator(tag).last());
      await reloaded(page);
      assert.deepEqual(
        [await movesOf(page.locator(tag).first()), await movesOf(page.locator(tag).last())],
        [entries, entries + 1],
      );
      assert.equal(
        await movesOf(await ready((await host.open(underWay() + underWay(), { context })).locator(tag).last())),
        entries,
      );
    });

    it('shares a named save between pages, and keeps none when saving is off', async () => {
      const context = await host.newContext();
      const off = await host.open(underWay('save="off"'), { context });
      await play(off.locator(tag));
      assert.deepEqual(await stored(off), {});
      await play((await host.open(underWay('save="league"'), { context })).locator(tag));
      assert.equal(
        await movesOf(await ready((await host.open(underWay('save="league"'), { context })).locator(tag))),
        entries + 1,
      );
    });

    it('opens a save of the first format', async () => {
      const page = await host.open(paste(tag), { path: '/frozen' });
      const saves = JSON.parse(readFileSync('test/hosts/samples/saves-1.json', 'utf8'));
      await page.evaluate((all) => Object.assign(localStorage, all), saves);
      const [, text] = Object.entries(saves).find(([key]) => key.includes(`:${id}:`));
      assert.equal(await recordOf(await reloaded(page)), JSON.parse(text).record);
    });

    it('says so when storage is full, plays on, and keeps the last save', async () => {
      const page = await host.open(underWay());
      await ready(page.locator(tag));
      await page.evaluate(`for (let size = 2 ** 22, key = 0; size >= 1; ) try { localStorage['f' + key++] = 'x'.repeat(size) } catch { size /= 2 }
        for (;;) try { localStorage[Object.keys(localStorage).findLast((key) => key[0] === 'f')] += 'x' } catch { break }`);
      await play(page.locator(tag));
      assert.match(await page.getByRole('alert').textContent(), /cannot be saved/);
      assert.equal(await movesOf(await reloaded(page)), entries);
    });

    for (const [damage, spoil, cause] of [
      ['cut short', (text) => text.slice(0, -20), /damaged/],
      ['with an illegal move', (text) => text.replace(move, 'dance'), /"dance"/],
      ['from a newer version', (text) => text.replace('"version":1', '"version":2'), /newer version/],
    ]) {
      it(`keeps a save ${damage}, says why it cannot open it, and saves the next game beside it`, async () => {
        const page = await host.open(underWay());
        await play(page.locator(tag));
        const [[key, text]] = Object.entries(await stored(page));
        await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, spoil(text)]);
        const element = await reloaded(page);
        assert.match(await page.getByRole('alert').textContent(), cause);
        await play(element);
        assert.equal(await movesOf(await reloaded(page)), entries + 1);
        assert.equal((await stored(page))[key], spoil(text));
      });
    }

    it("lets neither of two tabs destroy the other's game", async () => {
      const context = await host.newContext();
      const tabs = [
        await host.open(underWay(), { context, path: '/tabs' }),
        await host.open(underWay(), { context, path: '/tabs' }),
      ];
      await play(tabs[0].locator(tag));
      await play(tabs[1].locator(tag), 'done');
      const games = await Promise.all(tabs.map((tab) => recordOf(tab.locator(tag))));
      assert.notEqual(games[0], games[1]);
      for (const [index, tab] of tabs.entries())
        assert.ok((await recordOf(await reloaded(tab))).startsWith(games[index].trimEnd()));
    });

    it('offers the unfinished game back when the author has edited the tag', async () => {
      const page = await host.open(underWay(), { path: '/edited' });
      await play(page.locator(tag));
      const game = await recordOf(page.locator(tag));
      host.server.pages.set('/edited', { body: wholePage(paste(tag, 'players="human, human" seed="new"')) });
      const element = await reloaded(page);
      assert.notEqual(await recordOf(element), game);
      await element.getByRole('button', { name: 'Resume' }).click();
      assert.equal(await recordOf(element), game);
      assert.equal(await recordOf(await reloaded(page)), game);
    });

    it('resumes when it is moved, or made anew by a single-page app', async () => {
      const page = await host.open(`<div id="view">${underWay()}</div>`);
      await play(page.locator(tag));
      await page.locator(tag).evaluate((own) => document.getElementById('view').prepend(own));
      assert.equal(await movesOf(await ready(page.locator(tag))), entries + 1);
      await page.evaluate('view.innerHTML = view.innerHTML');
      assert.equal(await movesOf(await ready(page.locator(tag))), entries + 1);
    });

    it('rests its bots off screen, and leaves no timer or listener when removed', async () => {
      const page = await host.open(`<script src="/embed/${tag}.js"></script><div style="height: 3000px"></div>`, {
        head: CENSUS,
      });
      const before = await listeners(page);
      const moves = () => page.evaluate('game.match.log().length');
      const stands = async () => {
        const count = await moves();
        await frames(page, 30);
        assert.equal(await moves(), count);
        return count;
      };
      await page.evaluate(
        `void document.body.append(game = Object.assign(document.createElement('${tag}'), { players: 'bot:hard, bot:hard', pace: 30 }))`,
      );
      await frames(page);
      const resting = await stands();
      await page.evaluate('game.scrollIntoView()');
      for (let wait = 0; wait < 2000 && (await moves()) === resting; wait++) await frames(page, 1);
      assert.ok((await moves()) > resting);
      assert.equal(await page.evaluate('game.remove(), timers.size'), 0);
      await stands();
      assert.deepEqual(await listeners(page), before);
    });
  });
}
