// Each game's solver against a plain search of every line, which knows nothing but the chart.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { forcedWin } from '../../../machines/barrel/puzzle/forced-win.js';
import { bestAttack } from '../../../machines/battle/puzzle/best-attack.js';
import { keyOf, Random } from '../../../machines/core/random.js';
import { barrel, battle, chooseMove, createMatch, findPuzzle, jungle, loadMatch } from '../../../machines/index.js';
import { richest } from '../../../machines/jungle/puzzle/richest.js';

const seeds = (count) => [...Array(count).keys()];
const walkerOf = (game, options) => createMatch(game, { options, dice: 'manual' }).referee.walker;
const open = ({ record }) => loadMatch(record, { dice: 'manual' });
const keyFor = ({ position, phase }) => phase + JSON.stringify({ ...position, options: 0 });

function after(walker, seat, move) {
  const next = walker.clone();
  assert.equal(next.play(seat, move), undefined);
  return next;
}

/** Every position that the first seat can come to by the moves that pass `may`. */
function reachable(start, may) {
  const seen = new Map([[keyFor(start), start]]);
  for (const walker of seen.values()) {
    for (const move of walker.moves(0).filter(may)) {
      const next = after(walker, 0, move);
      if (!seen.has(keyFor(next))) seen.set(keyFor(next), next);
    }
  }
  return [...seen.values()];
}

describe('Poo Fling King', () => {
  const mostPoo = (start) =>
    Math.max(
      ...reachable(start, ({ type }) => !['done', 'open', 'beetle'].includes(type)).map(
        ({ position }) => position.monkeys[0].poo,
      ),
    );

  it('a found goal is the most that any line gains, and the easy bot falls short of most', async () => {
    let missed = 0;
    for (const seed of seeds(12)) {
      const puzzle = await findPuzzle(jungle, { seed });
      const match = open(puzzle);
      const most = mostPoo(match.referee.walker);
      assert.equal(puzzle.goal, `poo ${most}`);
      for (let move; (move = await chooseMove(match, 0, 'easy', { seed })).type !== 'done';) match.play(0, move);
      missed += match.view(0).monkeys[0].poo < most;
    }
    assert.ok(missed >= 9, `${missed}`);
  });

  it('walking to the nearest meal each time misses every found goal', async () => {
    for (const seed of seeds(12)) {
      const puzzle = await findPuzzle(jungle, { seed });
      let { walker } = open(puzzle).referee;
      for (;;) {
        const meals = reachable(walker, ({ type }) => type === 'go').filter((own) =>
          own.moves(0).some(({ type }) => type === 'eat'),
        );
        const [nearest] = meals.sort(
          (one, other) => other.position.monkeys[0].stamina - one.position.monkeys[0].stamina,
        );
        if (!nearest) break;
        walker = after(nearest, 0, { type: 'eat' });
      }
      assert.ok(walker.position.monkeys[0].poo < Number(puzzle.goal.slice(4)), `seed ${seed}`);
    }
  });

  it('the proof holds with allies, a rival to rob and a swing', () => {
    for (const seed of seeds(8)) {
      const random = new Random(keyOf(seed));
      const hand = random.pick(['howler', 'squirrel rock', 'capuchin', 'spider', 'banana twig']);
      const setup = [
        `card ${random.pick(jungle.optionRules.declared.deck.default)}`,
        `P1 c3 4 ${hand}`,
        'P2 a1 bug rock',
      ];
      const walker = walkerOf(jungle, { setup, spiderMonkey: true, stamina: 5 });
      assert.equal(richest(walker, 0).poo, mostPoo(walker), setup.join());
    }
  });
});

describe('Barrel of Monkeys', () => {
  const wins = ({ position }) => position.winner === 0;

  it('the solver finds a win exactly where some announcements win', () => {
    const found = seeds(250).map((seed) => {
      const random = new Random(keyOf(seed));
      const setup = [
        ...seeds(random.below(4)).map(() => `barrel P${1 + random.below(2)} ${random.below(4)}`),
        `P1 ${random.below(6)} ergs ${random.below(5)} monkeys ${random.below(2)} gunpowder posting`,
        `P2 0 monkeys ${random.below(5)} gunpowder`,
      ];
      const walker = walkerOf(barrel, { setup, players: 2, capacity: 3, barrelCost: 4, smashCost: 3 });
      const moves = forcedWin(walker.position, 0);
      assert.equal(!!moves, reachable(walker, ({ type }) => type !== 'done').some(wins), setup.join());
      if (moves) assert.ok(wins(moves.reduce((now, move) => after(now, 0, move), walker)), setup.join());
      return !!moves;
    });
    assert.ok(found.filter(Boolean).length > 50 && found.filter((own) => !own).length > 50);
  });

  it('and so it does where there is rent', () => {
    const found = seeds(200).map((seed) => {
      const random = new Random(keyOf(seed));
      const setup = [
        ...seeds(random.below(3)).map(() => `barrel P${1 + random.below(2)} ${random.below(4)}`),
        `P1 ${random.below(8)} ergs ${random.below(7)} monkeys ${random.below(2)} gunpowder posting`,
        `P2 0 monkeys ${random.below(4)} gunpowder`,
      ];
      const rent = 1 + random.below(2);
      const walker = walkerOf(barrel, { setup, players: 2, capacity: 3, barrelCost: 4, smashCost: 3, rent });
      const moves = forcedWin(walker.position, 0);
      assert.equal(!!moves, reachable(walker, ({ type }) => type !== 'done').some(wins), `${rent} ${setup}`);
      if (moves) assert.ok(wins(moves.reduce((now, move) => after(now, 0, move), walker)), `${rent} ${setup}`);
      return !!moves;
    });
    assert.ok(found.filter(Boolean).length > 40 && found.filter((own) => !own).length > 40);
  });

  it('no two announcements win a found puzzle', async () => {
    for (const seed of seeds(20)) {
      const onward = (walker) => (walker.waiting?.chance ? [] : walker.moves(0).map((move) => after(walker, 0, move)));
      const first = onward(open(await findPuzzle(barrel, { seed })).referee.walker);
      assert.ok(![...first, ...first.flatMap(onward)].some(wins));
    }
  });
});

describe('Battle for Banana', () => {
  /** By rolling every face of the die. Eight counter-offensives in a row are too rare to matter. */
  function destroys(walker, target, depth = 9) {
    if (!walker.position.at[target]) return 1;
    if (!walker.waiting?.chance || !depth) return 0;
    return walker
      .moves('chance')
      .reduce((sum, roll) => sum + destroys(after(walker, 'chance', roll), target, depth - 1) / 6, 0);
  }

  function oddsOf(walker, attack) {
    const fighting = after(walker, 0, attack);
    return destroys(fighting, fighting.position.fight.defender);
  }

  function bestAtOnce(moving) {
    const walker = after(moving, 0, { type: 'done' });
    return Math.max(0, ...walker.moves(0).flatMap((move) => (move.type === 'attack' ? oddsOf(walker, move) : [])));
  }

  const bestOfAll = (start) => Math.max(...reachable(start, ({ type }) => type === 'move').map(bestAtOnce));
  const playedOut = (start, moves) =>
    oddsOf(
      moves.slice(0, -1).reduce((now, move) => after(now, 0, move), start),
      moves.at(-1),
    );
  const assertNear = (one, other, note) => assert.ok(Math.abs(one - other) < 1e-5, `${one} is not ${other}: ${note}`);

  it('on a crowded field the solver’s odds are the best of every order of moves, and its line has them', () => {
    for (const seed of seeds(60)) {
      const random = new Random(keyOf(seed));
      const free = 'a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3'.split(' ');
      const setup = ['West', 'West', 'West', 'East', 'East', 'East'].map(
        (side) =>
          `${side} ${random.pick(['militia', 'knight', 'storm', 'mage', 'general'])} ${free.splice(random.below(free.length), 1)} ${1 + random.below(2)}`,
      );
      const squads = { militia: { move: 1 }, knight: { move: 1 }, storm: { move: 1 }, general: { move: 2 } };
      const walker = walkerOf(battle, { map: '.^.w/.B^./^...', setup, squads, opener: 'West' });
      const best = bestAttack(walker);
      assertNear(best?.chance ?? 0, bestOfAll(walker), setup);
      if (best) assertNear(playedOut(walker, best.moves), best.chance, setup);
    }
  });

  it('a found solution moves first, has the best odds of all, and beats every attack that needs no move', async () => {
    for (const seed of seeds(20)) {
      const puzzle = await findPuzzle(battle, { seed });
      const { walker } = open(puzzle).referee;
      const odds = playedOut(walker, battle.parse(puzzle.solution.join(';')));
      assert.match(puzzle.solution[0], /^move/);
      assert.ok(odds > bestAtOnce(walker) + 0.1);
      if (seed < 2) assertNear(odds, bestOfAll(walker), seed);
    }
  });
});

describe('findPuzzle', () => {
  const ODD = [
    [jungle, { players: 4, stamina: 99, treeCost: 1, startingPoo: 5 }],
    [barrel, { ...barrel.presets.nomic, players: 8, capacity: 1 }],
    [battle, { map: 'WWw^.EE/WW.B.EE/WW^.eEE', setup: ['West mage a1', 'East mage g1'], highGround: 0 }],
  ];

  for (const [game, options] of ODD) {
    it(`gives ${game.id} a legal solution under a designer’s options, and keeps those`, async () => {
      for (const seed of seeds(5)) {
        const puzzle = await findPuzzle(game, { seed, options });
        const match = open(puzzle);
        const { setup: _, ...rules } = options;
        assert.deepEqual(match.play(puzzle.seat, puzzle.solution.join(';')), { ok: true });
        assert.deepEqual({ ...match.view().options, ...rules }, { ...match.view().options });
      }
    });
  }

  it('gives a seed the same puzzle on every machine, and another seed another', async () => {
    const digest = async (game, seed) =>
      createHash('sha256')
        .update(JSON.stringify(await findPuzzle(game, { seed })))
        .digest('hex')
        .slice(0, 8);
    const digests = await Promise.all([jungle, barrel, battle].map((game) => digest(game, '2026-12-25')));
    assert.deepEqual(digests, ['3c63d0bd', 'b0cedc24', '3f185663']);
    assert.notEqual(await digest(jungle, '2026-12-26'), digests[0]);
  });

  it('names what is wrong with its arguments, and says so when the rules leave no puzzle', async () => {
    const barren = { banana: { poo: 0 }, nut: { poo: 0 }, bug: { poo: 0 } };
    await assert.rejects(findPuzzle('jungle'), /is not a game/);
    await assert.rejects(findPuzzle(jungle, { sead: 1 }), /Did you mean "seed"/);
    await assert.rejects(findPuzzle(jungle, { options: { stamina: 1, foods: barren } }), /No puzzle could be found/);
  });
});
