// Games of secrets on tables of their own. The Royal Game of Ur, in test/package, tries all the rest.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { DEAL, GAME } from '../machines/kit/tricks.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, movesOf, press, recordOf } from './support/games.js';

const SOURCE = `
  import { definePhrases } from 'monkey-games/kit';
  import { defineTable, svg } from 'monkey-games/kit/elements';
  import { addPhrases } from 'monkey-games/lang';
  import { cups } from './site/src/examples/cups.js';
  import { tricks } from './test/machines/kit/tricks.js';

  const WORDS = definePhrases('cups', { dice: 'Dice: {faces}' });
  addPhrases('de', { 'cups.dice': 'Würfel: {faces}' });
  const draw = ({ view }) => ({ width: 200, height: 100, art: svg\`<text y="50">\${WORDS.dice({ faces: view.dice.join(' ') })}</text>\` });
  defineTable(cups, { draw });

  defineTable(tricks, {
    draw: ({ view, seat }) => ({
      width: 200,
      height: 100,
      art: svg\`<text y="20">Seat \${seat ?? 'none'}: \${view.hand.join(' ')}</text>\`,
      places: [...view.hand, 'pile'].map((name, index) => ({ name, label: name, x: 30 + 60 * index, y: 70, width: 50 })),
      description: view.led ? view.led + ' is led' : '',
    }),
    taps: ({ card }) => (card ? [card] : []),
    attempt: ([card]) => (card === 'pile' ? undefined : { type: 'play', card }),
  });
`;
const DEALT = 'record="Game: cups Dice: roll 2; roll 3"';

const host = useHost();
const open = (attributes) => host.open(paste('cups-game', attributes), { viewport: { width: 360, height: 740 } });
const shown = (page, text) => page.locator('.board').getByText(text, { exact: true }).waitFor();

const [{ text }] = buildSync({ stdin: { contents: SOURCE, resolveDir: '.' }, bundle: true, write: false }).outputFiles;
const serve = (tag) => before(() => void host.server.pages.set(`/embed/${tag}.js`, { body: text }));

describe('a game of one’s own with secrets', () => {
  serve('cups-game');

  it('shows each of two people at one screen only their own die, behind a curtain', async () => {
    const page = await open(`players="human, human" names="Ana, Bo" pace="0" ${DEALT}`);
    for (const [name, dice, call] of [
      ['Ana', '2 0', 3],
      ['Bo', '0 3', 1],
    ]) {
      await button(page, `I am ${name}`).waitFor();
      await shown(page, 'Dice: 0 0');
      await press(page, `I am ${name}`);
      await shown(page, `Dice: ${dice}`);
      assert.deepEqual(await axeViolations(page), []);
      await press(page, `call ${call}`);
    }
    await page.getByRole('status').getByText('Ana wins.').waitFor();
    await press(page, 'Log');
    assert.deepEqual(await page.locator('.sheet li').allTextContents(), ['Bo: call ?.', 'Ana: call ?.']);
  });

  it('has a bot that plays it, and words on its board in the page’s language', async () => {
    const page = await open(`players="human, bot" pace="0" lang="de" ${DEALT}`);
    await shown(page, 'Würfel: 2 0');
    await press(page, 'call 3');
    await shown(page, 'Würfel: 2 3');
    assert.match(await recordOf(page.locator('cups-game')), /P2: call \d/);
  });

  it('is never dealt by a forum’s dice, and its posts do not lead to our play page', async () => {
    const page = await open('mode="post" pace="0"');
    await button(page, 'Start').waitFor();
    assert.equal(await button(page, 'Forum’s dice').count(), 0);
    for (const name of ['Start', 'call 1', 'Show my post']) await press(page, name);
    const post = await page.getByRole('textbox', { name: 'Your post' }).inputValue();
    assert.match(
      post,
      /cheat could retry unseen\. Secrets that are not sealed are in the post’s code.*\n\nP1 seals a choice\.\n\n\*\*It is[^]*into the game’s own page:\nMGZ/,
    );
  });

  it('says that it has no puzzles', async () => {
    await (await open('mode="puzzle"')).getByRole('alert').getByText('Cups has no puzzles.').waitFor();
  });
});

describe('a game of one’s own with hands of cards', () => {
  serve('tricks-game');
  const deal = (attributes) => host.open(paste('tricks-game', attributes));
  const card = (page, name) => page.getByRole('gridcell', { name });
  const LED = `players="bot, human" pace="0" record="${DEAL} P1: ready P2: ready P1: play r1"`;

  it('says why a card cannot be played, in the game’s own words if it has any', async () => {
    const page = await deal(LED);
    await page.getByRole('grid', { name: 'Tricks. r1 is led' }).waitFor();
    await card(page, 'b2').click();
    await page.getByText('Follow the colour.').first().waitFor();
    await card(page, 'pile').click();
    await page.getByText('pile: cannot be chosen now.').first().waitFor();
    assert.equal(await movesOf(page.locator('tricks-game')), 7);
  });

  it('waits for a player’s only card', async () => {
    const page = await deal(LED);
    await card(page, 'r2, can be chosen').waitFor();
    await press(page, 'Log');
    await page.locator('.sheet').getByText('play r1').waitFor();
    assert.equal(await movesOf(page.locator('tricks-game')), 7);
  });

  it('takes the focus to the buttons when nothing can be tapped', async () => {
    const page = await deal(`players="human, human" names="Ana, Bo" pace="0" record="${DEAL}"`);
    await button(page, 'I am Ana').press('Enter');
    await button(page, 'ready').and(page.locator(':focus')).waitFor();
  });

  it('steps over a deal in a replay, and shows the hand of whoever chooses next', async () => {
    const page = await deal(`mode="replay" move="0" record="${GAME}"`);
    for (const [step, text] of [
      ['Forward a move', 'Seat 0: r1 b1'],
      ['Forward a move', 'Seat 1: r2 b2'],
      ['Back a move', 'Seat 0: r1 b1'],
      ['Back a move', 'Seat none:'],
    ]) {
      await press(page, step);
      await shown(page, text);
    }
    assert.equal(await page.getByRole('slider').inputValue(), '0');
  });

  it('shows no hand in the replay of a game that is not over', async () => {
    await shown(await deal(`mode="replay" move="4" record="${DEAL} P1: ready"`), 'Seat none:');
  });

  it('deals by post with no pause between cards', async () => {
    const page = await deal('mode="post" pace="1000"');
    await press(page, 'Start');
    const dealt = await page.waitForFunction(() => document.querySelector('tricks-game').match?.log().length);
    assert.equal(await dealt.jsonValue(), 4);
  });
});
