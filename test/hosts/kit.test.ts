// A game of secrets on a table of its own. The Royal Game of Ur, in test/package, tries all the rest.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, press, recordOf } from './support/games.js';

const SOURCE = `
  import { definePhrases } from 'monkey-games/kit';
  import { defineTable, svg } from 'monkey-games/kit/elements';
  import { addPhrases } from 'monkey-games/lang';
  import { cups } from './site/src/examples/cups.js';

  const WORDS = definePhrases('cups', { dice: 'Dice: {faces}' });
  addPhrases('de', { 'cups.dice': 'Würfel: {faces}' });
  const draw = ({ view }) => ({ width: 200, height: 100, art: svg\`<text y="50">\${WORDS.dice({ faces: view.dice.join(' ') })}</text>\` });
  defineTable(cups, { draw });
`;
const DEALT = 'record="Game: cups Dice: roll 2; roll 3"';

const host = useHost();
const open = (attributes) => host.open(paste('cups-game', attributes), { viewport: { width: 360, height: 740 } });
const shown = (page, text) => page.locator('.board').getByText(text, { exact: true }).waitFor();

describe('a game of one’s own with secrets', () => {
  before(() => {
    const [{ text }] = buildSync({
      stdin: { contents: SOURCE, resolveDir: '.' },
      bundle: true,
      write: false,
    }).outputFiles;
    host.server.pages.set('/embed/cups-game.js', { body: text });
  });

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
      /cheat could retry unseen\.\n\nP1 seals a choice\.\n\n\*\*It is[^]*into the game’s own page:\nMGZ/,
    );
  });

  it('says that it has no puzzles', async () => {
    await (await open('mode="puzzle"')).getByRole('alert').getByText('Cups has no puzzles.').waitFor();
  });
});
