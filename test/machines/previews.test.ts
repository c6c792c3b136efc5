// Each preview is made from a view alone, and agrees with what the move then does.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as barrelPreview from '../../machines/barrel/preview.js';
import * as battlePreview from '../../machines/battle/preview.js';
import { barrel, battle, createMatch, jungle } from '../../machines/index.js';
import { nameOf, ROTATIONS } from '../../machines/jungle/card.js';
import * as junglePreview from '../../machines/jungle/preview.js';
import { playAtRandom } from './support/random-play.js';

const asSent = (view) => JSON.parse(JSON.stringify(view));

/** A copy of the game after these moves, and their effects. */
function after(match, seat, moves) {
  const referee = match.referee.clone();
  const effects = moves.flatMap((move) => {
    const step = referee.take({ seat, move });
    assert.ok(!('code' in step), step.message);
    return step.effects;
  });
  return { referee, effects };
}

/** `look` sees every position of some games, and calls `met` with each kind of case that it has checked. */
function overGames(game, options, most, kinds, look) {
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), options, (seed, own) => {
      const match = createMatch(game, { seed, options: own, dice: 'manual' });
      playAtRandom(match, seed, most, () => look(match, asSent(match.view()), (kind) => seen.add(kind)));
    }),
    { seed: 1, numRuns: 8 },
  );
  assert.deepEqual(
    kinds.filter((kind) => !seen.has(kind)),
    [],
    'cases that never came up',
  );
}

describe('in Poo Fling King', () => {
  const options = fc.record({
    players: fc.integer({ min: 2, max: 4 }),
    cards: fc.constant(8),
    fightRounds: fc.constant(1),
    startingPoo: fc.nat(3),
    ruins: fc.constant(true),
    spiderMonkey: fc.boolean(),
  });

  it('a walk costs, bites and offers what was shown, and every square with none is out of reach', () =>
    overGames(jungle, options, 200, ['bite', 'deed', 'far'], (match, view, met) => {
      if (view.phase !== 'card.moving') return;
      const seat = view.mover;
      const walks = junglePreview.walksOf(view);
      for (const walk of walks.filter(Boolean)) {
        const { referee, effects } = after(match, seat, walk.moves);
        const monkey = referee.view(seat).monkeys[seat];
        const legal = referee.moves(seat);
        assert.deepEqual(
          [nameOf(walk.path.at(-1)), walk.cost, walk.bites, walk.deeds],
          [
            monkey.square,
            view.monkeys[seat].stamina - monkey.stamina,
            effects.filter(({ type }) => type === 'bitten'),
            legal.filter((move) => /^(eat|take|groom|open)$/.test(jungle.format(move))),
          ],
        );
        const reached = walks.flatMap((own, square) => (own ? nameOf(square) : []));
        for (const move of legal) if (move.type === 'go') assert.ok(reached.includes(move.square), move.square);
        if (walk.bites.length) met('bite');
        if (walk.deeds.length) met('deed');
      }
      if (walks.includes(undefined)) met('far');
    }));

  it('a card lies as it was shown, each way round', () =>
    overGames(jungle, options, 200, ['landing bite'], (match, view, met) => {
      if (view.phase !== 'card.laying') return;
      for (const degrees of ROTATIONS) {
        const { referee, effects } = after(match, view.mover, [{ type: 'rotate', degrees }]);
        assert.deepEqual(junglePreview.afterLaying(view, degrees), { ...referee.view(), phase: view.phase });
        if (effects.some(({ type }) => type === 'bitten')) met('landing bite');
      }
    }));

  it('a view says who is waited for and who won, and with the log what each brought to the fight', () =>
    overGames(jungle, options, 2000, ['over', 'again'], (match, view, met) => {
      assert.deepEqual([junglePreview.waitedFor(view), junglePreview.resultOf(view)], [match.toAct(), match.result]);
      if (!match.result) return;
      met('over');
      if (match.log().some(({ effects }) => effects.some(({ again }) => again))) met('again');
      assert.deepEqual(
        match.names.map((_, seat) => junglePreview.pooBrought(view, match.log(), seat)),
        match.referee.walker.position.monkeys.map(({ brought }) => brought),
      );
    }));
});

describe('in Barrel of Monkeys', () => {
  const options = fc.record({
    capacity: fc.integer({ min: 2, max: 5 }),
    lastWeek: fc.constant(3),
    posting: fc.constantFrom('random', 'free').map((own) => (own === 'free' ? own : undefined)),
  });

  it('an announcement can be made as many times over as was shown, and no more', () =>
    overGames(barrel, options, 200, ['add', 'cull', 'fire'], (match, view, met) => {
      for (const seat of match.toAct().filter((own) => own !== 'chance')) {
        for (const move of match.legalMoves(seat).filter(({ type }) => ['add', 'cull', 'fire'].includes(type))) {
          const times = barrelPreview.timesOver(view, seat, move);
          const { referee } = after(match, seat, Array(times).fill(move));
          assert.ok('code' in referee.take({ seat, move }));
          if (times > 1) met(move.type);
        }
      }
    }));

  it('those who are shown to be able to finish a barrel can, and a claim has no obstacle exactly when it wins', () =>
    overGames(barrel, options, 200, ['taker', 'claim'], (match, view, met) => {
      for (const seat of match.toAct().filter((own) => own !== 'chance')) {
        for (const { id, monkeys } of view.barrels) {
          const able =
            monkeys + barrelPreview.timesOver(view, seat, { type: 'add', barrel: id }) === view.options.capacity;
          assert.equal(barrelPreview.takers(view, monkeys).includes(seat), able);
          if (able) met('taker');
        }
        const claimed = match.referee.clone();
        claimed.take({ seat, move: { type: 'claim' } });
        const clear = !Object.values(barrelPreview.obstacles(view, seat)).some(Boolean);
        assert.equal(clear, claimed.result?.winners[0] === seat);
        if (clear) met('claim');
      }
    }));

  it('a view says who is waited for, and with its last entry who won', () =>
    overGames(barrel, options, 2000, ['time', 'flying-feces'], (match, view, met) => {
      assert.deepEqual(barrelPreview.waitedFor(view), match.toAct());
      assert.deepEqual(barrelPreview.resultOf(view, match.log().at(-1)), match.result);
      met(match.result?.reason);
    }));
});

describe('in Battle for Banana', () => {
  const options = fc.constant({
    map: '..^./.B.w/^...',
    setup: ['West general a1', 'West storm a2', 'West mage a3', 'East knight d1', 'East militia c3', 'East militia d3'],
  });

  it('an attack is rolled on the column that was shown, and a cornered defender cannot retreat', () =>
    overGames(battle, options, 150, ['cornered', 'free'], (match, view, met) => {
      for (const move of match.legalMoves(view.turn).filter(({ type }) => type === 'attack')) {
        const { referee, effects } = after(match, view.turn, [move]);
        assert.equal(battlePreview.columnBetween(view, move.from, move.to), effects[0].column);
        for (const roll of referee.moves('chance')) {
          const [rolled, ...rest] = referee.clone().take({ seat: 'chance', move: roll }).effects;
          if (rolled.outcome !== 'DR') continue;
          const cornered = rest.some(({ cause }) => cause === 'trapped');
          assert.equal(battlePreview.isTrapped(view, move.to, move.from), cornered);
          met(cornered ? 'cornered' : 'free');
        }
      }
    }));

  it('a squad reaches the hexes that were shown, and has the attacks from there that were shown', () =>
    overGames(battle, options, 150, ['prospect'], (match, view, met) => {
      const marches = match.legalMoves(view.turn).filter(({ type }) => type === 'move');
      for (const move of marches) {
        const own = marches.filter(({ from }) => from === move.from).map(({ to }) => to);
        assert.deepEqual(battlePreview.reachOf(view, view.turn, move.from), own);
        const { referee } = after(match, view.turn, [move, { type: 'done' }]);
        const attacks = referee.moves(view.turn).filter(({ from }) => from === move.to);
        const made = attacks.map((attack) => {
          const [{ column }] = referee.clone().take({ seat: view.turn, move: attack }).effects;
          return { hex: attack.to, column };
        });
        assert.deepEqual(new Set(battlePreview.prospects(view, move.from, move.to)), new Set(made));
        if (made.length) met('prospect');
      }
    }));

  it('a view says who is waited for', () =>
    overGames(battle, fc.oneof(options, fc.constant({})), 300, ['deploying', 'retreat', 'over'], (match, view, met) => {
      assert.deepEqual(battlePreview.waitedFor(view), match.toAct());
      met(view.retreat ? 'retreat' : view.phase);
    }));
});
