import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom } from 'monkey-games-rooms/client';
import { dial, framesOf, gift, GIFTS, inStep, isDue, join, joinAll, playOn, TINY, until } from './support/players.js';
import { postgres, serve, sql, STORES } from './support/stores.js';
import { wireTo } from './support/wire.js';

const giftsBy = (chair, seat) =>
  chair.log().filter((entry) => entry.seat === seat && entry.move.type === 'give').length;

/** Both chairs move without a pause while `trouble` runs. Then each move that was acknowledged must be there once. */
async function assertNothingLost(chairs, trouble) {
  const opening = chairs[0].log().length;
  const acknowledged = [0, 0];
  let going = true;
  const playing = chairs.map(async (chair) => {
    for (; going; await sleep(10)) if ((await chair.play(gift(chair))).ok) acknowledged[chair.seat]++;
  });
  const progress = async () => {
    const wanted = acknowledged.map((count) => count + 5);
    await until(() => acknowledged.every((count, seat) => count >= wanted[seat]));
  };
  await progress();
  await trouble(progress).finally(() => (going = false));
  await Promise.all(playing);
  const newcomer = await join(chairs[0].link);
  assert.deepEqual([giftsBy(newcomer, 0), giftsBy(newcomer, 1)], acknowledged);
  await chairs[0].play('resign');
  for (const chair of chairs) assert.deepEqual(chair.frames, framesOf(await chair.record(), chair.seat).slice(opening));
}

for (const [store, newDatabase] of Object.entries(STORES)) {
  describe(`faults, in ${store}`, () => {
    it('loses and doubles no move or frame when the server is killed, or stopped, in mid-play', async () => {
      const server = await serve(await newDatabase());
      const chairs = await joinAll((await createRoom(server.address, GIFTS)).seats);
      await assertNothingLost(chairs, async (progress) => {
        for (const signal of ['SIGKILL', 'SIGTERM']) {
          assert.equal(await server.kill(signal), signal === 'SIGTERM' ? 0 : null);
          await until(() => !chairs[0].connected);
          await server.restart();
          await progress();
        }
      });
      await server.kill();
    });

    it('gives a returning chair its frames once the stored moves can be read again', async (t) => {
      const database = await newDatabase();
      const server = await serve(database);
      const wire = await wireTo(t, server.address);
      const { seats } = await createRoom(server.address, GIFTS);
      const [away, mover] = await joinAll([wire.own(seats[0]), seats[1]]);
      wire.down = true;
      wire.cut();
      await until(() => !away.connected);
      await mover.play(gift(mover));
      await sql(database, 'alter table room_moves rename to hidden');
      wire.down = false;
      await until(() => away.connected);
      await sql(database, 'alter table hidden rename to room_moves');
      await inStep([mover, away]);
      assert.deepEqual(
        away.frames.map(({ entry }) => entry.move.type),
        ['give'],
      );
      await server.kill();
    });

    it('makes once a move whose answer was lost, and gives a chair that was cut off the frames that it missed', async (t) => {
      const server = await serve(await newDatabase());
      const wire = await wireTo(t, server.address);
      const room = await createRoom(server.address, GIFTS);
      const [far, near] = await joinAll([wire.own(room.seats[0]), room.seats[1]]);
      wire.lose();
      const answer = far.play(gift(far));
      await until(() => giftsBy(near, 0));
      wire.down = true;
      wire.cut();
      for (let count = 0; count < 3; count++) await near.play(gift(near));
      wire.down = false;
      assert.deepEqual(await answer, { ok: true });
      assert.deepEqual(
        far.frames.map(({ entry }) => entry.seat),
        [0, 1, 1, 1],
      );
      assert.deepEqual(far.frames, near.frames);
      await server.kill();
    });

    it('plays once a bot’s turn and a turn on the clock that fell due in an outage, though two servers come back', async () => {
      const database = await newDatabase();
      const first = await serve(database);
      const placing = { game: 'jungle', options: 'starter=T....T/....../....../....../....../T....T' };
      const timed = await createRoom(first.address, { ...placing, clock: 3600 });
      const chairs = await joinAll(timed.seats);
      const [opening, [late]] = [chairs[0].log().length, chairs[0].toAct()];
      const botted = await createRoom(first.address, {
        game: 'battle',
        players: 'human, bot',
        options: 'setup=West knight c5|East knight k5',
      });
      await first.kill();
      // The hour passes.
      await sql(database, `update rooms set state = replace(state, '"deadline":1', '"deadline":'), due = 1`);
      const [, second] = await Promise.all([first.restart(), serve(database)]);
      const seen = await joinAll([timed.watch, botted.watch].flatMap((link) => [link, second.own(link)]));
      await until(async () => (await sql(database, `select id from rooms where due < ${Date.now()}`)).length === 0);
      await until(() =>
        seen.every((chair) => chair.toAct().length === 1 && chair.log().some(({ seat }) => seat !== 'chance')),
      );
      const [afterClock, afterBot] = await joinAll([timed.watch, botted.watch]);
      assert.deepEqual(
        afterClock
          .log()
          .slice(opening)
          .map(({ seat, move }) => [seat, move.type]),
        [[late, 'start']],
      );
      assert.deepEqual(
        afterBot.log().map(({ seat, move }) => [seat, move.type]),
        [[1, 'throw']],
      );
      await Promise.all([first.kill(), second.kill()]);
    });
  });
}

describe('several processes on PostgreSQL', () => {
  async function pair() {
    const database = await STORES.PostgreSQL();
    return Promise.all([serve(database), serve(database)]);
  }
  const apart = (servers, room) => joinAll(room.seats.map((link, seat) => servers[seat].own(link)));

  it('keep both of two bids that are made at once, and give one seat to one of two visitors', async () => {
    const servers = await pair();
    const options = { cards: 1, fightRounds: 20, startingPoo: 100 };
    const chairs = await apart(servers, await createRoom(servers[0].address, { game: 'jungle', options }));
    await playOn(chairs, (chair) => chair.view().phase === 'fight.bidding');
    for (let round = 1; round <= 20; round++) {
      await until(() => chairs.every((chair) => isDue(chair) && chair.view().fight.round === round));
      assert.deepEqual(await Promise.all(chairs.map((chair) => chair.play(`bid ${chair.seat * 3}`))), [
        { ok: true },
        { ok: true },
      ]);
    }
    await playOn(chairs);
    for (const chair of chairs) {
      assert.deepEqual(chair.frames, framesOf(await chair.record(), chair.seat).slice(-chair.frames.length));
    }
    const room = await createRoom(servers[0].address, { ...TINY.jungle, players: 'human, bot' });
    const visitors = await Promise.allSettled(servers.map((server) => join(server.own(room.invite))));
    assert.deepEqual(visitors.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
    await Promise.all(servers.map((server) => server.kill()));
  });

  it('lose nothing when the database crashes or restarts, are unhealthy meanwhile, and hear each other afterwards', async () => {
    const [servers, cluster] = [await pair(), await postgres()];
    const room = await createRoom(servers[0].address, GIFTS);
    const health = async () => (await fetch(`${servers[0].address}/health`)).status;
    await assertNothingLost(await apart(servers, room), async (progress) => {
      for (const mode of ['immediate', 'fast']) {
        await cluster.stop(mode);
        assert.equal(await health(), 503);
        await cluster.start();
        await progress();
        assert.equal(await health(), 200);
      }
    });
    // Only the adapter carries a reaction, and who is here.
    const watcher = await dial(servers[0].address, room.watch);
    const line = await dial(servers[1].address, room.seats[1]);
    await until(async () => {
      await Promise.all([line.ask('react', { reaction: 'hello' }), sleep(600)]);
      return watcher.heard.some(([name]) => name === 'reaction') && watcher.sitters[1].here;
    });
    await servers[1].kill();
    await until(() => !watcher.sitters[1].here);
    await servers[0].kill();
  });

  it('tell a chair of a move whose notice was lost', async () => {
    const database = await STORES.PostgreSQL();
    const server = await serve(database);
    const chairs = await joinAll((await createRoom(server.address, GIFTS)).seats);
    await sql(
      database,
      `insert into room_moves select id, 1, 1, 'resign', '', null from rooms;
      update rooms set version = version + 1, state = replace(state, '"next":1', '"next":2')`,
    );
    await until(() => chairs[0].result);
    await inStep(chairs);
    await server.kill();
  });
});
