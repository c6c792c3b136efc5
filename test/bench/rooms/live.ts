// Many rooms at a human pace.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinRoom } from 'monkey-games-rooms/client';
import { startServer } from '../../rooms/support/server.js';

/** Milliseconds between a room's moves. */
const PACE = 5000;

export const pick = (some) => some[Math.floor(Math.random() * some.length)];

const quantile = (numbers, part) => numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length * part)];

const megabytesOf = ({ child }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', child.pid])) * 1.024e-3;

/** Makes a move for whoever is due, and promises it has reached the rival. */
export async function moveIn(chairs) {
  const [seat] = chairs[0].toAct();
  const [mover, rival] = [chairs[seat], chairs[1 - seat]];
  let stop;
  const seen = new Promise((go) => (stop = rival.subscribe(() => go(performance.now()))));
  const began = performance.now();
  const answer = await mover.play(pick(mover.legalMoves()));
  if (!answer.ok) throw new Error(answer.message);
  const delay = (await seen) - began;
  stop();
  return delay;
}

/** `rooms` are the seat keys of those that are played in. */
export async function live(database, rooms, seconds) {
  const server = await startServer(database);
  const join = (key) => joinRoom(`${server.address}/#seat-${key}`);
  const [tables, rejoins, delays] = [[], [], []];
  let megabytes = 0;
  const gauge = setInterval(() => (megabytes = Math.max(megabytes, megabytesOf(server))), 2000);
  try {
    // The server has just started, so the first to come back to each room finds it only in the database.
    for (const [first, second] of rooms) {
      const began = performance.now();
      const chair = await join(first);
      rejoins.push(performance.now() - began);
      tables.push([chair, await join(second)]);
    }
    const entries = tables.reduce((sum, [chair]) => sum + chair.log().length, 0) / tables.length;
    const start = performance.now();
    async function playIn(chairs) {
      for (let at = Math.random() * PACE; at < seconds * 1000 && !chairs[0].result; at += PACE) {
        await sleep(start + at - performance.now());
        delays.push(await moveIn(chairs));
      }
    }
    await Promise.all(tables.map(playIn));
    return {
      ...{ entries, megabytes: Math.max(megabytes, megabytesOf(server)), rate: delays.length / seconds },
      ...{ delay: quantile(delays, 0.5), slowDelay: quantile(delays, 0.99) },
      ...{ rejoin: quantile(rejoins, 0.5), slowRejoin: quantile(rejoins, 0.99) },
    };
  } finally {
    clearInterval(gauge);
    for (const chair of tables.flat()) chair.close();
    await server.kill('SIGTERM');
  }
}
