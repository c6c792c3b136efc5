// The built command, run as a user runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { drawPosition } from '../../components/draw/position.js';
import { barrel, loadMatch, review, simulate } from '../../machines/index.js';
import { openRecord } from '../../machines/record/index.js';
import { botGame, mailed } from '../machines/record/support.js';

const spawn = (words, input) =>
  spawnSync(process.execPath, ['dist/cli/main.js', ...words.split(' ')], { input, encoding: 'utf8' });

function run(words, input) {
  const { status, stdout, stderr } = spawn(words, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

const finished = (seed, options) => openRecord(botGame(barrel, { seed, options }));

describe('show', () => {
  it('prints the position and the result of a mailed code', () =>
    assert.match(
      run('show -', mailed(finished(1).toCode())),
      /^Barrel of Monkeys, move \d+\n[^]*Players\n[^]*(wins|share the win) \(.*\)\.\n$/,
    ));

  it('names a game that it passes over', () => {
    const { stdout, stderr } = spawn('show -', `Game: battle\nWest: done\n\n-- \n${finished(1).toCode()}`);
    assert.match(stdout, /^Battle for Banana, move 1\n/);
    assert.equal(stderr, 'Line 5: another game, of Barrel of Monkeys, is not shown.\n');
  });

  it("gives the spectator's view of a UTF-16 record as JSON, and rolls no die", () => {
    const record = 'Game: jungle\r\nDice: roll 3';
    const view = JSON.parse(run('show - --json', Buffer.from(`\ufeff${record}`, 'utf16le')));
    assert.deepEqual(view, loadMatch(record, { dice: 'manual' }).view());
  });
});

describe('review', () => {
  const match = openRecord(botGame(barrel, { level: 'easy', options: { players: 2 } }));

  it('prints the chances, the luck and the worst moves with their reasons', () =>
    assert.match(
      run('review -', match.toText()),
      /\nChances +P1 +P2\nStart +50% +50%\n[^]*\nLuck .*\nSkill .*\n\nMove \d+: P\d played ".+" \(-\d+%\)\. Better was ".+"\.\n {2}[A-Z]/,
    ));

  it("gives the library's review as JSON", async () =>
    assert.deepEqual(JSON.parse(run('review - --json --seed 4', match.toCode())), await review(match, { seed: 4 })));

  it('says in one line that a file is missing', () => {
    const { status, stderr } = spawn('review nowhere.txt');
    assert.deepEqual([status, stderr], [1, 'error: Cannot read nowhere.txt: there is no such file.\n']);
  });
});

describe('tune', () => {
  const FLAGS = 'tune barrel --games 100 --seed 1 --option players=2 --option lastWeek=2 --vary monkeysPerWeek=1..6';

  it('prints the verdict, and the best three with their margins', () =>
    assert.match(
      run(`${FLAGS} --toward barrelled.1=4`),
      /^monkeysPerWeek=2 reaches the target: .*\n\n(monkeysPerWeek=\d\n {2}.*\(.*\), (met|missed)\n){3}\n\d+ games for 6 settings/,
    ));

  it('gives JSON that says when the target is out of reach', () =>
    assert.equal(JSON.parse(run(`${FLAGS} --toward barrelled.1>40 --json`)).reached, false));
});

describe('simulate', () => {
  const FLAGS = 'simulate barrel --games 40 --bots normal,easy --seed 5';

  it("gives the function's figures, on any number of cores, with options from flags or a file", async () => {
    const figures = await simulate(barrel, { games: 40, bots: ['normal', 'easy'], seed: 5, options: { capacity: 8 } });
    assert.deepEqual(
      JSON.parse(run(`${FLAGS} --json --option capacity=8 --cores 1`)),
      JSON.parse(JSON.stringify(figures)),
    );
    assert.deepEqual(JSON.parse(run(`${FLAGS} --json --options - --cores 2`, '{"capacity": 8}')).wins, figures.wins);
  });

  it('reads a list as a shell lets it be typed, or shows how', () => {
    const flags = 'simulate jungle --seed 1 --bots random --replay 1 --option cards=1 --option startingPoo=';
    assert.match(run(`${flags}[0,60]`), /startingPoo=0\|60/);
    assert.match(spawn(`${flags}0 60`).stderr, /^error: "60" .*startingPoo=0,60/);
  });

  it('compares, sweeps, and prints a game by its number', () => {
    assert.match(run(`${FLAGS} --option lastWeek=1 --compare`), /beyond noise/);
    assert.match(run(`${FLAGS} --sweep capacity=6..8`), /capacity=6.*capacity=7.*capacity=8/);
    assert.ok(loadMatch(run(`${FLAGS} --replay 3`), { dice: 'manual' }).result);
  });

  it('reports a variant that cannot end as unfinished', () =>
    assert.match(
      run('simulate barrel --games 2 --option lastWeek=0 --option monkeysPerWeek=0 --max-moves 500'),
      /2 games did not end within 500 moves/,
    ));

  it('keeps a seed that looks like a formula as text in a CSV', () =>
    assert.doesNotMatch(run('simulate barrel --games 2 --seed =1+1 --csv'), /(^|,)"?=/m));
});

describe('report', () => {
  it('groups the finished games of a thread by variant, counting a quoted one once', () => {
    const [one, two, other] = [finished(1), finished(2), finished(3, { capacity: 6 })].map((match) => match.toCode());
    const groups = JSON.parse(run('report - --json', [one, mailed(one), two, other].join('\n\n')));
    assert.deepEqual(
      groups.map(({ games, options }) => [games, options]),
      [
        [2, {}],
        [1, { capacity: 6 }],
      ],
    );
  });
});

describe('zookeepor', () => {
  const LIST =
    '2026-03-02 Ana: I award myself a Barrel\n2026-03-09 Bo: I add three monkeys to barrel 1. I smash barrel 2.';

  it('reports the last week, or the one asked for', () => {
    const { players, barrels, failed } = JSON.parse(run('zookeepor - --json', LIST));
    assert.deepEqual([players.map(({ name }) => name), barrels[0].monkeys, failed.length], [['Ana', 'Bo'], 3, 1]);
    assert.match(run('zookeepor - --week 2026-03-04', LIST), /Barrel 1, owned by Ana: 0 monkeys/);
  });
});

describe('an error is one line with its cause, and a non-zero exit', () => {
  for (const [words, input, cause] of [
    ['show missing.txt', '', /missing\.txt: there is no such file/],
    ['show -', 'Game: barrel\nP1: dance', /Line 2.*"dance"/],
    ['simulate chess', '', /must be jungle, barrel or battle/],
    ['simulate barrel --option capacty=3', '', /Did you mean "capacity"/],
    ['simulate barrel --games many', '', /games.*"many"/],
    ['report -', 'Game: barrel', /No finished game/],
    ['zookeepor -', '03/04/2026 Ana: buy', /day.*month/i],
    ['dance', '', /unknown command/],
  ]) {
    it(words, () => {
      const { status, stdout, stderr } = spawn(words, input);
      assert.deepEqual([status, stdout, stderr.trimEnd().includes('\n')], [1, '', false]);
      assert.match(stderr, cause);
    });
  }
});

describe('draw', () => {
  const RECORD = 'Game: barrel\nDice: next P2\nComment: Buy. (marks: P2)\nP2: buy';

  it('prints what drawPosition gives, at any move and with that move’s marks', () => {
    assert.equal(
      run('draw - --marks P1>1 --seat p2', RECORD),
      drawPosition(loadMatch(RECORD), { marks: 'P1>1', seat: 1 }),
    );
    assert.match(run('draw - --move 1', RECORD), /A ring on p2/);
  });

  it('names a bad mark, move or seat', () => {
    const errors = ['--marks 7', '--move 3', '--seat P9'].map((flag) => spawn(`draw - ${flag}`, RECORD).stderr);
    assert.match(errors.join(''), /"7" names no place.*\n.*at most 2.*\n.*"seat" must be a number from 0 to 2/);
  });
});
