import { createActor } from 'xstate';
import { Walker } from '../../dist/machines/core/walker.js';
import { barrel, createMatch, loadMatch } from '../../dist/machines/index.js';
import { writeText } from '../../dist/machines/record/write-text.js';
import { boardgameBarrel } from './boardgame.js';
import { cpuSeconds, FULL, GAMES, play, quickOptions, rate, table, verdict, whole } from './support.js';

const defaults = (game) => createMatch(game).view().options;

/** One cheap source of choices for every contestant, so that only the engines differ. */
let state = 1;
const pick = (items) => items[((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 8) % items.length];

function walkAtRandom(game, options) {
  const walker = Walker.start(game, options);
  let moves = 0;
  for (; !walker.over; moves++) {
    const seat = walker.toAct()[0];
    walker.play(seat, pick(walker.moves(seat)));
  }
  return moves;
}

function actAtRandom(game, options) {
  const actor = createActor(game.machine, { input: options }).start();
  let moves = 0;
  for (let now = actor.getSnapshot(); now.status === 'active'; now = actor.getSnapshot(), moves++) {
    const [meta] = Object.values(now.getMeta());
    const seat = meta.waitsFor?.(now.context)[0] ?? 'chance';
    actor.send({ ...pick(meta.moves(now.context, seat)), seat });
  }
  return moves;
}

function entriesOf(game, options, bots, seed) {
  const entries = [];
  play(game, { options, bots, seed, onMove: (seat, move) => entries.push({ seat, move, event: { ...move, seat } }) });
  return entries;
}

function replayRates(game, options) {
  const bots = Array(game.seats(options)).fill('normal');
  const records = [1, 2, 3, 4].map((seed) => entriesOf(game, options, bots, seed));
  const replayAll = (replay) => () => {
    for (const entries of records) if (!replay(entries)) throw new Error('A replay did not reach its end.');
    return records.reduce((moves, entries) => moves + entries.length, 0);
  };
  const walk = (entries) => {
    const walker = Walker.start(game, options);
    for (const { seat, move } of entries) walker.play(seat, move);
    return walker.over;
  };
  const act = (entries) => {
    const actor = createActor(game.machine, { input: options }).start();
    for (const { event } of entries) actor.send(event);
    return actor.getSnapshot().status === 'done';
  };
  return [rate(replayAll(walk)), rate(replayAll(act))];
}

export function engines() {
  const row = table('Moves a second', 'game', 'play', 'walker', 'actor', 'ratio', 'target');
  for (const game of GAMES) {
    const own = defaults(game);
    const random = [rate(() => walkAtRandom(game, own)), rate(() => actAtRandom(game, own))];
    row(game.id, 'random', ...random.map(whole), whole(random[0] / random[1]), '');
    const replay = replayRates(game, own);
    row(
      game.id,
      'replay',
      ...replay.map(whole),
      whole(replay[0] / replay[1]),
      verdict(replay[0] / replay[1] >= 15, '15'),
    );
  }

  // Code that has met only one game is quicker, so this comes after the walker, the actor and the bots have met all three.
  const options = defaults(barrel);
  const rival = table('Barrel at random, in moves a second', 'walker', 'boardgame.io 0.50', 'ratio', 'target');
  const [ours, theirs] = [rate(() => walkAtRandom(barrel, options)), rate(boardgameBarrel(barrel, options, pick))];
  rival(whole(ours), whole(theirs), whole(ours / theirs), verdict(ours / theirs >= 300, '300'));
}

export function simulations() {
  const games = FULL ? 500 : 100;
  const row = table(`500 quick games between normal bots, from ${games}`, 'game', 'seconds of one core', 'target');
  for (const game of GAMES) {
    const options = quickOptions(game);
    const all = () =>
      Array.from({ length: games }, (_, seed) => play(game, { options, bots: ['normal', 'normal'], seed }).moves);
    const seconds = (cpuSeconds(all) * 500) / games;
    row(game.id, seconds.toFixed(1), verdict(seconds < 30, '30'));
  }
}

/** Options and a policy for a game that goes on for as long as it is played. */
const ENDLESS = {
  jungle: { options: { startingPoo: 50 }, prefers: ['bid 0', 'roll 1'], from: 'fight' },
  barrel: { options: { lastWeek: 0 }, prefers: ['done'], from: '' },
  battle: { options: { rounds: 0 }, prefers: ['done'], from: '' },
};

function endlessEntries(game, length) {
  const { options, prefers, from } = ENDLESS[game.id];
  const walker = Walker.start(game, quickOptions(game, options));
  return Array.from({ length }, () => {
    const seat = walker.toAct()[0];
    const moves = walker.moves(seat);
    const move =
      (walker.phase.startsWith(from) && moves.find((own) => prefers.includes(game.format(own)))) || pick(moves);
    if (walker.play(seat, move)) throw new Error('The endless game ended.');
    return { seat, move };
  });
}

const SAVES = 200;

/** Seconds for a save that follows a move, as a page makes it, down to its bytes. The median of many. */
function nextSave(playAll, entries) {
  const times = [playAll(), playAll(), playAll()].flatMap((match) =>
    entries.map(({ seat, move }) => {
      match.play(seat, move);
      const before = performance.now();
      Buffer.from(match.toText());
      return (performance.now() - before) / 1000;
    }),
  );
  return times.sort((one, other) => one - other)[times.length >> 1];
}

export function growth() {
  const row = table(
    'The cost of a match of 20,000 moves, over one of 2,000',
    'game',
    'play',
    'first save as text',
    'next save',
    'load text',
    'save code',
    'load code',
    'ms for the longer: first, next',
  );
  for (const game of GAMES) {
    const entries = endlessEntries(game, 20_000 + SAVES);
    const [short, long] = [2000, 20_000].map((length) => {
      const playAll = () => {
        const match = createMatch(game, { options: quickOptions(game, ENDLESS[game.id].options), dice: 'manual' });
        for (const { seat, move } of entries.slice(0, length)) match.play(seat, move);
        return match;
      };
      const match = playAll();
      const [text, code] = [match.toText(), match.toCode()];
      const heading = match.record;
      const cost = (job) => 1 / rate(() => (job(), 1));
      // The writer knows a match by its list of steps, so a copy of the list is new to it.
      const firstSave = () => Buffer.from(writeText({ ...heading, entries: [...match.steps] }));
      return [
        cost(playAll),
        cost(firstSave),
        nextSave(playAll, entries.slice(length, length + SAVES)),
        ...[() => loadMatch(text), () => match.toCode(), () => loadMatch(code)].map(cost),
      ];
    });
    const times = long.slice(1, 3).map((seconds) => (1000 * seconds).toFixed(2));
    row(game.id, ...long.map((seconds, job) => (seconds / short[job]).toFixed(1)), times.join(', '));
  }
}
