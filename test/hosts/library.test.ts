// An embed is the same game as the library, and takes a match that the library made.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as built from '../../dist/machines/index.js';
import { paste, useHost } from './support/browser.js';
import { GAMES, LIBRARY, playToEnd, ready } from './support/games.js';

const host = useHost();

/** Runs in the page. Plays a game with the library, and the same moves on the element's own match, comparing all that both show. */
const COMPARE = `async (element, level) => {
  const own = element.match;
  const { id } = own.game;
  const twin = library.createMatch(library[id], { options: own.view().options, names: own.names, seed: 'slim' });
  const heard = [[], []];
  [own, twin].forEach(({ actor }, index) => {
    actor.on('*', (effect) => heard[index].push(effect));
    actor.subscribe({ next: ({ value }) => heard[index].push(value), complete: () => heard[index].push('complete') });
    actor.system.inspect(({ type, _transitions }) => heard[index].push(type, _transitions?.map(({ source }) => source.id)));
  });
  const shown = (match, index, move) => {
    const snapshot = match.actor.getSnapshot();
    const { value, status, context } = match.actor.getPersistedSnapshot();
    const seats = [undefined, 0, 1];
    return JSON.stringify([
      [value, status, context, snapshot.matches(value), snapshot.can(move), Object.keys(snapshot.getMeta())],
      seats.map((seat) => [match.view(seat), match.log(seat).at(-1), match.legalMoves(seat), match.play(seat, 'dance')]),
      [match.result, match.toAct(), match.bots, heard[index].splice(0)],
    ]);
  };
  let moves = 0;
  for (; !twin.result; moves++) {
    const [seat] = twin.toAct();
    const move = await library.chooseMove(twin, seat, level);
    for (const match of [own, twin]) match.play(seat, move);
    const [one, other] = [own, twin].map((match, index) => shown(match, index, { ...move, seat }));
    if (one !== other) return { one, other };
  }
  return { one: [own.toText(), own.toCode()], other: [twin.toText(), twin.toCode()], moves };
}`;

for (const { id, tag, short, tiny, clickStep } of GAMES) {
  const withLibrary = async (body) => {
    const page = await host.open(body);
    await page.addScriptTag({ content: LIBRARY });
    return ready(page.locator(tag));
  };

  describe(`<${tag}>, built`, () => {
    for (const level of ['random', 'normal']) {
      it(`has the library's actor, views, log and record at every step of a game by ${level} bots`, async () => {
        // Hidden, so that the element makes no move of its own.
        const preset = id === 'barrel' ? '' : 'preset="quick"';
        const page = await host.open(paste(tag, `hidden players="human, human" ${preset} seed="slim" save="off"`));
        await page.addScriptTag({ content: LIBRARY });
        const { one, other, moves } = await page.locator(tag).evaluate(new Function(`return ${COMPARE}`)(), level);
        assert.deepEqual(one, other);
        assert.ok(moves > 10);
      });
    }

    it("has the library's bots", async () => {
      const element = await withLibrary(
        paste(tag, `players="bot:hard, bot:easy" options="${short}" seed="7" pace="0"`),
      );
      await element.getByRole('button', { name: 'Play again' }).waitFor();
      const differences = await element.evaluate(
        new Function(`return async ({ match }) => {
          const twin = library.createMatch(library.${id}, { options: match.view().options, seed: 7 });
          const found = [];
          for (let entry; (entry = match.log(twin.toAct()[0])[twin.log().length]); ) {
            const { move } = match.log(entry.seat)[twin.log().length];
            const choice = await library.chooseMove(twin, entry.seat, match.bots[entry.seat]);
            if (JSON.stringify(choice) !== JSON.stringify(move)) found.push([move, choice]);
            if (!twin.play(entry.seat, move).ok) return [move];
          }
          return twin.result ? found : 'unfinished';
        }`)(),
      );
      assert.deepEqual(differences, []);
    });

    it('plays a match that the library made, and follows its moves and undos', async () => {
      const element = await withLibrary(paste(tag, `players="human, bot" options="${tiny}" pace="0"`));
      const page = element.page();
      await page.evaluate(`{
        const element = document.querySelector('${tag}');
        element.match = window.handed = library.createMatch(library.${id}, { options: element.match.view().options, names: ['Ana', 'Bo'], seed: 1 });
      }`);
      await playToEnd(element, clickStep);
      assert.deepEqual(await page.evaluate(`[document.querySelector('${tag}').match === handed, !!handed.result]`), [
        true,
        true,
      ]);
      await page.evaluate(`document.querySelector('${tag}').style.marginTop = '3000px'`);
      await page.waitForTimeout(200);
      const last = await page.evaluate('handed.undo(), handed.log(0).at(-1).text');
      assert.equal(await element.locator('[part=log] li').first().textContent(), last);
    });

    it('holds XState whole: its machine has named guards, and starts another actor', async () => {
      const element = await withLibrary(paste(tag, 'players="human, human" save="off"'));
      const [guards, status] = await element.evaluate(({ match }) => {
        const { machine } = match.game;
        const Actor = Object.getPrototypeOf(match.actor.constructor);
        return [Object.keys(machine.implementations.guards), new Actor(machine, {}).start().getSnapshot().status];
      });
      assert.deepEqual([guards, status], [Object.keys(built[id].machine.implementations.guards), 'active']);
    });

    it('draws its shapes side by side, with no slash taken into a value', async () => {
      const element = await ready((await host.open(paste(tag))).locator(tag));
      assert.equal(await element.locator('path > *, circle > *, rect > *').count(), 0);
      assert.doesNotMatch(await element.evaluate((own) => own.shadowRoot.innerHTML), /\/"/);
    });
  });
}
