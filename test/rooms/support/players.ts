// Clients: the package's own, and a bare connection that says whatever a test likes.
import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadMatch } from 'monkey-games';
import { joinRoom } from 'monkey-games-rooms/client';
import { io } from 'socket.io-client';
import { PROTOCOL } from '../../../rooms/dist/shared/protocol.js';
import { GAMES } from '../../components/support/games.js';

export const TINY = Object.fromEntries(GAMES.map(({ id, tiny }) => [id, { game: id, players: 2, options: tiny }]));

/** A long game in which either seat may move at any time, and `GIFT` is always legal. */
export const GIFTS = { game: 'barrel', players: 2, options: 'posting=free, transfers, startingErgs=1000' };
export const gift = ({ seat }) => `give P${2 - seat} 1 ergs`;

const open = [];
afterEach(() => open.splice(0).forEach((client) => client.close()));

export async function until(holds, what = String(holds)) {
  for (const began = Date.now(); !(await holds()); await sleep(5)) {
    if (Date.now() - began > 90_000) assert.fail(`It never came about: ${what}`);
  }
}

/** `chair.frames` has all that a subscriber has been given. */
export async function join(link) {
  const chair = await joinRoom(link);
  const frames = [];
  open.push(chair);
  chair.subscribe((more) => frames.push(...more));
  return Object.assign(chair, { frames });
}

export const joinAll = (links) => Promise.all(links.filter(Boolean).map(join));

export const inStep = (chairs) =>
  until(() => chairs.every((chair) => chair.connected && chair.log().length === chairs[0].log().length));

export const isDue = (chair) => chair.toAct().includes(chair.seat);

/** Some move that is legal, and that brings the end nearer every other time. */
export function someMove(chair) {
  const moves = chair.legalMoves();
  const turn = chair.log().length;
  return (turn % 2 && moves.find(({ type }) => type === 'done')) || moves[(turn * 7) % moves.length];
}

/** Each chair plays its own turns until `done`, which by default is the end. */
export const playOn = (chairs, done = (chair) => chair.result) =>
  Promise.all(
    chairs.map(async (chair) => {
      for (;;) {
        await until(() => done(chair) || isDue(chair));
        if (done(chair)) return;
        await chair.play(someMove(chair));
      }
    }),
  );

/** What the library's own chair gives a seat, move by move, for a finished record. */
export function framesOf(record, seat) {
  const [heading, body] = record.split('\n\n');
  const match = loadMatch(heading, { dice: 'manual' });
  const whole = loadMatch(`${heading}\n\n${body}`);
  const frames = [];
  match.chair(seat).subscribe((more) => frames.push(...more));
  for (const [index, entry] of whole.log().entries()) {
    if (match.log().length === index) assert.ok(match.play(entry.seat, whole.log(entry.seat)[index].move).ok);
  }
  return JSON.parse(JSON.stringify(frames));
}

export const keyOf = (link) => link.split('-').at(-1);

/** With `link`, it joins that room. `line.heard` has each event, and `line.sitters` the latest of those. */
export async function dial(address, link, options = {}) {
  const socket = io(address, {
    ...{ transports: ['websocket'], auth: { protocol: PROTOCOL }, forceNew: true, reconnection: false },
    ...options,
  });
  const line = { socket, heard: [], ask: (name, request) => socket.emitWithAck(name, request) };
  open.push(socket);
  socket.onAny((...event) => line.heard.push(event));
  socket.on('news', ({ sitters = line.sitters }) => (line.sitters = sitters));
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  if (link) assert.equal((await line.ask('join', { key: keyOf(link) })).ok, true);
  return line;
}
