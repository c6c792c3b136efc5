// Games by post between browser profiles that share nothing but the text of their posts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { loadMatch } from '../../dist/machines/index.js';
import { axeViolations, paste, useHost, wholePage } from './support/browser.js';
import { button, GAMES, recordOf } from './support/games.js';
import { answer, delivered, invite, NAMES, receive } from './support/posting.js';

const host = useHost();

const OPTIONS = { jungle: 'cards=2, fightRounds=2, startingPoo=9', barrel: 'players=2, lastWeek=2' };
const [JUNGLE, , BATTLE] = GAMES;

async function profile(tag, attributes = '') {
  host.server.pages.set('/forum', {
    body: wholePage(paste(tag, `mode="post" pace="0" link="https://example.org/play/" ${attributes}`)),
  });
  const page = await (await host.newContext({ permissions: ['clipboard-read', 'clipboard-write'] })).newPage();
  await page.goto(`${host.server.origin}/forum`);
  return page.locator(tag);
}

/** The first player invites, and the second opens the invitation as a newcomer. */
async function begin({ tag, clickStep }, options, ...choices) {
  const players = [await profile(tag, `options="${options}"`), await profile(tag)];
  await invite(players[0], ...choices);
  const first = await answer(players[0], clickStep);
  await receive(players[1], delivered(first));
  await button(players[1], `I am ${NAMES[1]}`).click();
  return { players, first };
}

describe('a game by post', () => {
  for (const game of GAMES) {
    const { id, short, clickStep } = game;

    it(`of ${id} is played to its end by two profiles, through Markdown and mail`, async () => {
      const { players, first } = await begin(game, OPTIONS[id] ?? short);
      assert.match(first, /Expect about \d+ posts/);
      const thread = [first];
      for (let seat = 1; !loadMatch(thread.at(-1), { dice: 'manual' }).result; seat = 1 - seat) {
        assert.ok(thread.length < 80);
        if (thread.length > 1) {
          // Nothing may depend on the page having stayed open.
          await players[seat].page().reload();
          await receive(players[seat], delivered(thread.at(-1)));
        }
        thread.push(await answer(players[seat], clickStep));
        assert.match(thread.at(-1), /```\n[^`]+```[^]*https:\/\/example\.org\/play\/#MGZ1\w+$/);
      }
      const loser = players[thread.length % 2];
      await receive(loser, delivered(thread.at(-1)));
      await button(loser, 'Watch replay').waitFor();
      const records = await Promise.all(players.map(recordOf));
      assert.deepEqual(records, Array(2).fill(loadMatch(thread.map(delivered).join('\n')).toText()));
      assert.equal(/seal [\da-f]{64}/.test(records[0].replace(/\n/g, '')), id !== 'barrel');
    });
  }

  it("keeps a sealed throw out of the post and the rival's page, and reveals it on a device that has the secret", async () => {
    const { players } = await begin(BATTLE, 'rounds=1');
    const sealed = await answer(players[1], BATTLE.clickStep);
    assert.doesNotMatch(sealed + loadMatch(sealed).toText(), /rock|paper|scissors/i);
    await button(players[1], 'Seat').click();
    await button(players[1], 'Copy my secret').click();
    const secret = await players[1].page().evaluate('navigator.clipboard.readText()');
    await receive(players[0], sealed);
    const thrown = await answer(players[0], BATTLE.clickStep);

    const phone = await profile(BATTLE.tag);
    await receive(phone, thrown);
    await button(phone, 'I am Bo').click();
    assert.equal(await phone.getByRole('alert').count(), 0);
    await button(phone, 'Yes, they are mine').click();
    await phone.getByText('Paste your secret from the browser').waitFor();
    await receive(phone, secret);
    await phone
      .page()
      .waitForFunction((tag) => /East: reveal/.test(document.querySelector(tag).match.toText()), BATTLE.tag);
  });

  it('goes on from what a browser kept in the first format, and reveals its seal', async () => {
    const kept = JSON.parse(readFileSync('test/hosts/samples/by-post-1.json', 'utf8'));
    const element = await profile(BATTLE.tag);
    await element.page().evaluate((all) => void Object.assign(localStorage, all), kept);
    await receive(element, `${JSON.parse(kept['monkey-games:post:battle:276794']).record}East: throw rock`);
    await element
      .page()
      .waitForFunction((tag) => /West: reveal/.test(document.querySelector(tag).match.toText()), BATTLE.tag);
  });

  it('flags a post that rewrites a move, and keeps the game that was seen', async () => {
    const { players } = await begin(JUNGLE, JUNGLE.short);
    await answer(players[1], JUNGLE.clickStep);
    const seen = await recordOf(players[1]);
    const [heading] = seen.split('\n\n');
    const die = /Dice: roll (\d)/.exec(seen)[1];
    await receive(players[1], `${heading}\n\nDice: roll ${(die % 6) + 1}`);
    assert.match(await players[1].getByRole('alert').textContent(), /rewrites move 1: /);
    assert.deepEqual(await axeViolations(players[1].page()), []);
    await button(players[1], 'Do not accept it').click();
    assert.equal(await recordOf(players[1]), seen);
  });

  it("with typed dice asks for the forum's roll, and takes it", async () => {
    const { players, first } = await begin(JUNGLE, JUNGLE.short, 'Forum’s dice');
    assert.match(first, /Roll 1d6 with the forum’s roller\.$/);
    await players[1].getByLabel('What did the forum roll on 1d6?').fill('4');
    await button(players[1], 'Enter').click();
    assert.match(await recordOf(players[1]), /\nDice: roll 4\n$/);
  });

  it('warns of an invitation that is too long for Discord, and offers one that fits and opens', async () => {
    const ana = await profile(BATTLE.tag);
    await invite(ana);
    await button(ana, 'To battle!').waitFor();
    await ana.evaluate(({ match }) => void match.play(0, Array(15).fill('swap b4 b3').join('; ') + '; done'));
    await button(ana, 'Show my post').click();
    await ana.getByText(/too long for Discord/).waitFor();
    await button(ana, 'Only the link').click();
    const post = await ana.getByRole('textbox', { name: 'Your post' }).inputValue();
    assert.ok(post.length <= 2000);
    assert.equal(loadMatch(post, { dice: 'manual' }).toText(), await recordOf(ana));
  });

  it('is resigned in a post', async () => {
    const { players } = await begin(BATTLE, 'rounds=1');
    for (const name of ['Seat', 'Resign', 'Resign']) await button(players[1], name).click();
    await receive(players[0], delivered(await answer(players[1], () => {})));
    await players[0].getByText('Ana wins by resignation.').waitFor();
  });
});

describe('play.html, from disk', () => {
  const open = async () => {
    const page = await (await host.newContext()).newPage();
    await page.goto(pathToFileURL(resolve('dist/play.html')).href);
    return page;
  };

  it('writes an invitation with a bare code, which another browser opens and answers', async () => {
    const [ana, bo] = [await open(), await open()];
    assert.deepEqual(await axeViolations(ana), []);
    await ana.getByRole('button', { name: /^Battle for Banana/ }).click();
    const [mine, theirs] = [ana, bo].map((page) => page.locator(BATTLE.tag));
    await mine.getByLabel('Your name').waitFor();
    assert.deepEqual(await axeViolations(ana), []);
    await invite(mine);
    const post = await answer(mine, BATTLE.clickStep);
    assert.match(post, /Paste this post into the play page.*\nMGZ1\w+$/);
    assert.deepEqual(loadMatch(post).view().options.retreats, 'automatic');

    await bo.getByRole('textbox').fill(delivered(post));
    await button(bo, 'Open').click();
    await button(theirs, 'I am Bo').click();
    assert.match(await answer(theirs, BATTLE.clickStep), /It is Ana’s turn/);
  });
});
