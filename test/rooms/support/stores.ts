// The two stores, so that one test runs on both.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import Libsql from 'libsql';
import pg from 'pg';
import { startPostgres } from '../../../scripts/postgres.js';
import { startServer } from './server.js';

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

/** Runs SQL past the server. Only a single `select` gives rows. */
export async function sql(database, text) {
  if (!database.startsWith('postgres:')) {
    const file = new Libsql(database);
    file.exec('pragma busy_timeout = 20000');
    const rows = text.startsWith('select') ? file.prepare(text).all() : file.exec(text);
    file.close();
    return rows;
  }
  const client = new pg.Client(database);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

after(async () => {
  await Promise.all(servers.map((server) => server.kill()));
  await (await cluster)?.remove();
  rmSync(folder, { recursive: true });
});
