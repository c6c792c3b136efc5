import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { createRoom } from 'monkey-games-rooms/client';
import { axeViolations, useHost } from '../hosts/support/browser.js';
import { GAMES, playToEnd } from '../hosts/support/games.js';
import { faultsIn, pseudo, PSEUDO } from '../hosts/support/pseudo.js';
import { choose, control, gameOf, linkIn, makeRoom, seatOf, takeSeat, typeName } from './support/pages.js';
import { GIFTS, isDue, join, TINY, until } from './support/players.js';
import { newFile, serve } from './support/stores.js';
import { wireTo } from './support/wire.js';

const host = useHost();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
let server;

async function visit(address, setup = {}) {
  const page = await (setup.context ?? (await host.newContext(setup))).newPage();
  await page.goto(address);
  return page;
}

/** A browser reports each try at a server that is down. */
const forgiveOutage = () => host.errors.push(...host.errors.splice(0).filter((error) => !/WebSocket/.test(error)));

const paste = (attributes) =>
  `<script src="${server.address}/monkey-room.js"></script><monkey-room ${attributes}></monkey-room>`;

const entries = (page) => page.locator('monkey-room').evaluate(({ chair }) => chair.log().length);

describe('in a browser', () => {
  before(async () => (server = await serve(newFile())));

  it('a room in a stretched pseudo-language has every word marked and none clipped, up to the rematch', async () => {
    const { tag, tiny, clickStep } = GAMES[1];
    const page = await host.open(PSEUDO + paste(`lang="en-XA" pace="0" game="barrel" options="${tiny}"`), {
      viewport: PHONE.viewport,
    });
    const room = page.locator('monkey-room');
    const faults = new Set();
    const look = async () => (await faultsIn(room)).forEach((fault) => faults.add(fault));
    const use = async (name) => {
      await control(page, pseudo(name)).waitFor();
      await look();
      await choose(page, pseudo(name));
    };
    for (const name of ['Make a room', 'Give to a bot', 'Room', 'Close', 'React', 'Hello!']) await use(name);
    await playToEnd(page.locator(tag), clickStep, look);
    await use('Rematch');
    assert.deepEqual([...faults], []);
  });

  it('a room fetches its page’s language, and words the server’s refusals in it', async () => {
    const { invite } = await createRoom(server.address, TINY.barrel);
    const page = await visit(`${server.address}/?lang=de`);
    await control(page, 'Raum anlegen').waitFor();
    await page.goto(invite.replace('#', '?lang=de#').slice(0, -3));
    await page.getByRole('alert').getByText('Dieser Link ist abgeschnitten').waitFor();
    const gone = await visit(invite.replace('#', '?lang=de#').replace(/(?<=#invite-)\w{8}/, 'AAAAAAAA'));
    await gone.getByRole('alert').getByText('Diesen Raum gibt es nicht.').waitFor();
  });

  for (const { id, tag, tiny, clickStep } of GAMES) {
    it(`two people finish ${id} through an invitation, while the server is killed and started again`, async () => {
      const ana = await visit(`${server.address}/?${new URLSearchParams({ game: id, options: tiny, pace: 0 })}`);
      const bo = await visit((await makeRoom(ana)).replace('#', '?pace=0#'), { reducedMotion: 'reduce' });
      await takeSeat(bo);
      await ana
        .locator(`${tag} [part=frame]`)
        .getByText(/\bBo\b/)
        .locator('visible=true')
        .first()
        .waitFor();
      const opening = await entries(ana);
      const outage = (async () => {
        await until(async () => (await entries(ana)) > opening);
        await server.kill();
        for (const page of [ana, bo]) await page.getByText('Reconnecting…').waitFor();
        const over = await ana.locator('monkey-room').evaluate(({ chair }) => !!chair.result);
        await server.restart();
        return over;
      })();
      // Neither plays past the first move until the server has been killed.
      const { child } = server;
      const held = (page) => () => until(async () => child.killed || (await entries(page)) === opening);
      await Promise.all([ana, bo].map((page) => playToEnd(page.locator(tag), clickStep, held(page))));
      assert.equal(await outage, false);
      const records = await Promise.all(
        [ana, bo].map((page) => page.evaluate("document.querySelector('monkey-room').chair.record()")),
      );
      assert.equal(records[0], records[1]);
      assert.match(records[0], /: Ana\n.*: Bo\n/);
      const [replay] = await Promise.all([
        bo.waitForEvent('popup'),
        bo.getByRole('link', { name: 'Watch replay' }).click(),
      ]);
      await control(replay, 'Forward a move').waitFor();
      assert.equal(await replay.locator(tag).evaluate(({ match }) => match.toText()), records[0]);
      forgiveOutage();
    });
  }

  it('a reload, Back, a second tab and a second device all return to the same seat, and no request has a key', async () => {
    const context = await host.newContext(PHONE);
    const requests = [];
    context.on('request', (request) => requests.push(request.url().split('#')[0], request.headers().referer));
    context.on('page', (page) => page.on('websocket', (socket) => requests.push(socket.url())));
    const ana = await visit(server.address, { context });
    assert.deepEqual(await axeViolations(ana), []);
    await ana.getByRole('button', { name: /^Barrel of Monkeys/ }).tap();
    await ana.getByRole('combobox', { name: 'Players' }).selectOption('4');
    await ana.getByText('More options').click();
    await ana.getByRole('textbox', { name: /^Options/ }).fill('capacity=0');
    await control(ana, 'Make a room').tap();
    await ana.getByRole('alert').getByText('"capacity"').waitFor();
    await ana.getByRole('textbox', { name: /^Options/ }).fill('capacity=6');
    const invitation = await makeRoom(ana, '<img src=x onerror=alert(1)>');
    assert.deepEqual([ana.url(), await axeViolations(ana)], [invitation, []]);
    assert.equal(await ana.evaluate('document.documentElement.scrollWidth'), 360);

    const bo = await visit(invitation);
    await bo.getByRole('dialog').getByText('<img src=x onerror=alert(1)>').waitFor();
    assert.deepEqual([await bo.locator('img').count(), await axeViolations(bo)], [0, []]);
    await takeSeat(bo);
    await ana.getByRole('dialog').getByText('Bo', { exact: true }).waitFor();
    await bo.reload();
    assert.equal(await seatOf(bo), 1);

    await ana.goBack();
    await choose(ana, 'Back to your room');
    assert.deepEqual([await seatOf(ana), await seatOf(await visit(invitation, { context }))], [0, 0]);
    await choose(ana, 'Room');
    assert.deepEqual(await axeViolations(ana), []);
    const device = await visit(await linkIn(ana, 'Your seat, for another device'));
    assert.deepEqual([await seatOf(device), device.url()], [0, invitation]);
    const options = await device.locator('monkey-room').evaluate(({ chair }) => chair.view().options);
    assert.deepEqual([options.players, options.capacity], [4, 6]);
    assert.deepEqual(
      [requests.length > 5, requests.filter((text) => text?.includes(invitation.slice(-32, -24)))],
      [true, []],
    );
  });

  it('shows whose turn it is in the title, who is away, reactions, a resignation and a rematch', async () => {
    const room = await createRoom(server.address, { ...TINY.barrel, names: ['Ana', 'Bo'], clock: 3600 });
    const pages = await Promise.all(room.seats.map((link) => visit(link.replace('#', '?pace=0#'))));
    const watcher = await join(room.watch);
    const [due, other] = watcher.toAct()[0] ? pages.toReversed() : pages;
    await due.getByRole('timer').waitFor();
    await until(async () => (await due.title()) === '● Your turn · Monkey Games');
    assert.equal(await other.title(), 'Monkey Games');

    await choose(other, 'React');
    await choose(other, 'Well played!');
    await due.getByRole('status').getByText('Well played!').waitFor();
    await other.goto('about:blank');
    await due.getByRole('list', { name: 'Seats' }).getByText('away').waitFor();
    await other.goBack();

    const late = await visit(room.invite);
    await late.getByText('Watching').waitFor();
    assert.deepEqual([await seatOf(late), await control(late, 'Take a seat').count()], [undefined, 0]);

    await choose(due, 'Room');
    await control(due, 'Resign').focus();
    for (let repeats = 0; repeats < 5; repeats++) await due.keyboard.down('Enter');
    await due.keyboard.up('Enter');
    await choose(due, 'Yes, resign');
    await until(() => watcher.result);
    await choose(due, 'Rematch');
    assert.equal(await due.title(), 'Monkey Games');
    await other.getByText(/wants a rematch/).waitFor();
    assert.deepEqual(await axeViolations(other), []);
    await choose(other, 'Rematch');
    await Promise.all([due, late].map((page) => page.getByText('Watch replay').waitFor({ state: 'detached' })));
    await Promise.all(pages.map((page) => playToEnd(page.locator('monkey-barrel'), gameOf('barrel').clickStep)));
    await until(() => watcher.result);
    assert.notEqual(watcher.result.reason, 'resigned');
  });

  it('plays a bot from another origin under a strict policy, and comes back after a reload or a move in the page', async () => {
    const { tag, tiny, clickStep } = gameOf('jungle');
    const policy = `default-src 'none'; script-src ${server.address}; connect-src ${server.address.replace('http', 'ws')}; require-trusted-types-for 'script'`;
    const body = `<form>${paste(`game="jungle" options="${tiny}" pace="0"`)}</form>${paste('game="battle"')}`;
    const page = await host.open(body, { headers: { 'content-security-policy': policy } });
    const [room, address] = [page.locator('monkey-room').first(), page.url()];
    await page.evaluate("addEventListener('keydown', () => (window.heard = true))");
    await room.getByRole('textbox', { name: 'Your name' }).pressSequentially('Ana');
    assert.equal(await page.evaluate('window.heard'), undefined);
    await control(room, 'Make a room').dblclick();
    await choose(room, 'Give to a bot');
    await room.getByRole('dialog').waitFor({ state: 'detached' });
    await page.reload();
    await room.locator(tag).waitFor();
    await control(page, 'Make a room').waitFor();
    await room.evaluate((own) => own.parentNode.prepend(own));
    await playToEnd(room.locator(tag), clickStep);
    assert.deepEqual([page.url(), await page.context().cookies()], [address, []]);
    await room.evaluate((own) => own.remove());
    await until(async () => !(await (await fetch(`${server.address}/health`)).json()).connections);
  });

  it('plays in a sandboxed frame, where a link is copied by hand and the frame’s address keeps the seat', async () => {
    const { tag, tiny, clickStep } = gameOf('barrel');
    const address = `${server.address}/?${new URLSearchParams({ game: 'barrel', options: tiny, pace: 0 })}#?secret=x`;
    const page = await host.open(
      `<iframe sandbox="allow-scripts" width="700" height="740" src="${address}"></iframe>`,
      {
        viewport: { width: 800, height: 900 },
      },
    );
    const frame = page.frameLocator('iframe');
    await makeRoom(frame);
    await choose(frame, 'Copy the invitation');
    await frame.getByText('The link is selected.').waitFor();
    await choose(frame, 'Give to a bot');
    await frame.getByRole('dialog').waitFor({ state: 'detached' });
    const [, inner] = page.frames();
    await Promise.all([inner.waitForNavigation(), inner.evaluate('location.reload()')]);
    assert.equal(await seatOf(frame), 0);
    await playToEnd(frame.locator(tag), clickStep);
  });

  it('finds out that its connection died while the device slept, and catches up', async (t) => {
    const wire = await wireTo(t, server.address);
    const room = await createRoom(server.address, GIFTS);
    const [page, rival] = [await visit(wire.own(room.seats[0])), await join(room.seats[1])];
    await seatOf(page);
    wire.lose();
    assert.ok(isDue(rival) && (await rival.play('resign')).ok);
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await control(page, 'Rematch').waitFor();
    forgiveOutage();
  });

  it('says when it is older than its server, and when a link is broken or opens no room', async () => {
    const room = await createRoom(server.address, GIFTS);
    const script = readFileSync('rooms/dist/monkey-room.js', 'utf8');
    host.server.pages.set('/old.js', { body: script.replace('(set by the server)', 'an earlier release') });
    const open = (link) => host.open(`<script src="/old.js"></script><monkey-room room="${link}"></monkey-room>`);
    const page = await open(room.watch);
    await page.getByText('This page is older than its server.').waitFor();
    for (const [link, cause] of [
      [room.watch.slice(0, -1), /cut short/],
      [room.watch.replace(/\w{4}$/, '0000'), /no such room/],
    ]) {
      await page.locator('monkey-room').evaluate((own, other) => (own.room = other), link);
      await page.getByRole('alert').getByText(cause).waitFor();
    }
    await choose(page, 'New room');
    await typeName(page, 'Ana');
    await choose(page, 'Make a room');
    await page.getByRole('alert').getByText('does not answer').waitFor();
    forgiveOutage();
  });
});
