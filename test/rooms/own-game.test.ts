import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createRoom, joinRoom } from 'monkey-games-rooms/client';
import { until } from './support/players.js';
import { startServer } from './support/server.js';
import { newFile } from './support/stores.js';

const CUPS = ['--game', 'site/src/examples/cups.js'];

it('a keeper’s own game keeps its secrets, and its rooms wait for it if it is taken away', async (t) => {
  const file = newFile();
  let server = await startServer(file, CUPS);
  t.after(() => server.kill());
  const room = await createRoom(server.address, { game: 'cups', players: 'human, bot' });
  const [chair, watcher] = [await joinRoom(room.seats[0]), await joinRoom(room.watch)];
  assert.deepEqual(
    [chair.view().dice.map(Math.sign), watcher.view().dice],
    [
      [1, 0],
      [0, 0],
    ],
  );
  assert.deepEqual(chair.log()[1].move, { type: 'roll', hidden: true });
  await chair.play('call 1');
  assert.match(await chair.record(), /P2: call \d/);
  for (const own of [chair, watcher]) own.close();
  await assert.rejects(createRoom(server.address, { game: 'cups', players: ['human', () => {}] }), /joinRoom/);

  const waiting = await createRoom(server.address, { game: 'cups', players: 'bot, bot' });
  await server.kill();
  server = await startServer(file);
  await assert.rejects(joinRoom(server.own(waiting.watch)), /a game of "cups", and only jungle, barrel or battle can/);
  await until(() => server.logs.includes('move failed'));
  await createRoom(server.address, { game: 'barrel', players: 'bot, bot', options: 'lastWeek=1' });
  await until(() => server.logs.includes('game over'));
  assert.equal(server.logs.match(/move failed/g).length, 1, 'it is not tried again at once');
});

it('a server does not start with a file that is no game, or a game twice', async () => {
  await assert.rejects(startServer(newFile(), ['--game', 'scripts/games.js']), /must export one game/);
  await assert.rejects(startServer(newFile(), [...CUPS, ...CUPS]), /a game with the id "cups" already/);
});
