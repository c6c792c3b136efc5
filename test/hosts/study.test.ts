// Diagrams, annotations, puzzles and reviews, in the built scripts.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawPosition } from '../../dist/components/draw/position.js';
import { loadMatch } from '../../dist/machines/index.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, GAMES, press, ready, savedBy } from './support/games.js';

const host = useHost();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const STRICT = {
  'content-security-policy': "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
};
const PHONE = { viewport: { width: 360, height: 700 } };
const copied = (page) => page.evaluate('navigator.clipboard.readText()');
const place = (page, name) => page.locator(`[data-place="${name}"]`);
const statusOf = (page) => page.locator('[part=status]');

const BLUNDER = `Game: barrel
Options: players=2, setup=barrel P1 6|P1 posting
P1: add 1; done
Dice: next P2
P2: add 1 x3; invade 1; claim`;

describe('a diagram', () => {
  for (const { tag, record } of GAMES) {
    it(`of <${tag}> is a picture with a caption and nothing to press, under a strict policy on a phone`, async () => {
      const attributes = 'mode="diagram" move="1" caption="<b>Look</b>"';
      const page = await host.open(paste(tag, attributes, record), { headers: STRICT, ...PHONE });
      assert.equal(await page.locator('figcaption').textContent(), '<b>Look</b>');
      assert.equal(await page.locator(`${tag} :is(button, [role=grid], [tabindex])`).count(), 0);
      assert.match(await page.getByRole('img').getAttribute('aria-label'), /\w+\. .{40}/);
      assert.deepEqual(await page.evaluate('[document.documentElement.scrollWidth, localStorage.length]'), [360, 0]);
      assert.deepEqual(await axeViolations(page), []);
    });

    it(`of <${tag}> is saved from a replay just as drawPosition draws it in Node`, async () => {
      const page = await host.open(paste(tag, 'mode="replay" move="9999"', record));
      await press(await ready(page.locator(tag)), 'Share');
      const saved = await savedBy(page, 'Save this position as SVG');
      assert.equal(saved.toString(), drawPosition(loadMatch(record, { dice: 'manual' })));
    });
  }

  it('follows its attributes, and shows a bad mark’s message beside the position', async () => {
    const page = await host.open(paste('banana-battle', 'mode="diagram" marks="a1>c3, g5" alt="Two armies"'));
    await page.getByRole('img', { name: 'Two armies' }).waitFor();
    assert.equal(await page.locator('.mark').count(), 2);
    const message = await page.locator('banana-battle').evaluate((own) => {
      own.marks = 'z9';
      return new Promise((heard) => own.addEventListener('game-error', ({ detail }) => heard(detail.message)));
    });
    assert.equal(await page.getByRole('alert').textContent(), message);
    assert.match(message, /"z9" names no place/);
    assert.equal(await page.getByRole('img').count(), 1);
  });

  it('is drawn in a task of its own, and leaves a link in the address to the game below it', async () => {
    const watch = `<script>drawn = []; const look = () => { drawn.push([...document.querySelectorAll('[mode=diagram]')].filter((own) => own.hasUpdated).length); if (drawn.at(-1) < 30) { const { port1, port2 } = new MessageChannel(); port1.onmessage = look; port2.postMessage(0); } }; look();</script>`;
    const diagrams = '<monkey-barrel mode="diagram"></monkey-barrel>'.repeat(30);
    const page = await host.open(diagrams + watch + paste('monkey-barrel', 'id="game"'));
    await page.locator('figure').nth(29).waitFor();
    const drawn = await page.evaluate('drawn');
    assert.ok(
      drawn.every((count, index) => count - (drawn[index - 1] ?? 0) <= 2),
      `${drawn}`,
    );
    await page.evaluate((code) => (location.hash = code), loadMatch(BLUNDER).toCode());
    await button(page.locator('#game'), 'To the end').waitFor();
  });
});

it('a writer marks by tap, drag and keyboard, comments, reloads, and pastes tags that show it all', async () => {
  const page = await host.open(
    paste('banana-battle', 'mode="replay" move="2"', 'Game: battle\nWest: done\nEast: done'),
    CLIPBOARD,
  );
  await press(page, 'Annotate');
  for (const name of ['b5', 'd5', 'a1', 'a1', 'a1', 'a1']) await place(page, name).click();
  await place(page, 'l5').dragTo(place(page, 'j5'));
  await place(page, 'g5').focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('textbox', { name: 'Comment on this move' }).pressSequentially('West: <go> & hold ');
  await page.reload();
  await press(page, 'Share');
  await press(page, 'Copy a tag for this position');
  const diagram = await copied(page);
  await press(page, 'Copy a tag for this replay');

  const reader = await host.open(`<script src="/embed/banana-battle.js"></script>${diagram}${await copied(page)}`);
  assert.equal(await reader.locator('figcaption').textContent(), 'West: <go> & hold');
  assert.match(
    await reader.locator('figure [role=img]').getAttribute('aria-label'),
    /move\. An arrow from b5 to d5\. An arrow from l5 to j5\. A ring on g5\.$/,
  );
  await press(reader, 'Next comment');
  assert.equal(await reader.locator('.comment').textContent(), 'West: <go> & hold');
  assert.equal(await reader.locator('[role=grid] .mark').count(), 3);
});

describe('a puzzle', () => {
  const CARD = 'options="setup=card ....../....../.R.N../....../.B..../......|P1 b4 4|P2 f6" goal="poo 3" pace="0"';
  const HEAR = '<script>ends = []; addEventListener("puzzle-end", ({ detail }) => ends.push(detail.solved))</script>';

  it('is missed, hinted at and solved by taps on a phone, over a reload, and shares no spoiler', async () => {
    const page = await host.open(HEAR + paste('jungle-board', `mode="puzzle" ${CARD}`), { ...CLIPBOARD, ...PHONE });
    const miss = async () => {
      await press(page, 'Done');
      await page.getByText('You gained 0 of the 3 poo.').waitFor();
      return (await page.locator('.verdict button').allTextContents()).map((text) => text.trim());
    };
    assert.deepEqual(await miss(), ['Try again']);
    await page.waitForTimeout(450);
    await press(page.locator('.verdict'), 'Try again');
    await page.waitForTimeout(450);
    assert.deepEqual(await miss(), ['Try again', 'Give me a hint']);
    assert.deepEqual([await page.evaluate('ends'), await axeViolations(page)], [[false, false], []]);
    await page.reload();
    await press(page, 'Give me a hint');
    assert.match(await statusOf(page).textContent(), /Go for b\d first/);
    assert.equal(await page.locator('.mark').count(), 1);
    for (const square of ['b3', 'd3', 'b5']) {
      await place(page, square).click();
      await page
        .getByRole('button', { name: /^Walk and/ })
        .first()
        .click();
    }
    await statusOf(page).getByText('Solved!').waitFor();
    await page.waitForTimeout(450);
    await press(page, 'Share result');
    assert.deepEqual(
      [await page.evaluate('ends'), await copied(page)],
      [[true], 'Poo Fling King puzzle: solved in 3 tries, with a hint.'],
    );
  });

  it('names the move of an author’s solution that fails', async () => {
    const page = await host.open(paste('jungle-board', `mode="puzzle" ${CARD.replace('poo 3', 'go b3; eat')}`));
    assert.equal(
      await page.getByRole('alert').textContent(),
      'Move 2 of the solution, "eat", fails: There is nothing to eat here.',
    );
  });
});

describe('a review', () => {
  it('follows the end of a game, and opens at the worst moment with the better move and a reason', async () => {
    const page = await host.open(paste('monkey-barrel', 'players="human, human"', BLUNDER), PHONE);
    await press(page, 'Review');
    await page.getByRole('img', { name: /chance of winning/ }).waitFor();
    assert.match(await statusOf(page).textContent(), /^P1: “.*”\. Better: “.*”\.$/);
    assert.match(await page.locator('.review p').textContent(), /barrel 1/i);
    assert.equal(await page.locator('.mark').count(), 1);
    assert.match(await page.getByRole('table').textContent(), /Luck\s*Mistakes/);
    assert.deepEqual(await axeViolations(page), []);
    await press(page, 'Close review');
    await button(page, 'Play on from here').waitFor();
  });

  it('shows its progress, and can be cancelled', async () => {
    const page = await host.open(paste('banana-battle', 'mode="replay"', GAMES[2].record));
    const game = await ready(page.locator('banana-battle'));
    // A review may be over before a pointer could reach Cancel, so the page presses it as soon as there is progress.
    await game.evaluate(({ shadowRoot }) => {
      new MutationObserver(() => {
        const cancel = shadowRoot.querySelector('progress + button');
        window.pressed ??= cancel?.textContent.trim();
        cancel?.click();
      }).observe(shadowRoot, { subtree: true, childList: true });
    });
    await press(game, 'Review');
    await page.waitForTimeout(1500);
    assert.deepEqual([await page.evaluate('pressed'), await game.locator('.review').count()], ['Cancel', 0]);
  });
});
