import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { keepBooks } from '../../../machines/barrel/desk/index.js';

const booksOf = (lines, setup) => keepBooks([lines].flat().join('\n'), setup).books;
const reasons = (list) => list.map(({ reason }) => reason);

/** Ana owns barrel 1 with 2 monkeys and has 10 gunpowder; Bo Peep has 5 gunpowder and owns barrel 2, which is full. */
const SET = [
  'Ana: buy; add 1 x2',
  'Bo Peep: buy',
  'Zookeepor: adjust Ana +20 ergs; Ana gains ten gunpowder monkeys; adjust P2 +10 monkeys; adjust bo peep +5 gunpowder',
  'Zookeepor: Ana gains 4 monkeys',
  'Bo Peep: add 2 x10',
].map((line) => `2026-03-02 ${line}`);

function says(message) {
  const { transactions, failed, unread } = booksOf([...SET, `2026-03-03 Ana: ${message}`]);
  return { did: transactions.slice(booksOf(SET).transactions.length), failed, unread };
}

describe('the desk', () => {
  it("reads the rule's phrases as the short moves", () => {
    const same = {
      buy: [
        'I award myself a Barrel',
        'I buy a barrel :)',
        'I pay a fee of 7 ergs to award myself a barrel.',
        'I hereby buy a new, empty barrel for seven ergs',
      ],
      'buy; buy': ['I award myself two Barrels', 'I buy a barrel twice'],
      'add 1 x3': [
        'I add 3 monkeys to barrel 1',
        'i put three of my monkeys into Barrel #1!',
        'I add a Monkey to barrel one three times',
        'add 1 ×3',
      ],
      'invade 2': ['I initiate a Monkey Invasion on barrel 2', 'I invade barrel two'],
      'cull 1': ['I destroy a monkey in barrel 1'],
      'smash 2': ['I pay 7 ergs to destroy barrel 2'],
      'fire barrel 2 x2': [
        'I fire two gunpowder monkeys at barrel 2',
        'I destroy 2 Gunpowder Monkeys to destroy 2 monkeys in barrel 2',
      ],
      'fire P2 monkey': ['fire Bo Peep monkey', 'I spend a gunpowder monkey to destroy one of Bo Peep’s monkeys'],
      'fire P2 gunpowder x5': ["I fire five gunpowder monkeys at Bo Peep's gunpowder monkeys"],
      'fire P1 gunpowder': ['I fire at my own gunpowder'],
      'give P2 20 ergs': ['I give Bo Peep twenty ergs', 'I transfer 20 ergs to bo peep'],
      'give P2 barrel 1': ['I give barrel 1 to Bo Peep'],
      'add 1 x2': [
        "Thanks, I add 2 monkeys to Ana's barrel 1",
        'Hi Bo, I put two monkeys in my own barrel 1, thanks!',
        'OK so I add 2 monkeys to barrel 1 :-)',
        'I add 2 monkeys to barrel 1 🐒🐒',
      ],
      'fire barrel 2': ['I fire at Bo Peep’s barrel 2', "fire P2's barrel 2 ;)"],
      'give P2 1 ergs': ['I give 1 erg to @Bo Peep 🙂'],
      'buy; add 3 x3': [
        'I buy a barrel and add 3 monkeys to it',
        'I buy a barrel. Then I put three monkeys in it.',
        'I buy a barrel :) I add 3 monkeys to that barrel :smile:',
      ],
      'invade 2; smash 2': ['I invade barrel 2 and smash it'],
      'buy; add 3; cull 3': ['First, I buy a barrel, add one monkey to barrel 3 and then cull a monkey in barrel 3.'],
    };
    for (const [short, phrases] of Object.entries(same)) {
      const expected = says(short);
      assert.deepEqual([!!expected.did.length, expected.failed, expected.unread], [true, [], []], short);
      for (const phrase of phrases) assert.deepEqual(says(phrase), expected, phrase);
    }
  });

  it('never guesses, and never acts on quoted text', () => {
    const messages = [
      'I do not award myself a Barrel',
      'I add some monkeys to barrel 1',
      'I add 2 monkeys to my barrel',
      'I add 1.5 monkeys to barrel 1',
      'add 1.5',
      'If Bo agrees, I buy a barrel and add 1 monkey to barrel 1',
      'I buy a barrel, unless it rains',
      'I buy a barrel (if I may)',
      'I buy a barrel?',
      'I buy a barrel; but only if Bo agrees.',
      'buy; add 1; if Bo agrees',
      'buy; I add a monkey to barrel 1 if Bo agrees',
      'I buy a barrel. Unless it rains.',
      'I buy a barrel! (If I may.)',
      'I buy a barrel. This only counts provided that Bo agrees.',
      'I buy a barrel; once Bo has paid',
      'I buy a barrel :) as long as Bo agrees',
      'I buy a barrel. Just kidding!',
      'I buy a barrel\nbut only if Bo agrees',
      'Assuming Bo agrees; I buy a barrel',
      'No thanks, I buy a barrel',
      'I add 3 monkeys to it',
      'I buy two barrels and add 3 monkeys to it',
      'I fire a gunpowder monkey',
      'I spend 2 gunpowder monkeys to destroy 3 monkeys in barrel 2',
      '"I award myself a Barrel"',
      'Bo said “Well. I award myself a Barrel. There.”',
      "Bo's words were 'Well. I award myself a Barrel. There.'",
      'Bo wrote: hello. I award myself a Barrel.',
      '> buy; buy',
      '[quote]Hi. buy. Bye[/quote]',
      '',
    ];
    for (const message of messages) {
      const { did, failed, unread } = says(message);
      assert.deepEqual([did, failed, unread[0]?.line], [[], [], 6], message);
    }
    const quoted = booksOf([
      SET[0],
      '> 2026-03-02 Bo: buy',
      '[quote=Cy]',
      '2026-03-02 Cy: buy',
      '[/quote]',
      '2026-03-02 Di wrote: buy',
    ]);
    assert.deepEqual([quoted.players.length, quoted.unread.map(({ line }) => line)], [1, [2, 3, 4, 5, 6]]);
  });

  it('acts on the sentences that it understands, and lists the others', () => {
    const { did, unread } = says('Hello all! Bo said "I smash barrel 1." I award myself a Barrel.');
    assert.deepEqual(
      [did, unread.map(({ text }) => text)],
      [['Ana buys barrel 3 for 7 ergs.'], ['Hello all!', 'Bo said "I smash barrel 1."']],
    );
  });

  it('acts on a sentence that a later condition is not about', () => {
    for (const more of [
      'If Bo agrees, I add a monkey to barrel 1.',
      'I smash barrel 1 unless it rains.',
      'Bo said "only if".',
      'Let me know if that is wrong.',
      'When is the report?',
    ]) {
      const { did, unread } = says(`I buy a barrel. ${more}`);
      assert.deepEqual([did, unread.map(({ text }) => text)], [says('buy').did, [more]]);
    }
  });

  it('refuses a barrel that is not whose it is said to be, or was not bought', () => {
    const { did, failed } = says(
      "I add a monkey to Bo Peep's barrel 1; smash my barrel 2; cull Cy's barrel 1; I buy a barrel for 1 erg and smash it",
    );
    assert.deepEqual(did, []);
    assert.deepEqual(reasons(failed), [
      'Barrel 1 belongs to Ana.',
      'Barrel 2 belongs to Bo Peep.',
      'Nobody called "Cy" has joined.',
      'That costs 7 ergs.',
      'The barrel that "it" stands for was not bought.',
    ]);
  });

  it('names a [quote] that is never closed', () => {
    const books = booksOf([SET[0], '[quote]Hi[/quote]', '[quote=Cy]', '2026-03-03 Bo: buy']);
    const unclosed = 'The [quote] on line 3 is never closed.';
    assert.deepEqual(reasons(books.unread), ['Quoted text is never acted on.', unclosed, unclosed]);
    assert.deepEqual([books.players.length, books.warnings.map(({ line }) => line)], [1, [3]]);
  });

  it('lets an announcement happen whole or not at all, and goes on with the next', () => {
    for (const tooMany of ['add 1 x6', 'cull 1 x3', 'fire P2 gunpowder x6', 'I buy three barrels']) {
      const [tried, plain] = [`${tooMany}; buy`, 'buy'].map((message) =>
        booksOf([...SET, `2026-03-03 Ana: ${message}`]),
      );
      assert.deepEqual({ ...tried, failed: [] }, plain);
      assert.match(tried.failed[0].reason, /^Only \d of the \d could happen, so none did/);
    }
  });

  it('says why each announcement failed', () => {
    const { failed } = says(
      'invade 1; give Cy 1 ergs; adjust Ana +3 ergs; I pay 5 ergs to smash barrel 1; I add zero monkeys to barrel 1',
    );
    assert.deepEqual(reasons(failed), [
      'Only a full barrel can be invaded.',
      'Nobody called "Cy" has joined.',
      'Only the Zookeepor may record that.',
      'That costs 7 ergs.',
      'The number must be 1 or more.',
    ]);
  });

  it('reports the week of a win, and lists what came after it', () => {
    const books = booksOf([
      SET[0],
      '2026-03-03 Zookeepor: Ana gains 1 gunpowder',
      '2026-03-03 Ana: cull 1 x2. I win by Flying Feces. buy',
      '2026-04-01 Bo: buy',
    ]);
    assert.deepEqual([books.winner, books.week, books.barrels, books.players.length], ['Ana', 1, [], 1]);
    assert.deepEqual(reasons(books.failed), ['The game is over.', 'The game is over.']);
  });

  it('has players join with their first announcement, under any letter case, up to 100', () => {
    const books = booksOf(
      ['Zoë: hello', 'Ana <ana@example.org>: add 9', 'Zoe\u0308: I join', 'ZOË: buy'].map(
        (line) => `2026-03-02 ${line}`,
      ),
    );
    assert.deepEqual(
      books.players.map(({ name, ergs }) => [name, ergs]),
      [
        ['Ana', 7],
        ['Zoë', 0],
      ],
    );
    const crowd = booksOf(Array.from({ length: 101 }, (_, index) => `2026-03-02 N${index}: buy`));
    assert.deepEqual([crowd.players.length, crowd.failed.map(({ line }) => line)], [100, [101]]);
  });
});

describe("the desk's names", () => {
  const after = (sender) => booksOf(['2026-03-02 Ana: buy', `2026-03-03 ${sender}: add 1 x3`]);
  const namesIn = ({ players }) => players.map(({ name }) => name);

  it('are told from the time, the weekday and the address around them', () => {
    for (const sender of [
      ...['10am', '10 a.m.', 'at 9 PM EST', '10.30', '10h30', '10h', '- 10:30'].map((time) => `${time} Ana`),
      ...['Tuesday', 'Tue', '(Tue)', 'Tuesday, 10am', '10:30 Tuesday'].map((day) => `${day} Ana`),
      ...['(ana@example.org)', '<mailto:ana@example.org>', '[ana at example.org]'].map((mail) => `Ana ${mail}`),
      ...['@Ana', '"Ana" <ana@example.org>', 'ana@example.org (Ana)', '**Ana**', '[b]Ana[/b]', '<Ana>'],
    ])
      assert.deepEqual(after(sender), after('Ana'), sender);
    assert.equal(after('Ana').barrels[0].monkeys, 3);
  });

  it('may look like any of those', () => {
    for (const name of ['Sun Li', 'Tuesday', '10 Amy', '50 Cent', 'Bo (Oslo)', 'bo@example.org']) {
      const books = after(name);
      assert.deepEqual([namesIn(books), books.warnings], [['Ana', name], []]);
    }
    assert.deepEqual(namesIn(after('"Bo B" <bo@example.org>')), ['Ana', 'Bo B']);
    assert.deepEqual(reasons(after('Monday Ana').unread), ['The weekday and the date disagree.']);
  });

  it('are flagged, above the report, when a new one is close to a known one', () => {
    for (const name of ['Anna', 'Aan', 'Aña', 'Ana Lopez', 'Ana2', 'noon Ana', 'Ana via Groups.io', 'Zookeper']) {
      const [warning, another] = after(name).warnings;
      assert.deepEqual([warning?.line, warning?.text, another], [2, name, undefined]);
    }
    assert.match(keepBooks(`${SET[0]}\n2026-03-02 Anna: buy`).text, /^Check before posting\n- Line 2: "Anna" .*"Ana"/);
    const meant = ['Ana: buy', 'Zookeepor: admit Anna', 'Anna: buy', 'Ape1: buy', 'Ape2: buy', 'Bo: buy', 'Jo: buy'];
    assert.deepEqual(booksOf(meant.map((line) => `2026-03-02 ${line}`)).warnings, []);
  });
});

describe("the desk's calendar", () => {
  const weekOf = (date) => booksOf([SET[0], `${date} Bo: buy`]);

  it('begins a week on Monday at 00:00 UTC, in every form of date', () => {
    const sunday = [
      '2026-03-08',
      '2026-03-08T23:59:59Z',
      '2026-03-09 00:30 +01:00',
      'Mon, 9 Mar 2026 00:59:00 +0100 (CET)',
      'March 8th, 2026 at 11:59 pm',
      '[2026/3/8]',
      '- 8 March 2026 –',
    ];
    const monday = [
      '2026-03-09',
      '2026-03-09T00:00Z',
      '2026-03-08T19:00:00-05:00',
      'Sun, 08 Mar 2026 16:00:00 PST',
      'Mon Mar  9 00:00:00 UTC 2026',
      '13/03/2026',
      '3/13/2026',
      '09-Mar-2026,',
    ];
    for (const [week, dates] of [
      [1, sunday],
      [2, monday],
    ]) {
      for (const date of dates)
        assert.deepEqual([weekOf(date).week, weekOf(date).players[1]?.name], [week, 'Bo'], date);
    }
  });

  it('stops at a date that could be day-first or month-first', () => {
    assert.throws(() => weekOf('04/03/2026'), /^GameError: Line 2: .*"04\/03\/2026".*day-first or month-first/);
    assert.throws(() => weekOf('13.03.26'), /year in full/);
  });

  it('lists a line whose date cannot be', () => {
    for (const date of [
      '2026-02-30',
      '2026-13-01',
      'Tue, 2 Mar 2026',
      '2026-03-02 25:00',
      '2026-03-02 10:00 XYZT',
      'yesterday',
    ]) {
      assert.deepEqual([weekOf(date).players.length, weekOf(date).unread[0].line], [1, 2], date);
    }
  });

  it('goes by the dates, and by the file within a day that has no times', () => {
    const order = (...dates) =>
      booksOf(dates.map((date, index) => `${date} N${index}: buy`))
        .players.map(({ name }) => name)
        .join();
    assert.equal(order('2026-03-02', '2026-03-10', '2026-03-03', '2026-03-03'), 'N0,N2,N3,N1');
    assert.equal(order('2026-03-02 10:00', '2026-03-02 11:00 +0200'), 'N1,N0');
    assert.throws(() => order('2026-03-04', '2026-03-03', '2026-03-03', '2026-03-02'), /newest to oldest/);
    assert.throws(() => order('2026-03-03', '2026-03-03', '2026-03-02'), /newest to oldest.* lines 1 and 2/);
    assert.throws(() => order('2026-03-02 11:00', '2026-03-02 10:00', '2026-03-02 10:00'), /lines 2 and 3/);
    assert.equal(order('2026-03-03 11:00', '2026-03-03 10:00', '2026-03-02'), 'N2,N1,N0');
  });

  it('flags a date that looks mistyped', () => {
    assert.match(weekOf('2062-03-03').warnings[0].reason, /1878 weeks of silence since 2026-03-02, on line 1/);
    assert.match(weekOf('2025-03-03').warnings[0].reason, /52 weeks of silence since 2025-03-03, on line 2/);
    const month = booksOf([SET[0], '2026-04-03 Bo: buy', '2026-03-04 Cy: buy']);
    assert.match(month.warnings[0].reason, /before line 2, which is above it but dated 2026-04-03/);
    assert.deepEqual(weekOf('2026-05-20').warnings, []);
  });

  it('reports any week, quiet ones too', () => {
    const lines = [SET[0], '2026-03-20 Bo: buy; add 9'];
    assert.deepEqual(booksOf(lines, { week: '2026-03-08' }).players, [
      { name: 'Ana', ergs: 0, monkeys: 1, gunpowder: 0 },
    ]);
    const quiet = booksOf(lines, { week: '2026-03-11' });
    assert.deepEqual(
      [quiet.from, quiet.to, quiet.failed, quiet.transactions],
      ['2026-03-09', '2026-03-15', [], ['Ana loses 1 loose monkey, then gets 3 new monkeys and 7 ergs.']],
    );
    assert.throws(() => booksOf(lines, { week: '2026-02-01' }), /begins in the week of 2026-03-02/);
    assert.throws(() => booksOf(lines, { week: 'soon' }), /must be a date/);
    assert.throws(() => weekOf('9026-03-02'), /more than 5000 weeks/);
  });
});

describe("the desk's input", () => {
  it('may have a title, blank lines, cells, colours and odd spaces', () => {
    const list =
      '\ufeffBarrels: March 2026\r\n=====\r\n\r\n2026-03-02\tAna\tbuy\r\n\u00a0 2026-03-02 Ana:\u00a0\u001b[1madd\u200b 1 x2\u001b[0m\r\n';
    assert.deepEqual(keepBooks(list).books, booksOf(SET[0]));
    assert.deepEqual(reasons(booksOf(['Bo: buy', SET[0]]).unread), ['The line does not begin with a date.']);
  });

  it('is refused when it is empty or too long, and a long line is left unread', () => {
    assert.throws(() => booksOf(''), /no announcement/);
    assert.throws(() => booksOf('x'.repeat(8_000_001)), /at most 8000000 characters/);
    const { text } = keepBooks(`${SET[0]}\n2026-03-02 Bo: ${'x'.repeat(3000)}`);
    assert.match(text.replace(/\s+/g, ' '), /at most 2000 characters/);
    assert.ok(text.split('\n').every((line) => line.length <= 72));
  });

  it("takes a list's own numbers", () => {
    assert.equal(booksOf('2026-03-02 Ana: buy', { options: { barrelCost: 2 } }).players[0].ergs, 5);
    assert.throws(() => booksOf(SET, { options: { lastWeek: 3 } }), /cannot be changed/);
  });
});

describe('monkey-games zookeepor', () => {
  const run = (input, ...flags) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'cli/main.ts', 'zookeepor', '-', ...flags], { input });

  it('reads UTF-16, and prints JSON with its fields for good', () => {
    const input = Buffer.from('\ufeff2026-03-02 Zoë: buy; cull 1. Hi\r\n2026-03-09 Zoë: buy\r\n', 'utf16le');
    assert.deepEqual(JSON.parse(run(input, '--json', '--week', '2026-03-04').stdout), {
      week: 1,
      from: '2026-03-02',
      to: '2026-03-08',
      players: [{ name: 'Zoë', ergs: 0, monkeys: 3, gunpowder: 0 }],
      barrels: [{ id: 1, owner: 0, monkeys: 0, ownerName: 'Zoë' }],
      winner: null,
      transactions: ['Zoë joins.', 'Zoë gets 3 new monkeys and 7 ergs.', 'Zoë buys barrel 1 for 7 ergs.'],
      failed: [{ name: 'Zoë', line: 1, text: 'cull 1', reason: 'That barrel is empty.' }],
      unread: [{ line: 1, text: 'Hi', reason: 'This is not one of the phrases that the desk reads.' }],
      warnings: [],
    });
  });

  it('gives an error in one line, and a non-zero exit', () => {
    const { status, stdout, stderr } = run('02/03/2026 Ana: buy');
    assert.deepEqual([status, `${stdout}`], [1, '']);
    assert.match(`${stderr}`, /^error: Line 1: .*day-first or month-first.*\n$/);
  });
});
