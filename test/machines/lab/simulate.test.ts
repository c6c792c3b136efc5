import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playOut } from '../../../machines/core/playout.js';
import { atOnce } from '../../../machines/core/slices.js';
import { columnsOf } from '../../../machines/lab/columns.js';
import { playAll } from '../../../machines/lab/crew.js';
import { toCsv } from '../../../machines/lab/csv.js';
import { planOf } from '../../../machines/lab/plan.js';
import { Player } from '../../../machines/lab/player.js';
import { playtestsOf } from '../../../machines/lab/playtests.js';
import { serve } from '../../../machines/lab/serve.js';
import { simulator } from '../../../machines/lab/simulate.js';
import { Study } from '../../../machines/lab/study.js';
import { readSweep } from '../../../machines/lab/sweep.js';
import { createMatch, openRecord } from '../../../machines/record/index.js';
import { duel } from '../support/duel.js';
import { dice, duelMeasures, figure } from './support.js';

const simulate = simulator([duelMeasures]);
const playerOf = (simulation) => new Player(duelMeasures, planOf(duel, simulation));
const THREE = ['easy', 'random', 'hard'];

test('the counts are those of the games played one by one, and a shared win is split', async () => {
  const found = await simulate(duel, { games: 200, bots: THREE, seed: 7 });
  const { options } = playerOf({ bots: THREE }).contests[0];
  const games = Array.from({ length: 200 }, (_, at) =>
    atOnce(playOut(duel, { options, bots: THREE, seed: `7/${at + 1}` })),
  );
  const total = (of) => games.reduce((sum, game) => sum + of(game), 0);
  assert.ok(games.some(({ result }) => result.winners.length > 1));
  assert.deepEqual(
    found.wins,
    [0, 1, 2].map((seat) => total(({ result: { winners } }) => Number(winners.includes(seat)) / winners.length)),
  );
  assert.equal(
    found.moves,
    total(({ moves }) => moves),
  );
  assert.equal(figure(found, 'points.1').value, total(({ walker }) => walker.position.points[1]) / 200);
  assert.deepEqual(found.lengths, [{ length: 3, games: 200 }]);
  assert.deepEqual(JSON.parse(JSON.stringify(found)), found);
});

test('a seed that was made up is reported, and gives the same figures again', async () => {
  const found = await simulate(duel, { games: 20 });
  assert.deepEqual(await simulate(duel, { games: 20, seed: found.seed }), found);
  assert.notEqual((await simulate(duel, { games: 1 })).seed, found.seed);
});

test('a game that does not end in time is unfinished, and has no length', async () => {
  const found = await simulate(duel, { games: 5, options: { rounds: 1000 }, maxMoves: 50 });
  assert.deepEqual([found.unfinished, found.draws, found.wins, found.moves], [5, 0, [0, 0], 250]);
  assert.equal(figure(found, 'length'), undefined);
  assert.deepEqual(found.notable, { unfinished: 1 });
});

/** Workers that answer late and out of order. `fate` may make one fail at its nth message. */
function workers(count, fate = () => Infinity) {
  const random = dice('delays');
  const crew = { count, open: 0, hired: 0, batches: 0 };
  crew.start = (heard, failed) => {
    const answer = serve(() => duelMeasures);
    let left = fate(crew.hired++);
    crew.open++;
    const send = (message) => {
      if (left-- <= 0) return void setTimeout(failed);
      if ('first' in message) crew.batches++;
      setTimeout(() => heard(structuredClone(answer(structuredClone(message)))), random.below(8));
    };
    return { send, close: () => crew.open-- };
  };
  return crew;
}

async function studyWith(crew) {
  const study = new Study(playerOf({ games: 300, bots: THREE, seed: 'cores', compare: { chips: 9 } }));
  const take = (games) => {
    // The first game outlasts the wait before workers are hired.
    if (!study.done) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 110);
    study.add(games);
  };
  await playAll(study.player, take, { workers: crew });
  return study.findings();
}

test('the figures are the same to the last digit with any workers, even ones that fail or are forbidden', async () => {
  const alone = await studyWith(undefined);
  for (const crew of [workers(2), workers(7), workers(3, (nth) => nth * 2)]) {
    assert.deepEqual(await studyWith(crew), alone);
    assert.ok(crew.batches > 0);
    assert.equal(crew.open, 0);
  }
  assert.deepEqual(await studyWith({ count: 2, start: () => assert.fail('forbidden') }), alone);
});

test('progress rises to the total, and a signal stops the work', async () => {
  const heard = [];
  await simulate(duel, { games: 50, onProgress: (progress) => heard.push(progress) });
  assert.deepEqual(heard.at(-1), { done: 50, total: 50 });
  assert.ok(heard.length > 1 && heard.every(({ done }, at) => done > (heard[at - 1]?.done ?? 0)));

  const stop = new AbortController();
  let calls = 0;
  const onProgress = () => void (calls++, stop.abort());
  await assert.rejects(simulate(duel, { games: 1e7, signal: stop.signal, onProgress }), { name: 'AbortError' });
  await assert.rejects(simulate(duel, { signal: stop.signal, onProgress }), { name: 'AbortError' });
  assert.equal(calls, 1);
  await assert.rejects(simulate(duel, { games: 1e7, signal: AbortSignal.timeout(20) }), { name: 'TimeoutError' });
});

test('bad settings are refused by name', async () => {
  for (const [simulation, message] of [
    [null, /settings are an object/],
    [{ games: 0 }, /"games" must be a whole number from 1 to 10000000, not 0/],
    [{ games: '5' }, /"games"/],
    [{ game: 5 }, /Did you mean "games"/],
    [{ bots: 'hard' }, /"bots" must be a list/],
    [{ bots: ['hard', 'expert'] }, /not "expert"/],
    [{ bots: ['hard'] }, /"players" must be/],
    [{ bots: THREE, options: { players: 2 } }, /for 2 players, not 3/],
    [{ options: { chip: 1 } }, /Did you mean "chips"/],
    [{ seed: NaN }, /"seed"/],
    [{ maxMoves: 1e9 }, /"maxMoves"/],
    [{ cores: 0 }, /"cores"/],
    [{ signal: {} }, /AbortSignal/],
    [{ compare: true, sweep: { option: 'chips', values: [1, 2] } }, /not both/],
    [{ sweep: { option: 'chips', values: [1, 100] } }, /"chips" must be .* not 100/],
    [{ sweep: { option: 'chips', values: [1, 1] } }, /2 to 25 different values, not 1/],
    [{ bots: THREE, sweep: { option: 'players', values: [2, 3] } }, /same level/],
  ]) {
    await assert.rejects(simulate(duel, simulation), { name: 'GameError', message });
  }
});

test('a comparison says what changed, or that nothing did', async () => {
  const same = await simulate(duel, { games: 50, seed: 1, compare: true });
  assert.match(same.comparison.verdict, /^Nothing changed beyond noise in 50 games.*exactly the same/);
  const { comparison } = await simulate(duel, { games: 200, seed: 1, options: { chips: 0 }, compare: true });
  // With no chips every bid ties, and the first seat takes it.
  assert.match(comparison.verdict, /^Changed beyond noise .*wins for P1 \(\d\d\.\d% to 100\.0%\)/);
  assert.equal(comparison.changes.find(({ id }) => id === 'die').beyondNoise, false);
  assert.deepEqual(comparison.baseline.wins, (await simulate(duel, { games: 200, seed: 1 })).wins);
});

test('each step of a sweep has the figures of that variant alone', async () => {
  const { sweep } = await simulate(duel, { games: 60, seed: 2, sweep: { option: 'rounds', values: [1, 3, 6] } });
  const alone = await simulate(duel, { games: 60, seed: 2, options: { rounds: 6 } });
  assert.deepEqual(sweep.steps[2].estimates, alone.estimates);
  assert.match(sweep.verdict, /length in rounds \(1\.00 at 1, 6\.00 at 6\)/);
  const seats = await simulate(duel, { games: 5, sweep: { option: 'players', values: [2, 4] } });
  assert.deepEqual(
    seats.sweep.steps.map(({ wins }) => wins.length),
    [2, 4],
  );
});

test('a sweep is read as people write it', () => {
  const read = (text) => readSweep(duel.optionRules.declared, text).values;
  for (const text of ['chips=2..4', 'Chips = 2…4', 'chips=2–4', 'chips=2 to 4', 'chips=2, 3, 4', 'chips=2|3|4'])
    assert.deepEqual(read(text), [2, 3, 4]);
  assert.deepEqual(read('chips=10..0:5'), [10, 5, 0]);
  assert.deepEqual(read('banks'), [false, true]);
  assert.throws(() => read('chips=0..999999999'), /Give a step/);
  assert.throws(() => read('chips=1..5:0'), /step must be 1 or more/);
  assert.throws(() => read('chips'), /Say which values/);
});

test('a better bot gains where it is better, and only there', async () => {
  const miser = (walker, seat) => (walker.toAct().includes(seat) ? { move: walker.moves(seat)[0] } : undefined);
  const uneven = { ...duel, bots: { ...duel.bots, easy: miser } };
  const gain = async (game) => figure(await simulate(game, { games: 100, seed: 3, skill: true }), 'skill');
  assert.ok((await gain(uneven)).low > 0.1);
  assert.equal((await gain(duel)).value, 0);
});

test('simulated games are rebuilt as records, which give the same figures as playtests', async () => {
  const simulation = { games: 40, seed: 'again', options: { rounds: 6, chips: 40 } };
  const found = await simulate(duel, simulation);
  const player = playerOf(simulation);
  const matches = Array.from({ length: 40 }, (_, at) =>
    openRecord(atOnce(player.record(0, at + 1)), { dice: 'manual' }),
  );
  const gaps = matches.map((match) => Math.abs(match.view().points[0] - match.view().points[1]));
  assert.equal(gaps[found.notable.closest - 1], Math.min(...gaps));

  const resigned = createMatch(duel, { bots: [null, 'easy'] });
  resigned.play(1, 'resign');
  const records = [resigned, createMatch(duel), ...matches].map(({ record }) => record);
  const { playtests, unfinished } = atOnce(playtestsOf(() => duelMeasures, records));
  assert.deepEqual([unfinished, ...playtests.map(({ figures }) => figures.games)], [1, 40, 1]);
  assert.deepEqual(
    playtests[0].figures.estimates.filter(({ id }) => id !== 'ends.resigned'),
    found.estimates,
  );
  assert.deepEqual(
    ['wins.people', 'ends.resigned'].map((id) => figure(playtests[1].figures, id).value),
    [1, 1],
  );
});

test('lead changes and the half-time leader follow the standings', () => {
  const match = createMatch(duel, { options: { rounds: 4 }, dice: 'manual' });
  for (const [roller, die] of [
    [0, 2],
    [1, 2],
    [1, 1],
    [0, 6],
  ]) {
    for (const seat of [0, 1]) match.play(seat, `bid ${Number(seat === roller)}`);
    match.play('chance', `roll ${die}`);
    match.play(roller, 'bank');
  }
  const [{ figures }] = atOnce(playtestsOf(() => duelMeasures, [match.record])).playtests;
  assert.equal(figure(figures, 'leadChanges').value, 2);
  assert.equal(figure(figures, 'halfTime'), undefined, 'it was level at half time');
  assert.equal(figure(figures, 'wins.first').value, 1);
});

test("users' text stays text in a spreadsheet", async () => {
  for (const [seed, cell] of [
    ['=1+1', "'=1+1"],
    ['@a,"b"', `"'@a,""b"""`],
    [' -2', `"' -2"`],
    ['a;=1', `"a;'=1"`],
  ]) {
    const [column] = columnsOf(await simulate(duel, { games: 2, seed }));
    assert.ok(toCsv([{ game: duel, column }]).includes(`,${cell},wins.0,`), seed);
  }
});

test('the CSV keeps its columns', async () => {
  const columns = columnsOf(await simulate(duel, { games: 4, seed: 's', options: { rounds: 2 }, compare: true }));
  const lines = toCsv(columns.map((column) => ({ game: duel, column }))).split('\r\n');
  assert.equal(
    lines[0],
    'game,run,options,players,seed,id,figure,unit,value,low,high,games,change,change_low,change_high,p,beyond_noise',
  );
  assert.match(
    lines.findLast((line) => line.includes(',length,')),
    /^duel,Variant,rounds=2,"normal,normal",s,length,"Length in rounds",number,2,2,2,4,-1,-1,-1,0\.\d+,false$/,
  );
});
