// The rooms' package as its keeper gets it: two tarballs, outside the checkout.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { projectFor, STRICT_TYPES, tool } from '../hosts/recipes/project.js';
import { startServer } from '../rooms/support/server.js';

const PROGRAM = `
import { GameError } from 'monkey-games';
import { createRoom, joinRoom } from 'monkey-games-rooms/client';

const [server] = process.argv.slice(2);
const room = await createRoom(server, { game: 'barrel', players: 'bot, bot', options: { lastWeek: 1 } });
const chair = await joinRoom(room.watch);
console.log((await chair.record()).split('\\n')[0]);
chair.close();
console.log(await joinRoom(server).catch((error) => error instanceof GameError));
`;

const TYPED = `
import type { Chair } from 'monkey-games';
import { createRoom, joinRoom } from 'monkey-games-rooms/client';

const room = await createRoom('http://127.0.0.1:8080', { game: 'jungle', clock: 60 });
export const chair: Chair = await joinRoom(room.invite);
`;

test('installed from its tarball and the library’s, the server starts and serves a game', async (t) => {
  const compilerOptions = { ...STRICT_TYPES, module: 'nodenext', skipLibCheck: true };
  const project = projectFor(t, {
    'play.js': PROGRAM,
    'typed.ts': TYPED,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['typed.ts'] }),
  });
  // `npm test` has just built both.
  const packed = await project.run('npm', 'pack', '--json', '--ignore-scripts', resolve('.'), resolve('rooms'));
  const tarballs = JSON.parse(packed).map(({ filename }) => `./${filename}`);
  await project.run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...tarballs);

  const command = [join(project.folder, 'node_modules/.bin/monkey-games-rooms')];
  const server = await startServer(undefined, [], { command, cwd: project.folder });
  try {
    assert.equal(await project.run(process.execPath, 'play.js', server.address), 'Game: barrel\ntrue\n');
    for (const path of ['', 'monkey-room.js', 'embed/banana-battle.js', 'play'])
      assert.equal((await fetch(`${server.address}/${path}`)).status, 200, path);
    assert.ok(existsSync(join(project.folder, 'monkey-rooms.db')));
  } finally {
    await server.kill();
  }
  assert.equal(await project.run(tool('tsc')), '');
});
