// The most moves a second: at each table a move is made as soon as both players have seen the last.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, joinRoom } from 'monkey-games-rooms/client';
import { startServer } from '../../rooms/support/server.js';
import { moveIn } from './live.js';
import { rivalFolder, rivalTable } from './rival.js';

export const TABLES = 50;
const WARM_UP = 4000;

async function ownTable(address) {
  const { seats } = await createRoom(address, { game: 'barrel', players: 2 });
  const chairs = await Promise.all(seats.map(joinRoom));
  return {
    isOver: () => chairs[0].result,
    move: () => moveIn(chairs),
    close: () => chairs.forEach((chair) => chair.close()),
  };
}

/** A table whose game ends makes a new room. */
async function rateOf(server, open, seconds) {
  let [moves, going] = [0, true];
  async function keepPlaying() {
    while (going) {
      const table = await open(server.address);
      for (; going && !table.isOver(); moves++) await table.move();
      table.close();
    }
  }
  async function count() {
    await sleep(WARM_UP);
    const [before, began] = [moves, performance.now()];
    await sleep(seconds * 1000);
    going = false;
    return ((moves - before) * 1000) / (performance.now() - began);
  }
  const [rate] = await Promise.all([count(), ...Array.from({ length: TABLES }, keepPlaying)]).finally(() =>
    server.kill(),
  );
  return rate;
}

export const ownRate = async (database, seconds) => rateOf(await startServer(database), ownTable, seconds);

export async function rivalRate(database, seconds) {
  rivalFolder();
  const command = ['--import', 'tsx', 'test/bench/rooms/rival-server.ts'];
  return rateOf(await startServer(database, [], { command }), rivalTable, seconds);
}
