// How the boards look. `RETAKE=1` writes the pictures in `pictures/` again; look at them before you commit them.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { paste, useHost } from './support/browser.js';
import { GAMES, LIBRARY, press, ready } from './support/games.js';

const host = useHost();

/** Each is the position after the first entry that has this effect, with a width and a theme. */
const POSITIONS = {
  jungle: [
    ['ate', 360, 'light'],
    ['bitten', 640, 'dark'],
    ['scored', 360, 'dark'],
    ['crowned', 640, 'light'],
  ],
  barrel: [
    ['bought', 360, 'light'],
    ['invaded', 640, 'dark'],
    ['smashed', 360, 'dark'],
    ['claimed', 640, 'light'],
  ],
  battle: [
    ['moved', 360, 'light'],
    ['awakened', 640, 'dark'],
    ['rolled', 360, 'dark'],
    ['held', 640, 'light'],
  ],
};

/** The share of a picture's pixels that may differ, for the smoothing of edges. */
const TOLERANCE = 0.001;

const codeOf = (id) => readFileSync(`test/hosts/pictures/${id}.txt`, 'utf8');

/** For the page. `boxes` gives what can be seen of a kind of thing, or else of all words, with where it lies. */
const HELPERS = `
  async function goTo({ frame, moves }) {
    await board.show([frame]);
    board.moves = moves;
    await board.updateComplete;
  }
  const isSeen = (node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  function isCutOff({ parentElement: parent }, box) {
    if (!parent) return false;
    const { top, bottom } = parent.getBoundingClientRect();
    const outside = box.top < top - 4 || box.bottom > bottom + 4;
    return (outside && getComputedStyle(parent).overflowY !== 'visible') || isCutOff(parent, box);
  }
  function boxes(selector) {
    const all = [...board.shadowRoot.querySelectorAll(selector ?? '*:not(.unseen, .unseen *)')].filter(isSeen);
    if (selector) return all.map((node) => ({ node, box: node.getBoundingClientRect() }));
    const words = all.flatMap((node) => [...node.childNodes]).filter((node) => node instanceof Text && node.data.trim());
    return words.flatMap((node) => {
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()].filter((box) => !isCutOff(node, box)).map((box) => ({ node, box }));
    });
  }
  function meet(a, b, start, size, slack) {
    return Math.abs(a[start] + a[size] / 2 - b[start] - b[size] / 2) < ((a[size] + b[size]) / 2) * (1 - slack[size]);
  }`;

/** A board alone, with `steps`: for each entry of the game's stored record, its frame and the moves that follow it. */
async function boardOf({ id, board }, width, theme = 'light') {
  const body = paste(board, `pace="0" theme="${theme}" style="position: fixed; inset: 0"`);
  const page = await host.open(body, { viewport: { width, height: 760 }, reducedMotion: 'reduce' });
  await page.addScriptTag({ content: LIBRARY + HELPERS });
  await page.evaluate((code) => {
    const { library, document } = window;
    const whole = library.loadMatch(code);
    const match = library.createMatch(whole.game, { options: whole.view().options, dice: 'manual' });
    const board = (window.board = document.querySelector('[pace]'));
    board.view = match.view();
    window.steps = whole.log().map(({ seat }, place) => {
      // A secret move is only in its own seat's log.
      match.play(seat, whole.log(seat)[place].move);
      const [next] = match.toAct();
      const moves = typeof next === 'number' ? match.legalMoves(next) : [];
      return { frame: { entry: match.log().at(-1), view: match.view() }, moves };
    });
  }, codeOf(id));
  return page;
}

/** The whole game, as a replay that `goTo` takes a move on. */
async function replayOf({ id, tag }, width) {
  const body = paste(tag, `mode="replay" pace="0" record="${codeOf(id).trim()}" names="Coco, Wilhelmina"`);
  const page = await host.open(body, { viewport: { width, height: 760 }, reducedMotion: 'reduce' });
  await ready(page.locator(tag));
  await page.addScriptTag({
    content: `${HELPERS}
      board = document.querySelector('[pace]');
      steps = board.match.log();
      goTo = async () => {
        [...board.shadowRoot.querySelectorAll('button')].find((own) => own.textContent.includes('Forward a move')).click();
        await board.updateComplete;
      };`,
  });
  return page;
}

const goToFirst = (page, effect) =>
  page.evaluate(
    (wanted) => window.goTo(window.steps.find(({ frame }) => frame.entry.effects.some(({ type }) => type === wanted))),
    effect,
  );

/** Runs in the page. Gives a line for each two things that meet, after any entry. */
async function meetings([one, other, slack]) {
  const { steps, goTo, boxes, meet } = window;
  const found = [];
  let pairs = 0;
  for (const [place, step] of steps.entries()) {
    await goTo(step);
    const others = boxes(other);
    for (const a of boxes(one)) {
      for (const b of others.filter(({ node }) => node !== a.node)) {
        pairs++;
        if (meet(a.box, b.box, 'x', 'width', slack) && meet(a.box, b.box, 'y', 'height', slack))
          found.push(`after entry ${place + 1}: "${a.node.textContent.trim()}" and "${b.node.textContent.trim()}"`);
      }
    }
  }
  return pairs ? found : ['nothing was compared'];
}

/** Words against words. A line's box is higher than its letters. */
const LABELS = [null, null, { width: 0.02, height: 0.3 }];

for (const game of GAMES) {
  describe(`<${game.board}>`, () => {
    for (const [effect, width, theme] of POSITIONS[game.id]) {
      it(`looks as it should after "${effect}", ${theme} at ${width} px`, async () => {
        const page = await boardOf(game, width, theme);
        await goToFirst(page, effect);
        // Fonts differ from machine to machine, so the words are left out.
        await page.evaluate(() => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync('text { display: none }');
          window.board.shadowRoot.adoptedStyleSheets.push(sheet);
        });
        const name = `${game.id}-${effect}.png`;
        const [file, taken] = [`test/hosts/pictures/${name}`, await page.locator('[part=board]').screenshot()];
        if (process.env.RETAKE) writeFileSync(file, taken);
        const [expected, actual] = [readFileSync(file), taken].map((bytes) => PNG.sync.read(bytes));
        assert.deepEqual([actual.width, actual.height], [expected.width, expected.height]);
        const differing = pixelmatch(expected.data, actual.data, undefined, actual.width, actual.height);
        const share = differing / (actual.width * actual.height);
        if (share > TOLERANCE) writeFileSync(join(tmpdir(), name), taken);
        assert.ok(share <= TOLERANCE, `${(100 * share).toFixed(2)}% differs: see ${join(tmpdir(), name)}`);
      });
    }

    for (const width of [360, 1100]) {
      it(`has no two labels that overlap in any position of a game, at ${width} px`, async () => {
        assert.deepEqual(await (await boardOf(game, width)).evaluate(meetings, LABELS), []);
        assert.deepEqual(await (await replayOf(game, width)).evaluate(meetings, LABELS), []);
      });
    }
  });
}

it('Battle shows its winner on the map once the game is over, and not before', async () => {
  const page = await replayOf(GAMES[2], 360);
  const shown = [];
  for (const name of ['To the end', 'Back a move']) {
    await press(page, name);
    shown.push(await page.locator('.triumph').count());
  }
  assert.deepEqual(shown, [1, 0]);
});

describe('a jungle card', () => {
  it('never has a monkey over the middle of a piece', async () => {
    const page = await boardOf(GAMES[0], 360);
    assert.deepEqual(await page.evaluate(meetings, ['.token', '.thing', { width: 0.4, height: 0.4 }]), []);
  });

  it('outlines the reach, and shows a route with its cost only to the square that is pointed at or has the focus', async () => {
    const page = await boardOf(GAMES[0], 640);
    await page.evaluate(() => window.goTo(window.steps.find(({ frame }) => frame.view.phase === 'card.moving')));
    const drawn = () =>
      Promise.all(
        [page.locator('.reach'), page.locator('.route'), page.locator('text', { hasText: /\d stamina|−\d/ })].map(
          (one) => one.count(),
        ),
      );
    assert.deepEqual(await drawn(), [1, 0, 0]);
    for (const square of ['c4', 'a3', 'b3', 'b4', 'e6', 'c1']) {
      await page.getByRole('gridcell', { name: new RegExp(`^${square}\\b`) }).hover();
      assert.deepEqual(await drawn(), [1, 1, 1], square);
    }
    await page.mouse.move(0, 0);
    assert.deepEqual(await drawn(), [1, 0, 0]);
    await page.keyboard.press('Tab');
    await page.getByRole('gridcell', { name: /^c4\b/ }).focus();
    assert.deepEqual(await drawn(), [1, 1, 1]);
  });
});
