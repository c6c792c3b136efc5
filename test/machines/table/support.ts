// A sitting with no page: its clock is the test's, and its storage is the real module over a map.
import { beforeEach } from 'node:test';
import { createActor, SimulatedClock } from 'xstate';
import { storesFor } from '../../../components/storage/index.js';
import { setter as barrel } from '../../../machines/barrel/puzzle/index.js';
import { setter as battle } from '../../../machines/battle/puzzle/index.js';
import { setter as jungle } from '../../../machines/jungle/puzzle/index.js';
import { sitting } from '../../../machines/table/machine.js';

/** Web storage lists its keys as its own properties, so its methods lie on a prototype. */
const storage = () =>
  Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });

const opened = [];

export function newBrowser() {
  for (const table of opened.splice(0)) table.send({ type: 'leave' });
  const location = { pathname: '/page', search: '' };
  for (const [name, value] of Object.entries({ localStorage: storage(), sessionStorage: storage(), location }))
    Object.defineProperty(globalThis, name, { value, configurable: true });
}

beforeEach(newBrowser);

/** Gives the session storage of another tab in the same browser. */
export const newTab = storage;

/** Lets promises, and a bot's slices of thought, run. */
export const settle = () => new Promise((go) => setImmediate(go));

const opponents = { easy: ['Pip'], normal: ['Mango'], hard: ['Baron'] };

export const termsOf = (game) => ({
  game,
  mostPlayers: 4,
  sampleMoves: 4,
  beats: () => 1,
  opponents,
  setter: { jungle, barrel, battle }[game.id],
});

export function sit(game, order, { machine = sitting, pace = 100 } = {}) {
  const clock = new SimulatedClock();
  const terms = termsOf(game);
  const actor = createActor(machine, { clock, input: { terms, stores: storesFor(game), now: () => clock.now() } });
  const news = [];
  actor.on('*', (one) => news.push(one));
  const table = {
    news,
    clock,
    send: (event) => actor.send(event),
    get state() {
      return actor.getSnapshot();
    },
    get context() {
      return actor.getSnapshot().context;
    },
    get match() {
      return table.context.seating.match;
    },
    /** The state of one region of `play` or `post`. */
    at: (region) => Object.values(table.state.value)[0][region],
    async wait(milliseconds) {
      await settle();
      clock.increment(milliseconds);
      await settle();
    },
    async play(seat, move) {
      actor.send({ type: 'play', seat, move });
      await settle();
    },
  };
  opened.push(table);
  actor.start();
  actor.send({ type: 'pace', pace });
  actor.send({ type: 'sight', resting: false });
  actor.send({ type: 'lay', tag: {}, ...order });
  return table;
}
