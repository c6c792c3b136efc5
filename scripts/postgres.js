// Finds PostgreSQL for the rooms' tests and benchmark, installs it where it may, and runs a cluster of their own.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { installDebianPackages, isRoot, stop } from './browsers.js';

const DEBIAN = '/usr/lib/postgresql';

function installed() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions];
  const found = folders.map((folder) => join(folder, 'postgres')).find(existsSync);
  return found && dirname(realpathSync(found));
}

/** The folder of PostgreSQL's programs. */
export function postgresFolder() {
  if (!installed()) installDebianPackages('postgresql');
  return installed() ?? stop('The rooms’ tests need PostgreSQL: install it, and put `postgres` on the PATH.');
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return isRoot ? { uid: id('-u'), gid: id('-g') } : {};
}

/** A new cluster on loopback, with PostgreSQL's usual settings but for its port. */
export async function startPostgres() {
  const [programs, user, port] = [postgresFolder(), owner(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'monkey-postgres-'));
  if (isRoot) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const run = (name, ...flags) => promisify(execFile)(join(programs, name), flags, { ...user, cwd: folder });
  const address = (name) => `postgres://rooms@127.0.0.1:${port}/${name}`;
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  let databases = 0;
  const cluster = {
    start: () => run('pg_ctl', 'start', '-D', data, '-l', join(folder, 'log'), '-o', settings),
    /** `immediate` is a crash, after which it must recover. */
    stop: (mode) => run('pg_ctl', 'stop', '-D', data, '-m', mode),
    /** Gives a new database's address. */
    async newDatabase() {
      const name = `rooms${databases++}`;
      const client = new pg.Client(address('postgres'));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return address(name);
    },
    async remove() {
      await cluster.stop('immediate').catch(() => {});
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  await run('initdb', '-D', data, '-U', 'rooms', '--auth=trust', '--no-sync', '--encoding=UTF8', '--locale=C');
  await cluster.start();
  return cluster;
}
