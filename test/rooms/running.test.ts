import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { GameError, loadMatch } from 'monkey-games';
import { createRoom, joinRoom } from 'monkey-games-rooms/client';
import { dial, gift, GIFTS, join, joinAll, playOn, TINY, until } from './support/players.js';
import { newFile, serve, sql, STORES } from './support/stores.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const limited = (limits) => Object.entries(limits).flatMap(([name, value]) => ['--limit', `${name}=${value}`]);

/** Whether a room is made for a client whose proxy says that it is at this address. */
async function createsFor(server, address) {
  const line = await dial(server.address, undefined, { extraHeaders: { 'x-forwarded-for': address } });
  return (await line.ask('create', TINY.barrel)).ok;
}

for (const [store, newDatabase] of Object.entries(STORES)) {
  describe(`a server on ${store}`, () => {
    it('refuses what is past each limit, says which, and serves the other rooms on', async () => {
      const limits = { movesPerSecond: 2, gameLength: 8, roomsPerAddress: 3, visitors: 2 };
      const server = await serve(await newDatabase(), limited(limits));
      const create = (settings) => createRoom(server.address, settings);
      await assert.rejects(create({ game: 'jungle', options: ' '.repeat(100_000) }), /at most 100,000 bytes/);
      await assert.rejects(create({ game: 'jungle', options: { starter: '.'.repeat(64_000) } }), /64,000 characters/);
      await assert.rejects(create({ ...GIFTS, players: 8 }), /more than 5,000 moves/);
      await assert.rejects(create({ game: 'jungle', names: ['x'.repeat(61)] }), /at most 60/);
      const [flooded, long, calm] = await Promise.all([GIFTS, GIFTS, GIFTS].map(create));
      await assert.rejects(create(GIFTS), /at most 3 rooms/);
      assert.equal(await createsFor(server, '203.0.113.9'), false);

      const line = await dial(server.address, flooded.seats[0]);
      const flood = Array.from({ length: 100 }, () => line.ask('play', { id: 'a', round: 0, seen: 0, move: 'dance' }));
      assert.equal((await Promise.all(flood)).filter(({ message }) => /too fast/.test(message)).length, 80);
      await assert.rejects(line.ask('play', { move: 'x'.repeat(100_001) }), /disconnected/);
      await joinAll([flooded.watch, flooded.watch]);
      await assert.rejects(joinRoom(flooded.watch), /limit of 2 visitors/);

      const chair = await join(long.seats[0]);
      assert.match((await chair.play(Array(201).fill(gift(chair)).join(';'))).message, /At most 200 moves/);
      while (chair.log().length < 8) assert.ok((await chair.play(gift(chair))).ok);
      assert.equal((await chair.play(gift(chair))).code, 'too-long');
      assert.deepEqual(await chair.play('resign'), { ok: true });

      const other = await join(calm.seats[0]);
      assert.deepEqual(await other.play(gift(other)), { ok: true });
      await server.kill();
    });

    it('keeps a room for weeks, and deletes it with its moves once it has lain idle too long', async () => {
      const database = await newDatabase();
      const server = await serve(database);
      const [old, stale] = await Promise.all([TINY.jungle, TINY.barrel].map((own) => createRoom(server.address, own)));
      const chair = await join(stale.seats[0]);
      await server.kill();
      const days = "case when heading like '%jungle%' then 89.0 else 91.0 end";
      await sql(database, `update rooms set touched = touched - 86400000 * ${days}`);
      await server.restart();
      await assert.rejects(chair.record(), /idle for too long/);
      await assert.rejects(joinRoom(stale.watch), GameError);
      assert.equal((await join(old.seats[1])).seat, 1);
      assert.equal((await sql(database, 'select distinct room from room_moves')).length, 1);
      await server.kill();
    });

    it('opens the frozen database to the same games, and plays on', async () => {
      const database = await newDatabase();
      await sql(database, sample('database-1.sql'));
      const server = await serve(database, limited({ idleDays: 1e6 }));
      for (const { seats, watch, names, record } of JSON.parse(sample('database-1.json'))) {
        const chairs = await joinAll([...seats, watch].map((hash) => hash && `${server.address}/${hash}`));
        const match = loadMatch(record, { dice: 'manual' });
        for (const chair of chairs) assert.deepEqual([chair.names, chair.view()], [names, match.view(chair.seat)]);
        await playOn(chairs);
      }
      await server.kill();
      await sql(database, 'insert into room_migrations values (2)');
      await assert.rejects(server.restart(), /written by a newer server/);
    });
  });
}

describe('the command', () => {
  it('listens on loopback, reports its health, logs JSON lines, and stops cleanly', async () => {
    const server = await serve(newFile());
    assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+$/);
    const chair = await join((await createRoom(server.address, GIFTS)).seats[0]);
    await until(async () => (await (await fetch(`${server.address}/health`)).json()).connections === 1);
    assert.deepEqual(await (await fetch(`${server.address}/health`)).json(), { ok: true, rooms: 1, connections: 1 });
    const page = await fetch(server.address);
    assert.equal(page.headers.get('referrer-policy'), 'no-referrer');
    const again = await fetch(server.address, { headers: { 'if-none-match': page.headers.get('etag') } });
    assert.deepEqual([again.status, (await fetch(`${server.address}/package.json`)).status], [304, 404]);
    await assert.rejects(dial(server.address, undefined, { auth: { protocol: 0 } }), /page is older than its server/);
    assert.equal(await server.kill('SIGTERM'), 0);
    const lines = server.logs.trim().split('\n');
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).msg),
      ['ready', 'room made', 'stopping', 'stopped'],
    );
    await until(() => !chair.connected);
    const answer = chair.play('done');
    chair.close();
    assert.equal((await answer).ok, false);
    await assert.rejects(createRoom(server.address, GIFTS), /does not answer/);
    await assert.rejects(joinRoom(chair.link), /does not answer/);
  });

  it('believes a proxy that it is told to trust, and takes an IPv6 network for one address', async () => {
    const server = await serve(newFile(), ['--trust-proxy', 'loopback', ...limited({ roomsPerAddress: 1 })]);
    const made = [];
    for (const address of ['203.0.113.1', '203.0.113.2', '198.51.100.7, 203.0.113.2', '2001:db8::1', '2001:db8::2'])
      made.push(await createsFor(server, address));
    assert.deepEqual(made, [true, true, false, true, false]);
  });

  it('has a bot that is out of time move all the same', async () => {
    const server = await serve(newFile(), limited({ botSeconds: 0.001 }));
    const chair = await join(
      (await createRoom(server.address, { ...TINY.battle, players: 'bot:hard, bot:hard' })).watch,
    );
    assert.ok(loadMatch(await chair.record()).result);
    assert.doesNotMatch(server.logs, /"level":[45]0/);
  });

  it('names a bad flag or database, shows no password, and leaves a file that is no database as it was', async () => {
    const notes = newFile();
    writeFileSync(notes, 'These are notes, and no database.\n'.repeat(40));
    await Promise.all([
      assert.rejects(serve(newFile(), ['--limit', 'speed=1']), /The limits are movesPerSecond/),
      assert.rejects(serve(newFile(), ['--trust-proxy', 'everyone']), /could not start.*everyone/),
      assert.rejects(serve('mysql://127.0.0.1/rooms'), /postgres:\/\/ address or a file/),
      assert.rejects(serve(notes), /could not be opened.*not a database/),
      assert.rejects(
        serve((await STORES.PostgreSQL()).replace('rooms@', 'nobody:hunter2@')),
        ({ message }) => /could not be opened/.test(message) && !message.includes('hunter2'),
      ),
    ]);
    assert.equal(readFileSync(notes, 'utf8'), 'These are notes, and no database.\n'.repeat(40));
  });
});
