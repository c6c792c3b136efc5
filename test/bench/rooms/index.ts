import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../../scripts/postgres.js';
import { FULL, table, verdict, whole } from '../support.js';
import { ownRate, rivalRate, TABLES } from './flat-out.js';
import { live } from './live.js';
import { playedGames, stock } from './stock.js';

const LIVE = 1000;

/** Rooms stored, and seconds of play. The last run is long enough for the games to grow, and for many to end. */
const RUNS = [[LIVE, FULL ? 50 : 15], [10 * LIVE, FULL ? 50 : 15], ...(FULL ? [[LIVE, 420]] : [])];

async function atHumanPace(stores) {
  const games = await playedGames();
  const row = table(
    `${whole(LIVE)} rooms at a move every five seconds`,
    ...[
      'store',
      'rooms stored',
      'seconds',
      'moves so far',
      'moves a second',
      'rival sees it, ms: median',
      '99%',
      'target',
    ],
    ...['peak MB', 'target', 'rejoining, ms: median', '99%'],
  );
  for (const [name, newDatabase] of Object.entries(stores)) {
    for (const [stored, seconds] of RUNS) {
      const database = await newDatabase();
      const rooms = await stock(database, games, stored);
      const found = await live(database, rooms.slice(0, LIVE), seconds);
      row(
        ...[name, whole(stored), seconds, whole(found.entries), whole(found.rate), found.delay.toFixed(1)],
        ...[found.slowDelay.toFixed(1), verdict(found.slowDelay <= 150, 150)],
        ...[
          whole(found.megabytes),
          verdict(found.megabytes < 400, 400),
          found.rejoin.toFixed(1),
          found.slowRejoin.toFixed(1),
        ],
      );
    }
  }
}

async function flatOut(stores) {
  const seconds = FULL ? 15 : 5;
  const row = table(`Barrel flat out, at ${TABLES} tables`, 'server', 'moves a second', 'ratio', 'target');
  const rival = await rivalRate(await stores.PostgreSQL(), seconds);
  row('boardgame.io, on PostgreSQL', whole(rival), '1.0', '');
  for (const [name, newDatabase] of Object.entries(stores)) {
    const rate = await ownRate(await newDatabase(), seconds);
    const target = name === 'PostgreSQL' ? verdict(rate >= 3 * rival, 3) : '';
    row(`rooms, on ${name}`, whole(rate), (rate / rival).toFixed(1), target);
  }
}

export async function rooms() {
  const [folder, cluster] = [mkdtempSync(join(tmpdir(), 'monkey-bench-')), await startPostgres()];
  let files = 0;
  const stores = { PostgreSQL: cluster.newDatabase, 'a file': () => join(folder, `${files++}.db`) };
  try {
    await flatOut(stores);
    await atHumanPace(stores);
  } finally {
    await cluster.remove();
    rmSync(folder, { recursive: true });
  }
}
