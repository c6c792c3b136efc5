// A developer's own page, made of the table, the parts and the boards.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import * as library from '../../dist/machines/index.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, GAMES, LIBRARY, movesOf, playToEnd, press, ready } from './support/games.js';

const host = useHost();

const script = (name) => `<script src="/embed/${name}.js"></script>`;
const PARTS = ['status', 'players', 'controls', 'log', 'toolbar'].map((name) => `monkey-${name}`);
const tags = (...names) => names.map((name) => `<${name}></${name}>`).join('');

/** The manual's own layout, for any game. */
const LAYOUT = readFileSync('site/src/examples/layout.html', 'utf8');
const layoutOf = ({ id, tag, board, short }, more = 'players="human, bot"') =>
  LAYOUT.replace('banana-battle.js', `/embed/${tag}.js`)
    .replace(/game=.*>/, `game="${id}" ${more} options="${short}" pace="0" seed="parts">`)
    .replaceAll('battle-map', board);

/** Runs in the page. Every answer of this chair has gone through JSON, and is 300 ms late. Bots play the other seat. */
const LATE_CHAIR = `(match) => {
  const own = match.chair(0);
  const sent = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
  const late = (value) => new Promise((go) => setTimeout(go, 300, sent(value)));
  const read = () => ({ view: own.view(), moves: own.legalMoves(), toAct: own.toAct(), log: own.log(), result: own.result });
  let known = sent(read());
  const listeners = new Set();
  own.subscribe(async (frames) => {
    const news = await late({ frames, state: read() });
    known = news.state;
    for (const listener of listeners) listener(news.frames);
  });
  const answer = async () => {
    const before = match.view();
    const move = match.toAct().includes(1) && (await library.chooseMove(match, 1, 'easy'));
    if (move && before === match.view()) match.play(1, move);
  };
  match.subscribe(answer);
  answer();
  window.requests = [];
  return {
    ...sent({ game: own.game, seat: own.seat, names: own.names }),
    get result() { return known.result; },
    view: () => known.view, legalMoves: () => known.moves, toAct: () => known.toAct, log: () => known.log,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    async play(move) {
      const request = { move, unanswered: requests.filter(({ answer }) => !answer).length };
      requests.push(request);
      return (request.answer = await late(await own.play(sent(move))));
    },
  };
}`;

for (const game of GAMES) {
  const { id, tag, board, short, tiny, record, clickStep, keyStep } = game;
  const other = GAMES.find((own) => own !== game);

  describe(`the parts of ${id}`, () => {
    it('play to the end in a page of under 40 lines, by pointer, with no axe violation', async () => {
      assert.ok(LAYOUT.split('\n').length < 40);
      const page = await host.open(layoutOf(game, 'players="human, bot" names="Ana, Bo"'), {
        viewport: { width: 700, height: 1000 },
      });
      const table = await ready(page.locator('monkey-table'));
      assert.deepEqual(await axeViolations(page), []);
      await playToEnd(table, clickStep);
      const { winners, name, last } = await table.evaluate(({ match }) => ({
        ...match.result,
        name: match.names[match.result.winners[0]],
        last: match.log(0).at(-1).text,
      }));
      assert.ok(
        (await page.locator('monkey-status [part=status]').textContent()).includes(winners.length ? name : 'draw'),
      );
      assert.equal(await page.locator('monkey-log li').first().textContent(), last);
      await press(page, 'Watch replay');
      await press(page, 'Forward a move');
      assert.deepEqual([await page.locator('monkey-log li').count(), await axeViolations(page)], [1, []]);
    });

    it('play to the end by keyboard, from the start screen, and keep the focus among them', async () => {
      const page = await host.open(layoutOf({ ...game, short: tiny }, ''));
      const table = await ready(page.locator('monkey-table'));
      await button(page, 'Play').press('Enter');
      await playToEnd(table, keyStep, async () =>
        assert.ok(await page.evaluate("!!document.activeElement.closest('monkey-table')")),
      );
    });

    it('play to the end in a chair whose answers are JSON and 300 ms late, and a second tap sends no second move', async () => {
      const page = await host.open(`${paste(tag, 'pace="0"')}<script>${LIBRARY}</script>`);
      const element = page.locator(tag);
      await page.evaluate(`void (document.querySelector('${tag}').chair = (${LATE_CHAIR})(
        window.match = library.loadMatch('Game: ${id}\\nOptions: ${tiny}', { seed: 'late' })))`);
      await ready(element);
      await playToEnd(element, async () => {
        const before = await page.evaluate('requests.length');
        const spot = await clickStep(element);
        if (spot && (await page.evaluate('requests.length')) > before) await page.mouse.click(...spot);
      });
      const requests = await page.evaluate('requests');
      assert.ok(requests.length >= 2 && (await page.evaluate('!!match.result')));
      assert.deepEqual(
        requests.filter(({ unanswered, answer }) => unanswered || answer?.ok === false),
        [],
      );
      assert.deepEqual([await movesOf(element), await button(element, 'New game').count()], [undefined, 0]);
    });
  });

  describe(`<${board}> alone`, () => {
    for (const [hands, step] of Object.entries({ pointer: clickStep, keyboard: keyStep })) {
      it(`offers every move that a whole game takes, by ${hands}, and shows its frames`, async () => {
        const page = await host.open(
          `${paste(board, 'id="board" pace="0" seat="0"')}<script>${LIBRARY}
          const match = library.loadMatch('Game: ${id}\\nOptions: ${tiny}', { seed: 'alone' });
          const chair = (window.chair = match.chair(0));
          const refusals = [];
          async function offer() {
            const view = (board.view = chair.view());
            board.moves = chair.legalMoves();
            const move = match.toAct().includes(1) && (await library.chooseMove(match, 1, 'easy'));
            if (move && view === chair.view()) match.play(1, move);
          }
          board.addEventListener('move-request', async ({ detail }) => refusals.push((await chair.play(detail.move)).code));
          chair.subscribe((frames) => board.show(JSON.parse(JSON.stringify(frames))).then(offer));
          offer();
        </script>`,
          { viewport: { width: 600, height: 900 } },
        );
        await playToEnd(await ready(page.locator(board)), step);
        assert.deepEqual(await page.evaluate('[!!match.result, refusals.filter(Boolean)]'), [true, []]);
      });
    }

    it('has no chart, bot or store in its script', () => {
      const traces = [/xstate\./, /localStorage/, /MessageChannel/];
      const [alone, whole] = [board, tag].map((name) => readFileSync(`dist/embed/${name}.js`, 'utf8'));
      assert.deepEqual(
        [alone, whole].map((code) => traces.filter((trace) => trace.test(code)).length),
        [0, 3],
      );
    });
  });

  it(`${tag}.js, ${other.tag}.js and ${board}.js give one table that knows both games, in any order`, async () => {
    const tables = [game, other]
      .map(
        (own) =>
          `<monkey-table game="${own.id}" save="off"><pre>${own.record}</pre><section><div>${tags(own.board, ...PARTS)}</div></section></monkey-table>`,
      )
      .join('');
    for (const order of [
      [board, other.tag, tag],
      [tag, other.tag, board],
    ]) {
      const page = await host.open(tables);
      for (const name of order) await page.addScriptTag({ url: `/embed/${name}.js` });
      for (const own of [game, other]) {
        const table = await ready(page.locator(`monkey-table[game=${own.id}]`));
        await table.evaluate(
          (node, move) =>
            node
              .querySelector('section')
              .dispatchEvent(new CustomEvent('move-request', { bubbles: true, detail: { move } })),
          own.move,
        );
        assert.equal(await movesOf(table), own.entries + 1);
        assert.equal(await table.locator('[part=log] li').count(), own.entries + 1);
      }
      assert.equal(await page.getByRole('alert').count(), 0);
    }
  });

  it(`a table of ${id} resumes the save of a reload, and its parts take a page's styles`, async () => {
    const head = `<style>${[...PARTS, board].map((name) => `${name}::part(${name === board ? 'board' : name.slice(7)})`)} { outline-color: rgb(1, 2, 3) }</style>`;
    const page = await host.open(
      `${script(tag)}<monkey-table game="${id}" options="${short}">${record}${tags(board, ...PARTS)}</monkey-table>`,
      { head },
    );
    const table = await ready(page.locator('monkey-table'));
    await table.evaluate(({ match }, move) => void match.play(0, move), game.move);
    await page.reload();
    assert.equal(await movesOf(await ready(table)), game.entries + 1);
    const colours = await table
      .locator('[part=board], [part=status], [part=players], [part=controls], [part=log], [part=toolbar]')
      .evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).outlineColor));
    assert.deepEqual(colours, Array(6).fill('rgb(1, 2, 3)'));
  });
}

describe('the curtain of a table', () => {
  const BIDDING =
    'Game: jungle\nOptions: cards=1, startingPoo=12|25, starter=T....T/....../....../....../....../T....T\n' +
    'Dice: roll 6; roll 6; roll 1; roll 1\nP1: start a1\nP2: start f6\nDice: card 1\nP1: rotate 0; done\nP2: done\nP1: ready\nP2: ready';
  const code = library.loadMatch(BIDDING).toCode();

  /** The counts that are in any part's markup, or in what the board and a part of the page's own are given. */
  const countsShown = (page) =>
    page.evaluate(() => {
      const table = document.querySelector('monkey-table');
      const markup = [table, ...table.querySelectorAll('*')].map((node) => node.shadowRoot?.innerHTML).join();
      const views = [table.querySelector('jungle-field').view];
      const request = new Event('context-request', { bubbles: true });
      table.querySelector('p').dispatchEvent(
        Object.assign(request, {
          context: 'monkey-table',
          callback({ moment }) {
            views.push(moment.view);
          },
        }),
      );
      const drawn = markup.replace(/<!--.*?-->/g, '').match(/\b(12|25)(?= poo)/g) ?? [];
      return [
        ...new Set([...drawn.map(Number), ...views.flatMap(({ monkeys }) => monkeys.flatMap(({ poo }) => poo ?? []))]),
      ];
    });

  for (const [where, parts] of [
    ['in the controls', PARTS],
    ['over a table that has no controls', PARTS.filter((name) => name !== 'monkey-controls')],
  ]) {
    it(`hangs ${where}, and keeps every secret from every part`, async () => {
      const page = await host.open(
        `${script('jungle-board')}<monkey-table game="jungle" record="${code}" pace="0"><p>${tags(...parts)}</p>${tags('jungle-field')}</monkey-table>`,
      );
      await ready(page.locator('monkey-table'));
      assert.deepEqual(await countsShown(page), []);
      await press(page, 'I am P1');
      assert.deepEqual(await countsShown(page), [12]);
      await page.evaluate(
        `document.querySelector('monkey-table p').dispatchEvent(new CustomEvent('move-request', { bubbles: true, detail: { move: 'bid 3' } }))`,
      );
      assert.deepEqual(await countsShown(page), []);
      await press(page, 'I am P2');
      assert.deepEqual(await countsShown(page), [25]);
    });
  }
});
