// What must hold of each of our games: `checkGame`, and what only ours can be asked. A game's own tests hold only what is special to it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createActor } from 'xstate';
import { chooseMove } from '../../../machines/core/choose-move.js';
import { playOut } from '../../../machines/core/playout.js';
import { inSlices } from '../../../machines/core/slices.js';
import { Walker } from '../../../machines/core/walker.js';
import { movesBetweenPlaces, nearMiss, smallMoves } from '../../../machines/kit/check/strays.js';
import { checkGame, defineGame } from '../../../machines/kit/index.js';
import { loadFrom, openRecord } from '../../../machines/record/index.js';
import { checkGames, MOVES, seatsOf } from './random-games.js';

const viewsOf = (match) => [undefined, ...match.names.keys()].map((seat) => match.view(seat));
const phaseOf = (value) =>
  typeof value === 'string' ? value : Object.entries(value).map(([key, inner]) => `${key}.${phaseOf(inner)}`)[0];

async function assertSameChoices(one, other, seat, seed) {
  for (const level of ['easy', 'normal', 'hard'])
    assert.deepEqual(await chooseMove(one, seat, level, { seed }), await chooseMove(other, seat, level, { seed }));
}

/** What a spelled term could name: every word of the options' tables, and one that is in none. */
const ownWords = ({ foods, squads }) =>
  [...Object.keys({ ...foods, ...squads }), 'stranger'].flatMap((name) => [name, `whole-${name}`]);

/** What a seat's bot is given. */
function concealedFor({ game, referee }, seat) {
  const walker = referee.walker.clone();
  game.conceal(walker.position, seat);
  return walker;
}

/** `variants` are option sets that between them reach every rule. Keep their games short. `secrets` says if the game has secret moves. */
export function genericSuite(game, definition, variants, { secrets = false } = {}) {
  const forGames =
    (check, numRuns = 2) =>
    () =>
      checkGames(game, variants, numRuns, check);

  describe(`${game.id}, as any game`, () => {
    it('is a definition that defineGame takes, and passes checkGame', async () => {
      const { games } = await checkGame(
        { ...defineGame(definition), bots: game.bots, conceal: game.conceal },
        { variants, games: 1, maxMoves: MOVES },
      );
      assert.equal(games, variants.length);
    });

    it(
      'ends under random play, and then waits for nobody',
      forGames(({ match, moves }) => {
        // Only shrinking gives fewer moves than a game takes.
        if (Array.from(moves()).length < MOVES && !match.result) return;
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
      'refuses a move that is not listed in a whole sentence, with nothing changed',
      forGames(({ match, moves, random }) => {
        const small = smallMoves(game, ownWords(match.view().options));
        for (const _ of moves(500)) {
          const { walker } = match.referee;
          const before = JSON.stringify(walker.position);
          const lists = seatsOf(match).map((seat) => [seat, match.legalMoves(seat)]);
          const all = lists.flatMap(([, legal]) => legal);
          for (const [seat, legal] of lists) {
            const listed = new Set(legal.map(game.format));
            for (const move of [
              random.pick(all),
              ...[1, 2, 3].map(() => nearMiss(game, random.pick([random.pick(all), random.pick(small)]), random)),
            ]) {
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
      'lists every move that it accepts, with a designer’s names too',
      forGames(({ match, moves, random }) => {
        const small = smallMoves(game, ownWords(match.view().options));
        for (const _ of moves(300)) {
          const tried = [...small, ...movesBetweenPlaces(game, match.view(), random)];
          for (const seat of seatsOf(match)) {
            let listed;
            let walker = match.referee.walker.clone();
            for (const move of tried) {
              if (walker.play(seat, move)) continue;
              listed ??= new Set(match.referee.moves(seat).map(game.format));
              assert.ok(listed.has(game.format(move)), `seat ${seat} is not offered "${game.format(move)}"`);
              walker = match.referee.walker.clone();
            }
          }
        }
      }, 1),
    );

    it(
      'has an actor and a walker that agree at each step, and an actor that ignores bad events',
      forGames(({ match, moves, options }) => {
        const actor = createActor(game.machine, { input: options });
        const walker = Walker.start(game, match.view().options);
        let emitted = [];
        actor.on('*', (effect) => emitted.push(effect));
        actor.start();
        Array.from(moves());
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
      'reloads from its record to the same views and logs, and undoes to them',
      forGames(({ match, moves }) => {
        let count = 0;
        const sameAs = (other) => {
          assert.deepEqual(viewsOf(other), viewsOf(match));
          assert.deepEqual([other.log(0), other.toAct(), other.result], [match.log(0), match.toAct(), match.result]);
        };
        for (const { seat, move } of moves()) {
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
      forGames(({ match, moves, random }) => {
        for (const _ of moves()) {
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
      secrets ? 'shows a secret move to no other seat, in a view, a log or a choice of its bot' : 'has no secret move',
      async () => {
        let met = 0;
        await checkGames(game, variants, 1, async ({ match, moves, random, seed }) => {
          let metHere = 0;
          for (const { seat, move } of moves()) {
            if (!match.referee.walker.waiting.secret || match.toAct().length < 2) continue;
            const others = match.legalMoves(seat).filter((other) => game.format(other) !== game.format(move));
            if (!others.length || (metHere && random.below(3))) continue;
            const [one, other] = [move, random.pick(others)].map((secret) => {
              const fork = openRecord(match.record, { dice: 'manual' });
              assert.ok(fork.play(seat, secret).ok);
              return fork;
            });
            assert.notDeepEqual(one.log(seat), other.log(seat), 'a seat is not shown its own secret');
            assert.notDeepEqual(concealedFor(one, seat).position, concealedFor(other, seat).position);
            for (const rival of [undefined, ...match.names.keys()].filter((own) => own !== seat)) {
              assert.deepEqual([one.view(rival), one.log(rival)], [other.view(rival), other.log(rival)]);
              if (rival === undefined) continue;
              assert.deepEqual(one.legalMoves(rival), other.legalMoves(rival));
              await assertSameChoices(one, other, rival, seed);
              const [given, otherGiven] = [one, other].map((fork) => concealedFor(fork, rival));
              assert.deepEqual(given.position, otherGiven.position);
              assert.deepEqual(given.toAct(), one.toAct());
            }
            metHere++;
          }
          met += metHere;
        });
        assert.equal(met > 0, secrets, `${met} secret moves were met`);
      },
    );

    it('has bots that cannot see the dice to come', async () => {
      let met = 0;
      await checkGames(game, variants, 1, async ({ match, moves, random, seed }) => {
        let asked = 0;
        for (const { seat } of moves()) {
          if (seat === 'chance' || (asked && random.below(25))) continue;
          const [one, other] = ['these dice', 'those'].map((dice) => openRecord(match.record, { seed: dice }));
          await assertSameChoices(one, other, seat, seed);
          if (++asked > 5) break;
        }
        if (asked) met++;
      });
      assert.equal(met, variants.length);
    });

    it(
      'has bots of every level that finish a game, the same game for the same seed',
      forGames(async ({ match, seed }) => {
        const bots = match.names.map((_, seat) => ['easy', 'normal', 'hard'][(seat + seed) % 3]);
        const [first, second] = await Promise.all(
          [1, 2].map(() => inSlices(playOut(game, { options: match.view().options, bots, seed }))),
        );
        assert.ok(first.result);
        assert.deepEqual([second.moves, second.walker.position], [first.moves, first.walker.position]);
      }, 1),
    );
  });
}
