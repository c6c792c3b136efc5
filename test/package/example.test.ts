// The Royal Game of Ur as the tutorial has it: a project of its own, which knows only the two tarballs.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { driver } from '../hosts/drivers/hands.js';
import { recipe } from '../hosts/recipes/manual.js';
import { newProject } from '../hosts/recipes/project.js';
import { axeViolations, paste, useHost } from '../hosts/support/browser.js';
import { button, movesOf, playToEnd, press, ready, recordOf, savedBy } from '../hosts/support/games.js';
import { field, measure, tab } from '../hosts/support/lab.js';
import { answer, delivered, invite, receive } from '../hosts/support/posting.js';
import { makeRoom, takeSeat } from '../rooms/support/pages.js';
import { startServer } from '../rooms/support/server.js';

const FOLDER = 'examples/ur';
const FILES = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true })
    .filter((path) => !/^(node_modules|dist|package-lock)/.test(path) && statSync(join(FOLDER, path)).isFile())
    .map((path) => [path, readFileSync(join(FOLDER, path), 'utf8')]),
);
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const OPENING = 'Game: ur\nDice: roll 4 P1: enter Dice: roll 4 P1: move a3 Dice: roll 1';

const host = useHost();
const project = newProject(FILES);
const { clickStep, keyStep, tapStep } = driver('return cells(/can be chosen$/)[0];');

const installed = (name) => join(project.folder, 'node_modules/.bin', name);
const command = (words) => project.run(installed('monkey-games'), ...words.split(' '));
const bundle = async (entry) => ({ body: await project.run(installed('esbuild'), entry, '--bundle') });
const open = (attributes, setup) => host.open(paste('ur-game', attributes), setup);

after(project.remove);

describe('the Royal Game of Ur', () => {
  before(async () => {
    // `npm test` has just built both.
    const packed = await project.run('npm', 'pack', '--json', '--ignore-scripts', resolve('.'), resolve('rooms'));
    const tarballs = JSON.parse(packed).map(({ filename }) => `./${filename}`);
    await project.run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...tarballs);
    await project.run('npm', 'run', 'build');
    host.server.pages.set('/embed/ur-game.js', { body: readFileSync(join(project.folder, 'dist/ur-game.js')) });
  });

  it('is under 400 lines in all, and passes its own tests', async () => {
    assert.ok(Object.values(FILES).join('').split('\n').length < 400);
    assert.match(await project.run('npm', 'test'), /pass 2\n.*fail 0/);
  });

  it('has types that know a move which a design makes up', async () => {
    const check = (type) => {
      project.write({
        'typed.ts': `import { defineTable } from 'monkey-games/kit/elements';
          import { ur } from './src/game.js';
          defineTable(ur, { draw: null!, attempt: ([square]) => (square ? { type: '${type}' } : undefined) });`,
        'typed.json':
          '{ "extends": "./tsconfig.json", "compilerOptions": { "noEmit": true, "rootDir": "." }, "include": ["typed.ts"] }',
      });
      return project.run(installed('tsc'), '-p', 'typed.json');
    };
    await check('enter');
    await assert.rejects(check('entre'));
  });

  it('keeps to Finkel’s rules', async () => {
    const after = async (moves) => {
      project.write({ 'game.txt': `${OPENING} ${moves}` });
      return JSON.parse(await command('show game.txt --game dist/game.js --json'));
    };
    const toA2 = 'P1: enter Dice: roll 4 P2: enter Dice: roll 1 P2: move a1';
    const { pieces } = await after(`${toA2} Dice: roll 3 P1: move d3 Dice: roll 1 P1: move a3`);
    assert.deepEqual(
      pieces.map((steps) => steps.filter(Boolean)),
      [[8, 5], []],
      'a capture',
    );
    const guarded = `${toA2} Dice: roll 0 Dice: roll 3`;
    await assert.rejects(after(`${guarded} P2: move a2`), /"move a2" is not allowed/, 'the middle rosette is safe');
    const nearHome = 'P1: enter Dice: roll 0 Dice: roll 4 P1: move d2 Dice: roll 0 Dice: roll';
    await assert.rejects(after(`${nearHome} 4 P1: move h2`), /"move h2" is not allowed/, 'leaving takes an exact roll');
    assert.equal((await after(`${nearHome} 3 P1: move h2`)).pieces[0][0], 15);
  });

  it('has a general bot that beats random play in 90% of games, from both seats', async () => {
    const wins = async (bots, seat) =>
      JSON.parse(await command(`simulate --game dist/game.js --bots ${bots} --games 15 --seed ${seat} --json`)).wins[
        seat
      ];
    const won = (await wins('normal,random', 0)) + (await wins('random,normal', 1));
    assert.ok(won >= 27, `${won} of 30`);
  });

  it('is known to the commands, with a bot from a file', async () => {
    project.write({
      'first.js': 'export default ({ moves }) => moves[0];',
      'cheat.js': 'export const cheat = () => "roll 4";',
    });
    const trial = '--game dist/game.js --preset quick --seed 1 --bots first.js,random';
    const record = await command(`simulate ur ${trial} --replay 1`);
    assert.match(record, /^Game: ur\n[^]*Bot P1: first \(own\)/);
    project.write({ 'game.txt': record });
    assert.match(await command('show game.txt --game dist/game.js'), /a b c d[^]*P\d wins \(race\)/);
    assert.match(await command('report game.txt --game dist/game.js'), /1 finished game/);
    assert.match(
      await command('draw game.txt --game dist/board.js --marks a1>d2'),
      /^<svg[^]*3 of 3 home[^]*class="mark"/,
    );
    assert.match(await command(`tune ${trial} --games 100 --vary pieces=1..3 --toward length<60`), /pieces=1/);
    await assert.rejects(command('show game.txt'), /a game of "ur", and only jungle/);
    await assert.rejects(command('draw game.txt --game dist/game.js'), /has no board here/);
    await assert.rejects(command('show game.txt --game first.js'), /first.js exports no game/);
    await assert.rejects(command('simulate --game dist/game.js --bots cheat.js#cheat'), /"cheat" chose "roll 4"/);
  });

  it('is played by touch from its start screen, over a reload, to a replay that is shared', async () => {
    const page = await open('pace="0" seed="1" link="https://example.org/ur"', PHONE);
    const game = await ready(page.locator('ur-game'));
    assert.deepEqual(await axeViolations(page), []);
    await press(game, 'Play');
    while ((await movesOf(game)) < 10) await tapStep(game);
    await game.getByText(/^Your turn: tap a piece/).waitFor();
    assert.deepEqual(await axeViolations(page), []);
    const saved = await recordOf(game);
    await page.reload();
    assert.ok((await recordOf(await ready(game))).startsWith(saved.trim()));
    await playToEnd(game, tapStep);
    await press(game, 'Watch replay');
    await button(game, 'Forward a move').waitFor();
    await press(game, 'Share');
    assert.match(`${await savedBy(page, 'Save this position as SVG')}`, /^<svg[^]*The Royal Game of Ur/);
    const linked = await open('', { path: '/linked' });
    await linked.goto(`${linked.url()}#${await game.evaluate(({ match }) => match.toCode())}`);
    await button(linked, 'Forward a move').waitFor();
    assert.equal(await recordOf(linked.locator('ur-game')), await recordOf(game));
  });

  it('is played by keyboard in a layout of parts, against a page’s own bot that breaks down', async () => {
    const parts = '<monkey-status></monkey-status><ur-board></ur-board><monkey-controls></monkey-controls>';
    const page = await host.open(
      `<script src="/embed/ur-game.js"></script><monkey-table game="ur" pace="0" seed="1" options="pieces=2">${parts}</monkey-table>`,
    );
    const table = page.locator('monkey-table');
    await table.evaluate((own) => {
      window.faults = [];
      own.addEventListener('game-error', ({ detail }) => window.faults.push(detail.message));
      own.players = [
        'human',
        Object.assign(({ moves, log }) => (log.length < 8 ? moves[0] : moves.none()), { displayName: 'Rusty' }),
      ];
    });
    await playToEnd(table, keyStep);
    assert.deepEqual(await page.evaluate('faults'), ['The bot "Rusty" failed: moves.none is not a function']);
    assert.match(await recordOf(table), /Bot P2: Rusty \(own\)/);
  });

  it('has a hint and a diagram', async () => {
    const page = await open(`players="human, human" pace="0" record="${OPENING}"`);
    await press(page, 'Hint');
    await page.getByText(/^Hint: (Move from d2|Enter a piece)\./).waitFor();
    await page.locator('.mark').waitFor();
    const still = await open(`mode="diagram" marks="d2>e2" record="${OPENING}"`);
    assert.match(await still.getByRole('img').getAttribute('aria-label'), /d2, P1\./);
  });

  it('is finished by two browsers in a room, whose server has its replay', async (t) => {
    const flags = ['--game', 'dist/game.js', '--board', 'dist/ur-game.js'];
    const server = await startServer(undefined, flags, {
      command: [installed('monkey-games-rooms')],
      cwd: project.folder,
    });
    t.after(() => server.kill());
    const [ana, bo] = [await (await host.newContext()).newPage(), await (await host.newContext(PHONE)).newPage()];
    await ana.goto(`${server.address}/?pace=0`);
    await press(ana, 'The Royal Game of Ur');
    await bo.goto((await makeRoom(ana)).replace('#', '?pace=0#'));
    await takeSeat(bo);
    await Promise.all([ana, bo].map((page) => playToEnd(page.locator('ur-game'), clickStep)));
    const records = await Promise.all(
      [ana, bo].map((page) => page.evaluate("document.querySelector('monkey-room').chair.record()")),
    );
    assert.equal(records[0], records[1]);
    assert.match(records[0], /^Game: ur\n[^]*: Ana\n.*: Bo\nOptions: pieces=3/);
    const [replay] = await Promise.all([
      bo.waitForEvent('popup'),
      bo.getByRole('link', { name: 'Watch replay' }).click(),
    ]);
    await button(replay, 'Forward a move').waitFor();
    assert.equal(await recordOf(replay.locator('ur-game')), records[0]);

    project.write({
      'bots.js': `import { createRoom, joinRoom } from 'monkey-games-rooms/client';
        const room = await createRoom('${server.address}', { game: 'ur', players: 'bot, bot:easy', options: 'pieces=1' });
        const chair = await joinRoom(room.watch);
        console.log(await chair.record());
        chair.close();`,
    });
    assert.match(await project.run(process.execPath, 'bots.js'), /Bot P1: normal/);
    assert.doesNotMatch(server.logs, /failed/);
  });

  it('is finished by two browsers by post, through Markdown and mail', async () => {
    const profile = async (attributes) =>
      (
        await open(`mode="post" pace="0" ${attributes}`, { permissions: ['clipboard-read', 'clipboard-write'] })
      ).locator('ur-game');
    const players = [await profile('options="pieces=2"'), await profile('')];
    await invite(players[0], 'Full game');
    const thread = [await answer(players[0], clickStep)];
    for (let seat = 1; !/wins \(race\)/.test(thread.at(-1)); seat = 1 - seat) {
      assert.ok(thread.length < 200);
      await receive(players[seat], delivered(thread.at(-1)));
      if (thread.length === 1) await press(players[seat], 'I am Bo');
      thread.push(await answer(players[seat], clickStep));
    }
    const other = players[thread.length % 2];
    await receive(other, delivered(thread.at(-1)));
    await button(other, 'Watch replay').waitFor();
    assert.equal(await recordOf(players[0]), await recordOf(players[1]));
    assert.match(thread.at(-1), /^\*\*The Royal Game of Ur, game \d{6}[^]*a b c d e f g h/);
  });

  it('speaks German and opens in the lab, by the tutorial’s last two steps', async () => {
    const [[lab], [german]] = ['7. The lab', '8. Another language'].map((step) => recipe('own-game', step, 'mdx'));
    project.write({ [lab.file]: lab.code, 'src/board.ts': FILES['src/board.ts'] + german.code });
    host.server.pages.set('/embed/lab.js', await bundle(lab.file));
    const inPage = (body) => host.open(`<script src="/embed/lab.js"></script>${body}`);

    const table = await inPage(`<ur-game lang="de" players="human, human" record="${OPENING}"></ur-game>`);
    await table.getByText('P1 würfelt 1.').first().waitFor();

    const page = await inPage('<monkey-lab game="ur"></monkey-lab>');
    await field(page, 'Pieces').fill('2');
    await measure(page, 6);
    await page.getByText('Length in moves').first().waitFor();
    await tab(page, 'Print');
    await page.getByText('A rosette gives you another roll').waitFor();
    assert.equal(await page.getByText('A race for two from Mesopotamia').count(), 1);
    await tab(page, 'Play');
    await press(page, 'Play');
    await page.getByText('0 of 2 home').first().waitFor();
  });
});
