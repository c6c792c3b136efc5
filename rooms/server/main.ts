import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError, Option } from 'commander';
import { destination, pino } from 'pino';
import { USUAL_LIMITS, type Limits } from '../shared/limits.js';
import { COMPLAINTS } from '../shared/words.js';
import { addGame } from './games.js';
import { serve } from './serve.js';
import { Store } from './store/store.js';

/** Milliseconds that a stop may take. Whatever was acknowledged is on disk already. */
const LONGEST_STOP = 8_000;

// On a large machine, V8 would let garbage pile up to several times what the rooms take.
setFlagsFromString('--heap-growing-percent=25');

interface Flags {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  readonly trustProxy?: string;
  readonly limit: Limits;
  readonly game?: string[];
  readonly board?: string[];
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is from 0 to 65535.');
  return Number(text);
}

function readLimit(text: string, limits: Limits): Limits {
  const [name = '', value] = text.split('=');
  if (!Object.hasOwn(limits, name)) throw new InvalidArgumentError(`The limits are ${Object.keys(limits).join(', ')}.`);
  const fraction = ['idleDays', 'botSeconds', 'movesPerSecond'].includes(name);
  if (!(Number(value) > 0 && Number(value) <= 1e6) || !(fraction || Number.isInteger(Number(value))))
    throw new InvalidArgumentError(`Write ${name}= and a ${fraction ? '' : 'whole '}number above 0, up to a million.`);
  return { ...limits, [name]: Number(value) };
}

const collect = (file: string, all: string[] = []): string[] => [...all, resolve(file)];

const command = new Command('monkey-games-rooms')
  .description('Serves live rooms. It prints its address when it is ready, and logs to standard error as JSON lines.')
  .option('--port <number>', 'the port, or 0 for any free one', readPort, 8080)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 is all of them', '127.0.0.1')
  .addOption(
    new Option('--database <place>', 'a file’s path, or a postgres:// address')
      .default('monkey-rooms.db')
      .env('MONKEY_ROOMS_DATABASE'),
  )
  .option('--trust-proxy <addresses>', 'the proxies whose X-Forwarded-For is believed: loopback, 10.0.0.0/8')
  .option('--limit <name=number>', 'changes a limit; may be given again', readLimit, USUAL_LIMITS)
  .option('--game <file>', 'a module that exports a game of your own; may be given again', collect)
  .option('--board <file>', 'the script that a browser loads for that game', collect);

const {
  port,
  host,
  database,
  trustProxy,
  limit: limits,
  game: files = [],
  board: boards = [],
} = command.parse().opts<Flags>();

/** A database's error may carry its connection or a row, so only these fields are logged. */
const err = ({ message, code, stack }: NodeJS.ErrnoException): object => ({ message, code, stack });
const log = pino({ serializers: { err } }, destination({ dest: 2, sync: false, maxLength: 10_000_000 }));

const fail =
  (what: string) =>
  ({ message, code }: NodeJS.ErrnoException): never =>
    command.error(`${what} ${message || code}`);

if (boards.length && boards.length !== files.length) command.error(COMPLAINTS.boardForEach);
const own = [];
for (const [index, file] of files.entries())
  own.push({ file, board: boards[index], id: await addGame(file).catch(fail('A game could not be loaded.')) });

const store = await Store.open(database, log).catch(fail('The database could not be opened.'));
const proxies = trustProxy?.split(',').map((proxy) => proxy.trim()) ?? [];
const serving = await serve({ host, port, proxies, limits, own, store, log }).catch(
  fail('The server could not start.'),
);

let stopping = false;

async function stop(signal: string): Promise<void> {
  if (stopping) return;
  stopping = true;
  log.info({ signal }, 'stopping');
  setTimeout(() => {
    log.warn('stopped without waiting for every connection');
    process.exit(0);
  }, LONGEST_STOP);
  await serving.stop();
  log.info('stopped');
  process.exit(0);
}

process.on('SIGTERM', stop).on('SIGINT', stop);
if (files.length && !boards.length)
  log.warn('with no --board, only pages that load a game’s script themselves can show it');
log.info({ port: Number(new URL(serving.address).port), limits }, 'ready');
console.log(`Rooms are open at ${serving.address}`);
