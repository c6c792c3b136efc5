// The two stores, so that one test runs on both.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { startPostgres } from '../../../scripts/postgres.js';
import { startServer } from './server.js';

export { sql } from './sql.js';

const folder = mkdtempSync(join(tmpdir(), 'monkey-rooms-'));
const servers = [];
let files = 0;
let cluster;

export const postgres = () => (cluster ??= startPostgres());

export const newFile = () => join(folder, `rooms-${files++}.db`);

export const STORES = { 'a file': newFile, PostgreSQL: async () => (await postgres()).newDatabase() };

/** A server that lasts until the test file ends, unless it is killed before. */
export async function serve(...setup) {
  const server = await startServer(...setup);
  servers.push(server);
  return server;
}

after(async () => {
  await Promise.all(servers.map((server) => server.kill()));
  await (await cluster)?.remove();
  rmSync(folder, { recursive: true });
});
