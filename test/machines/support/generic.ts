// What must hold of every game. A game's own tests hold only what is special to it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createActor } from 'xstate';
import { chooseMove } from '../../../machines/core/choose-move.js';
import { fieldsOf } from '../../../machines/core/notation.js';
import { playOut } from '../../../machines/core/playout.js';
import { keyOf, Random } from '../../../machines/core/random.js';
import { atOnce } from '../../../machines/core/slices.js';
import { Walker } from '../../../machines/core/walker.js';
import { createMatch, loadFrom, openRecord } from '../../../machines/record/index.js';

const seatsOf = (match) => [...match.names.keys(), 'chance'];
const viewsOf = (match) => [undefined, ...match.names.keys()].map((seat) => match.view(seat));
const phaseOf = (value) =>
  typeof value === 'string' ? value : Object.entries(value).map(([key, inner]) => `${key}.${phaseOf(inner)}`)[0];

/** Plays a match with manual dice at random, out of turn too, and gives each move just before it is made. */
export function* randomPlay(match, random, most = 20_000) {
  for (let count = 0; !match.result && count < most; count++) {
    const able = seatsOf(match).filter((seat) => match.legalMoves(seat).length);
    for (const seat of match.toAct()) assert.ok(able.includes(seat), `seat ${seat} is waited for but has no move`);
    const seat = random.pick(able);
    const move = random.pick(match.legalMoves(seat));
    yield { seat, move };
    assert.deepEqual(match.play(seat, move), { ok: true }, match.game.format(move));
  }
}

/** A well-formed move, often a legal one with one field changed. */
function nearMiss(game, legal, random) {
  const base = legal.length && random.below(2) ? random.pick(legal) : undefined;
  const form = base ? game.notation.formOf(base) : random.pick(game.notation.forms);
  const move = { type: form[0], ...base };
  const fields = fieldsOf(form);
  for (const [field, term] of base && fields.length ? [random.pick(fields)] : fields) {
    const centre = base ? term.toNumber(base[field]) : 0;
    const reach = random.pick([2, 6, 60]);
    move[field] = term.fromNumber(Math.abs(centre + random.below(2 * reach + 1) - reach)) ?? term.fromNumber(0);
  }
  return move;
}

/** `variants` are option sets that between them reach every rule. Keep their games short. */
export function genericSuite(game, variants) {
  const forGames = (check, numRuns = 2) =>
    async function () {
      for (const options of variants) {
        const property = fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
          await check(createMatch(game, { options, dice: 'manual' }), new Random(keyOf(seed)), options, seed);
        });
        await fc.assert(property, { seed: 2026, numRuns });
      }
    };

  describe(`${game.id}, as any game`, () => {
    it(
      'ends under random play, and then waits for nobody',
      forGames((match, random) => {
        Array.from(randomPlay(match, random));
        assert.ok(match.result);
        assert.deepEqual(match.toAct(), []);
        assert.deepEqual(
          seatsOf(match).flatMap((seat) => match.legalMoves(seat)),
          [],
        );
        assert.equal(match.play(0, 'resign').code, 'game-over');
      }),
    );

    it(
      'accepts every listed move, and refuses every other with nothing changed',
      forGames((match, random) => {
        for (const _ of randomPlay(match, random, 500)) {
          const { walker } = match.referee;
          const before = JSON.stringify(walker.position);
          const all = seatsOf(match).flatMap((seat) => match.legalMoves(seat));
          for (const seat of seatsOf(match)) {
            const legal = match.legalMoves(seat);
            const listed = new Set(legal.map(game.format));
            assert.equal(listed.size, legal.length, 'a move is listed twice');
            for (const move of legal) assert.equal(walker.clone().play(seat, move), undefined, game.format(move));
            for (const move of [random.pick(all), ...[1, 2, 3].map(() => nearMiss(game, all, random))]) {
              if (listed.has(game.format(move))) continue;
              const view = match.view(0);
              const answer = match.play(seat, move);
              assert.equal(answer.ok, false, `seat ${seat} was allowed "${game.format(move)}"`);
              assert.match(answer.message, /^[A-Z"\d].*[.?]$/);
              assert.equal(match.view(0), view);
              assert.ok(walker.play(seat, move));
            }
          }
          assert.equal(JSON.stringify(walker.position), before);
        }
      }, 1),
    );

    it(
      'has an actor and a walker that agree at each step, and an actor that ignores bad events',
      forGames((match, random, options) => {
        const actor = createActor(game.machine, { input: options });
        const walker = Walker.start(game, match.view().options);
        let emitted = [];
        actor.on('*', (effect) => emitted.push(effect));
        actor.start();
        Array.from(randomPlay(match, random));
        for (const { seat, move } of match.steps) {
          const before = actor.getSnapshot();
          const frozen = JSON.stringify(before.context);
          for (const bad of [{ ...move, seat: 99 }, { ...move }, { type: move.type, seat: '0' }]) actor.send(bad);
          for (const field of Object.keys(move).filter((key) => key !== 'type'))
            actor.send({ ...move, seat, [field]: { bad: 1 } });
          assert.equal(actor.getSnapshot(), before);
          const noted = [];
          emitted = [];
          walker.play(seat, move, (effect) => noted.push(effect));
          actor.send({ ...move, seat });
          const { context, value, status } = actor.getSnapshot();
          assert.deepEqual(
            [context, phaseOf(value), status === 'done', emitted],
            [walker.position, walker.phase, walker.over, noted],
          );
          assert.equal(JSON.stringify(before.context), frozen, 'a rule changed an earlier snapshot');
        }
        assert.deepEqual(match.actor.getSnapshot().context, walker.position);
      }),
    );

    it(
      'spells each move so that it reads back, in any letter case',
      forGames((match, random) => {
        for (const { move } of randomPlay(match, random, 500))
          assert.deepEqual(game.parse(game.format(move).toUpperCase()), [move]);
      }, 1),
    );

    it(
      'reloads from its record to the same views and logs, and undoes to them',
      forGames((match, random) => {
        let count = 0;
        const sameAs = (other) => {
          assert.deepEqual(viewsOf(other), viewsOf(match));
          assert.deepEqual([other.log(0), other.toAct(), other.result], [match.log(0), match.toAct(), match.result]);
        };
        for (const { seat, move } of randomPlay(match, random)) {
          if (count++ % 97) continue;
          const loaded = loadFrom([game], match.toText(), { dice: 'manual' });
          sameAs(loaded);
          if (seat === 'chance') continue;
          loaded.play(seat, move);
          loaded.undo();
          sameAs(loaded);
        }
        sameAs(loadFrom([game], match.toText(), { dice: 'manual' }));
      }),
    );

    it(
      'gives views and logs that are plain JSON, in words, with a diagram within 72 columns',
      forGames((match, random) => {
        for (const _ of randomPlay(match, random)) {
          if (random.below(8)) continue;
          assert.deepEqual(JSON.parse(JSON.stringify(viewsOf(match))), viewsOf(match));
          const diagram = game.diagram(
            match.view(),
            match.names.map((name) => name.padEnd(60, 'w')),
          );
          for (const line of diagram.split('\n')) assert.ok(line.length <= 72, line);
        }
        assert.deepEqual(JSON.parse(JSON.stringify(match.log())), match.log());
        for (const { text } of match.log()) assert.doesNotMatch(text, /^$|undefined|null|NaN|\[object/);
      }, 1),
    );

    it(
      'shows a secret move to no other seat, in a view, a log or a choice of its bot',
      forGames(async (match, random, _, seed) => {
        for (const { seat, move } of randomPlay(match, random)) {
          if (!match.referee.walker.waiting.secret || match.toAct().length < 2 || random.below(3)) continue;
          const [one, other] = [move, random.pick(match.legalMoves(seat))].map((secret) => {
            const fork = openRecord(match.record, { dice: 'manual' });
            fork.play(seat, secret);
            return fork;
          });
          for (const rival of [undefined, ...match.names.keys()].filter((own) => own !== seat)) {
            assert.deepEqual([one.view(rival), one.log(rival)], [other.view(rival), other.log(rival)]);
            if (rival === undefined) continue;
            assert.deepEqual(one.legalMoves(rival), other.legalMoves(rival));
            for (const level of ['easy', 'normal', 'hard']) {
              assert.deepEqual(
                await chooseMove(one, rival, level, { seed }),
                await chooseMove(other, rival, level, { seed }),
              );
            }
          }
        }
      }, 1),
    );

    it(
      'has bots that cannot see the dice to come',
      forGames(async (match, random, _, seed) => {
        let asked = 0;
        for (const { seat } of randomPlay(match, random)) {
          if (seat === 'chance' || (asked && random.below(25)) || asked++ > 5) continue;
          const [one, other] = ['these dice', 'those'].map((dice) => openRecord(match.record, { seed: dice }));
          for (const level of ['easy', 'normal', 'hard'])
            assert.deepEqual(
              await chooseMove(one, seat, level, { seed }),
              await chooseMove(other, seat, level, { seed }),
            );
        }
        assert.ok(asked);
      }, 1),
    );

    it(
      'has bots of every level that finish a game, the same game for the same seed',
      forGames((match, _, __, seed) => {
        const bots = match.names.map((_, seat) => ['easy', 'normal', 'hard'][(seat + seed) % 3]);
        const [first, second] = [1, 2].map(() => atOnce(playOut(game, { options: match.view().options, bots, seed })));
        assert.ok(first.result);
        assert.deepEqual([second.moves, second.walker.position], [first.moves, first.walker.position]);
      }, 1),
    );
  });
}
