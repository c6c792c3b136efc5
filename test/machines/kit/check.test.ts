// Each planted fault first shows a known number of moves in, which the record must have exactly.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadMatch } from 'monkey-games';
import { cell, checkGame, Notation, refuse } from 'monkey-games/kit';
import { cups, cupsWith, definition as cupsDefinition } from './cups.js';
import { free, mark, marking, noughts, withChart, withMarking } from './noughts.js';

const marked = ({ grid }) => grid.filter((seat) => seat !== null).length;

function catches(what, game, kind, moves, message) {
  it(`catches ${what}, with the shortest record`, async () => {
    const fault = await checkGame(game).then(assert.fail, (error) => error);
    assert.match(fault.message, message);
    assert.ok(fault.message.includes(fault.record));
    const { length } = loadMatch(fault.record, { games: [game], dice: 'manual' }).log();
    assert.deepEqual([fault.name, fault.kind, length, fault.shortest], ['GameError', kind, moves, true]);
  });
}

const guarded = (check) => withMarking({ on: { mark: { guard: 'check', actions: 'mark' } } }, { checks: { check } });

const isLegal = (position, { square }, seat) =>
  seat === position.turn && free(position).some((move) => move.square === square);

describe('checkGame', () => {
  it('passes a sound game, and says how much it tried', async () => {
    assert.deepEqual(await checkGame(cups, { games: 3 }), { games: 3, positions: 15 });
    assert.equal((await checkGame(noughts)).games, 10);
  });

  const hiding = cupsDefinition.view;
  catches(
    'a bid that a rival can see',
    cupsWith({
      guess: undefined,
      view: (position, seat) => ({ ...hiding(position, seat, {}), calls: [...position.calls] }),
    }),
    'leak',
    3,
    /P\d's view tells the secret "P\d: call \d" from/,
  );
  catches(
    'a die that every player can see',
    cupsWith({
      guess: undefined,
      view: (position, seat) => ({
        ...hiding(position, seat, {}),
        ...(seat !== undefined && { dice: [...position.dice] }),
      }),
    }),
    'leak',
    1,
    /Every player is told the secret "Dice: roll \d"/,
  );
  catches(
    'a secret in an effect',
    cupsWith({
      chart: {
        ...cupsDefinition.chart,
        rules: {
          ...cupsDefinition.chart.rules,
          roll: ({ dice }, { face }, _, note) => dice.push(face) && note?.({ type: 'rolled', face }),
        },
      },
    }),
    'leak',
    1,
    /A spectator's log tells the secret/,
  );
  catches(
    'a listed move that is refused',
    guarded((position, move, seat) =>
      isLegal(position, move, seat) && !(move.square === 'c3' && position.grid[4] === 1)
        ? undefined
        : refuse('no-room', 'Taken.'),
    ),
    'refused',
    2,
    /"X: mark c3" is listed, but refused: Taken\./,
  );
  catches(
    'a check that forgets whose turn it is',
    guarded((position, move) => (isLegal(position, move, position.turn) ? undefined : refuse('no-room', 'Taken.'))),
    'unlisted',
    0,
    /"O: mark a1" is accepted, but not listed/,
  );
  catches(
    'a rule that uses Math.random',
    withChart({
      rules: {
        mark(position, move, seat) {
          mark(position, move, seat);
          if (marked(position) > 3) position.turn = Math.floor(Math.random() * 2);
        },
      },
    }),
    'unrepeatable',
    3,
    /does not always do the same. A rule may not use Math\.random/,
  );
  catches(
    'a copy that shares its list',
    withChart({}, { copy: (position) => ({ ...position }) }),
    'unrepeatable',
    0,
    /"copy" shares too much/,
  );

  const square = cell('square', 3, 3);
  catches(
    'a notation that does not read back',
    withChart(
      {},
      { notation: new Notation([['mark', ['square', { ...square, write: (name) => name.replace('c3', 'c2') }]]]) },
    ),
    'notation',
    0,
    /is written "mark c2", which reads back as/,
  );
  catches(
    'a move that the notation cannot spell',
    withMarking({
      meta: {
        ...marking.meta,
        moves: (position) => free(position).map((move) => (marked(position) > 1 ? { ...move, bold: true } : move)),
      },
    }),
    'notation',
    2,
    /"bold":true/,
  );
  catches(
    'a seat with no move',
    withMarking({ meta: { ...marking.meta, moves: (position) => (marked(position) > 3 ? [] : free(position)) } }),
    'stuck',
    4,
    /X is waited for in marking, but has no move/,
  );
  catches(
    'a log that says undefined',
    withChart({}, { describe: ({ move }) => `Marks ${move.cell}.` }),
    'view',
    1,
    /Marks undefined/,
  );
  catches(
    'code that throws',
    withChart({}, { diagram: ({ grid }) => (grid[0] === 1 ? grid.rows.join() : '') }),
    'thrown',
    2,
    /TypeError/,
  );
  catches(
    'a guess that does not fit the view',
    cupsWith({ guess: (view, seat, random) => ({ ...cupsDefinition.guess(view, seat, random), dice: [1, 1] }) }),
    'guess',
    2,
    /would give it other "dice"/,
  );
  catches(
    'a guess that uses Math.random',
    cupsWith({ guess: (view, seat, random) => ({ ...cupsDefinition.guess(view, seat, random), luck: Math.random() }) }),
    'guess',
    2,
    /not the same twice/,
  );

  catches('a guess with no secret state', withChart({}, { guess: (view) => view }), 'leak', 0, /no state is secret/);

  it('catches a game that does not end, and a bot that refuses', async () => {
    await assert.rejects(checkGame(withChart({ rules: { mark() {} } }), { maxMoves: 20 }), { kind: 'endless' });
    await assert.rejects(checkGame(cupsWith({ guess: undefined })), { kind: 'bot', message: /does not peek/ });
  });
});
