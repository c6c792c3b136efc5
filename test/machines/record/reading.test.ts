import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { LIMITS } from '../../../machines/core/limits.js';
import { newRecord } from '../../../machines/core/new-record.js';
import { oneLine } from '../../../machines/core/seats.js';
import { GAMES } from '../../../machines/games.generated.js';
import { barrel, battle, jungle, loadMatch } from '../../../machines/index.js';
import { loadFrom, openRecord, readRecord, readThread, writeCode } from '../../../machines/record/index.js';
import { writeText } from '../../../machines/record/write-text.js';
import { botGame, HOSTS, quoted } from './support.ts';

const read = (text) => writeText(readRecord(GAMES, text));
const refused = (text, message) => assert.throws(() => loadMatch(text), { name: 'GameError', message });
const upTo = (record, count) => ({ ...record, entries: record.entries.slice(0, count) });

const comments = [{ after: 2, text: `A long remark on West: ${'the bot moves on and on, '.repeat(5)}by name` }];
const deck = newRecord(jungle).options.deck.slice(3, 7);
const map = newRecord(battle).options.map.replace('^', '.');
const RECORDS = [
  botGame(jungle, { maxMoves: 90, names: ["O'Brien", 'Bot'], bots: [null, 'easy'], options: { deck, ruins: true } }),
  botGame(barrel, { maxMoves: 60, names: ['*Ana*', '<img onerror=x>', 'a_b_ &amp; [b]'], preset: 'nomic' }),
  botGame(battle, { maxMoves: 70, names: ['Dice', 'East: done'], options: { map, rounds: 12 } }),
  botGame(battle, {
    maxMoves: 9,
    options: { setup: ['c5', 'c6', 'c7'].flatMap((hex) => [`West militia ${hex}`, `East mage k${hex[1]} 1`]) },
  }),
  {
    ...upTo(botGame(battle, { maxMoves: 0 }), 0),
    post: 'trust',
    id: 123456,
    entries: [{ seat: 0, move: { type: 'seal', hash: 'c0ffee12'.repeat(8) } }],
  },
];

describe('a record, a code and a link read the same after', () => {
  for (const [host, mangle] of Object.entries(HOSTS)) {
    it(host, () => {
      for (const record of RECORDS) {
        const text = writeText(record);
        const code = writeCode(record);
        for (const form of [
          text,
          code,
          `See https://example.org/a/long/way/down/to/the/page/of/the/games/play/#${code}#?secret=Ab1`,
        ])
          assert.equal(read(mangle(form)), text, mangle(form));
      }
      // A cut through the middle of a word of prose cannot be told from a space.
      const squeezed = (text) => text.replace(/ /g, '');
      const remarked = writeText({ ...RECORDS[2], comments });
      assert.equal(squeezed(read(mangle(remarked))), squeezed(remarked));
    });
  }
});

describe('a record as text', () => {
  it('needs only the game above its moves, in any letter case', () => {
    assert.equal(read('game : Battle\nWEST: Done\np2: done;'), 'Game: battle\nFormat: 1\n\nWest: done\nEast: done\n');
    assert.equal(read('Game: battle'), 'Game: battle\nFormat: 1\n');
  });

  it("takes a game's title for its id", () => {
    for (const { id, title } of GAMES) {
      for (const rest of ['', '\nFormat: 1', ' Format: 1'])
        assert.equal(read(`Game: ${title}${rest}`), read(`Game: ${id}`));
    }
    assert.match(read(`${writeCode(RECORDS[0])}\n\nGame: barrel of monkeys\nDice: next P1`), /^Game: barrel/);
  });

  it("takes a player's name for their seat, as a label and in a move", () => {
    const heading = 'Game: barrel\nName P1: Zoë\nName P2: Bo (B.)\n';
    const moves = (one, two) =>
      `${one}: buy\nComment: Hm\n${one}: add 1\nDice: next ${two}\n${two}: fire ${one} monkey\n${one}: done\n`;
    const expected = read(heading + moves('P1', 'P2'));
    assert.equal(read(heading + moves('zoë', 'Bo (B.)').replace(/^zoë/, 'Zoë')), expected);
    for (const [host, mangle] of Object.entries(HOSTS)) {
      const plain = (...seats) => `${heading}\n${moves(...seats).replace('Comment: Hm\n', '')}`;
      assert.equal(read(mangle(plain('Zoë', 'Bo (B.)'))), read(plain('P1', 'P2')), host);
    }
    assert.equal(read(`${heading}${moves('P1', 'P2')}\nZoë: well played`), expected);
  });

  it('gives a slip in its last line the error that the line gets among the moves', () => {
    const heading = 'Game: barrel\nName P1: Ana\nDice: next P1';
    const slips = ['P1 buy; done', 'P1 - buy', 'P1; buy', 'P1 byu; done', 'Ana buy', 'Pl buy; done', 'Dice next P2'];
    const headers = ['Option: players=2', 'Optoins: x', 'Options players=2', 'players=2', 'Players: 2', 'Name P2 Bo'];
    for (const slip of [...slips, ...headers, 'Coment: hm']) {
      for (const [gap, line] of [
        ['\n', 4],
        ['\n\n', 5],
      ]) {
        const message = `Line ${line}: "${slip}" is neither a header nor "Seat: move; move".`;
        for (const more of ['', '\nP1: done']) refused(heading + gap + slip + more, message);
      }
    }
    refused('Game: barrel\n\nOption: players=2', /^Line 3: "Option: players=2"/);
    for (const slip of ['P1 buy', 'Options: players=2', 'Name P2: Bo'])
      refused(`${heading}\n\nOops, I forgot.\n${slip}`, new RegExp(`^Line 6: "${slip}"`));
  });

  it('leaves the talk after it alone', () => {
    const record = 'Game: battle\nName West: Ana\nWest: done';
    const talks = [
      'West wins, I think',
      'Well done',
      'Ana moves well',
      'Comments: 3',
      'Players: Ana and Bo',
      'Rounds: too many',
      'Bot East is strong',
      'Try rounds=3 next time',
    ];
    for (const talk of talks) assert.equal(read(`${record}\n\n${talk}`), read(record));
    for (const chat of ['Good game: thanks', 'good game: thanks\nEast: you too', 'Good game: thanks\nPost: 3'])
      for (const gap of [' ', '\n', '\n\n']) assert.equal(read(record + gap + chat), read(record));
  });

  it("may carry a terminal's colours", () =>
    assert.equal(read('\u001b[1mGame:\u001b[0m battle\nWest: \u001b[32mdone'), read('Game: battle\nWest: done')));

  it('is the same whether or not the match was saved before, through moves and undos', () => {
    const long = botGame(barrel, { maxMoves: 400, options: { lastWeek: 0, barrelCost: 99 } });
    const remarks = [0, 3, 3, 5].map((after) => ({ after, text: `After ${after}` }));
    const match = openRecord({ ...upTo(long, 5), comments: remarks }, { dice: 'manual' });
    const check = () => assert.equal(match.toText(), writeText(match.record));
    check();
    for (const { seat, move } of long.entries.slice(5)) {
      assert.ok(match.play(seat, move).ok);
      check();
    }
    // Another move in the place of the last, with no save between.
    match.undo();
    assert.ok(match.play(match.toAct()[0], 'resign').ok);
    check();
    match.undo();
    check();
    assert.ok(match.toText().split('\n').length > 200);
  });

  it('keeps plain names plain', () => {
    const text = writeText(newRecord(barrel, { names: ['Bot', 'José 2', 'ana_b'] }));
    assert.match(text, /Name P1: Bot\nName P2: José 2\nName P3: ana_b\n/);
  });

  it('takes a map typed a row to a line, and options as JSON', () => {
    const rows = map.split('/').join('\n');
    assert.equal(readRecord(GAMES, `Game: battle\nOptions: map=\n${rows}\nWest: done`).options.map, map);
    assert.equal(readRecord(GAMES, 'Game: battle\nOptions: {\n“rounds”: 3\n}').options.rounds, 3);
  });

  it('leaves a label or a link inside a comment alone', () => {
    const remark = `West: too bold. See ${writeCode(RECORDS[0])}`;
    assert.deepEqual(readRecord(GAMES, `Game: battle\nWest: done\nComment: ${remark}`).comments, [
      { after: 1, text: remark },
    ]);
  });

  it('gives back every name and comment, as a code does', () => {
    const pieces = [
      'Game:',
      'P1:',
      ' ',
      'name',
      'Bot',
      '<br>',
      '&lt;',
      '[quote]',
      '%41',
      '%',
      '```',
      '>',
      '--',
      '_',
      '“',
      '\u200d',
      '\u00ad',
      '🐒',
      '\\',
      'MGZ1',
      'game 123456, move 9',
      'done',
      ':',
    ];
    const words = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 25 }),
      fc.string(),
      fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => some.join('').slice(0, 60)),
    );
    const property = fc.property(words, words, (name, remark) => {
      const text = oneLine(remark);
      const record = {
        ...newRecord(barrel, { names: [name, name] }),
        entries: RECORDS[1].entries,
        comments: text ? [0, 60].map((after) => ({ after, text })) : [],
      };
      for (const form of [writeText(record), writeCode(record)]) {
        const back = readRecord(GAMES, form);
        assert.deepEqual([back.names, back.comments, back.entries.length], [record.names, record.comments, 60]);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 600 });
  });

  for (const [fault, text, message] of [
    ['an illegal move', 'Game: battle\n\nWest: done\nWest: done', /^Line 4, "West: done": /],
    ['a misspelt move', 'Game: battle\nWest: dnoe', /^Line 2: "dnoe" is not a move. Did you mean "done"/],
    ['a misspelt seat', 'Game: battle\nWest: done\nEsat: done', /^Line 3: "Esat: done" is neither/],
    ['a misspelt seat after a comment', 'Game: battle\nComment: Hm\nEsat: done', /^Line 3: "Esat: done"/],
    ['a move with no seat', 'Game: battle\nWest: done\n\ndone', /^Line 4: "done"/],
    ['a move with no seat, capitalised', 'Game: battle\nWest: done\nSwap a1', /^Line 3: "Swap a1"/],
    ['talk between moves', 'Game: battle\nWest: done\n\nOver to you.\n\nEast: done', /^Line 4: "Over to you."/],
    ['chat between moves', 'Game: battle\nWest: done\nGood game: thanks\nEast: done', /^Line 3: "Good game: thanks"/],
    ['a name that no seat has', 'Game: battle\nAna: done', /^Line 2: .*"Name West: Ana"/],
    ['a name that two seats have', 'Game: battle\nName West: Bo\nName East: Bo\nBo: done', /^Line 4: "Bo: done"/],
    ['an unknown header', 'Game: battle\nName West: Ana\nDate: today\nWest: done', /^Line 3: "Date: today"/],
    ['a header given twice', 'Game: battle\nName West: Ana\nName P1: Bo', /^Line 3: .*twice/],
    ['a header under the moves', 'Game: battle\nWest: done\nOptions: rounds=3', /^Line 3: .*above the moves/],
    [
      'a move that may be part of a comment',
      'Game: battle\nComment: then West: done',
      /^Line 2: "West:" may begin a move/,
    ],
    ['a bad option', 'Game: battle\nFormat: 1\nOptions: ronuds=3', /^Line 3: .*Did you mean "rounds"/],
    ['a seat too many', 'Game: battle\nP3: done', /^Line 2, .*no seat/],
    ['an unknown game', 'Game: chess\nP1: e4', /^Line 1: .*"chess"/],
    ['a newer format', 'Game: battle\nFormat: 2\nClock: 5', /^Line 2: .*newer version/],
    ['lines that were tags', '<p>Game: battle<br />\nWest: done</p>\n<p>East: fly</p>', /^Line 3: "fly"/],
    ['no game at all', 'Good game, thanks', /no game in this text/],
  ]) {
    it(`names the line and the cause of ${fault}`, () => refused(text, message));
  }
});

describe('a thread', () => {
  const game = { ...botGame(battle, { maxMoves: 40 }), post: 'trust', id: 123456 };
  const post = (count, from) =>
    `Battle for Banana, game 123456, move ${count}\n\n${writeCode(upTo(game, count), from)}\n\n`;
  const movesIn = (text, known) => readThread(GAMES, text, known).games.map(({ record }) => record.entries.length);
  const latest = (text) => readRecord(GAMES, text).entries.length;
  const other = writeCode(botGame(barrel, { maxMoves: 50 }));

  it('opens at its latest position, in whatever order it is shown', () => {
    assert.equal(latest(post(10) + post(20) + post(30)), 30);
    assert.equal(latest(post(30) + post(20) + post(10)), 30);
    assert.equal(latest(writeText(upTo(game, 30)) + '\n' + quoted(post(20))), 30);
  });

  it('prefers its last game to an earlier one, and to one that is only quoted', () => {
    assert.equal(latest(`${other}\n${post(10)}`), 10);
    for (const quote of [quoted(other), `[quote=Bo]${other}[/quote]`, `<blockquote><p>${other}</p></blockquote>`])
      assert.equal(latest(post(10) + quote), 10);
    assert.deepEqual(movesIn(`${post(10)}${other}\n${post(20)}`), [50, 20]);
  });

  it('prefers a post to the link in its signature', () => {
    const link = `https://example.org/#${other}`;
    for (const signature of [link, `My other game: ${other}`, `<a href="${link}">Barrel</a>`, `-- \nBo\n${other}`]) {
      const text = `${post(10)}${signature}\n\n${post(20)}${signature}`;
      assert.equal(latest(text), 20);
      assert.equal(loadFrom([battle], text).steps.length, 20);
      assert.throws(() => loadFrom([barrel], text), /This is a game of "battle"/);
      refused(post(10).replace('MGZ', '') + signature, /lost its code/);
    }
    assert.equal(latest(`${quoted(post(10))}\nNo.\n_________________\n${link}`), 10);
    assert.equal(latest(`${writeCode(game)}\n-- \n${link}`), 40);
  });

  it('opens a link or a code that is no signature', () => {
    const link = `https://example.org/#${other}`;
    for (const text of [post(10) + other, `${quoted(post(10))}\nTry ${link}`, `-- \n${link}`])
      assert.equal(latest(text), 50);
    assert.equal(latest(`${writeCode(game)}\n-- \nBo\n\n${link}`), 50);
    refused(`${post(10)}Mine: https://example.org/#${writeCode(game).slice(0, -9)}`, /cut short/);
  });

  it('is not put off by chat about a good game', () => {
    for (const chat of ['Good game: thanks', 'Good game: thanks\nWest: you too', 'Next game: soon\n\nPost: 12'])
      assert.equal(latest(post(10) + chat), 10);
  });

  it('builds posts with only new moves on the position that they continue', () => {
    assert.equal(latest(post(10) + post(20, 10) + post(30, 20)), 30);
    assert.equal(latest(post(30, 20) + quoted(post(20, 10) + quoted(post(10)))), 30);
    assert.deepEqual(movesIn(post(30, 20), [upTo(game, 25)]), [30]);
    refused(post(10) + post(30, 20), /^Line 7: .*only the moves after move 20/);
    assert.deepEqual(
      movesIn(post(30, 20), [{ ...botGame(battle, { maxMoves: 40, seed: 2 }), post: 'trust', id: 123456 }]),
      [],
    );
  });

  it('never falls back on an older position when the latest is damaged', () => {
    const cut = (text) => text.trim().slice(0, -9) + '\n\n';
    refused(post(10) + cut(post(20)), /^Line 7: The code is cut short/);
    refused(cut(post(20)) + post(10), /^Line \d: /);
    refused(post(10) + post(20).replace('MGZ', 'https://example.org/ ... '), /^Line 5: This post has lost its code/);
    assert.equal(latest(cut(post(10)) + post(20) + quoted(cut(post(10)))), 20);
  });

  it("reads a link's address where a forum has shortened its text", () => {
    const link = `https://example.org/#${writeCode(game)}`;
    const short = `${link.slice(0, 39)} ... ${link.slice(-10)}`;
    for (const text of [
      `<a class="postlink" href="${link}">${short}</a>`,
      `[url=${link}]${short}[/url]`,
      `[${short}](${link})`,
      `https://out.example/?to=${encodeURIComponent(link)}&h=1`,
    ])
      assert.equal(latest(text), 40);
  });
});

describe('any text', () => {
  it('gives a match or a GameError, however a record is spoilt', () => {
    const texts = RECORDS.flatMap((record) => [writeText(record), writeCode(record)]);
    const insertion = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(
        '\n',
        ':',
        'Game:',
        'Name P999: x',
        'Bot Dice: x',
        '&#0;',
        '&#x110000;',
        '<p>',
        '%',
        'MGZ1',
        'Options:',
        '__proto__',
        '&constructor;',
      ),
    );
    const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(9), insertion), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      fc.constantFrom(...texts),
      fc.constantFrom(...Object.values(HOSTS)),
      edits,
      (text, mangle, changes) => {
        for (const [at, lost, added] of changes) text = text.slice(0, at) + added + text.slice(at + lost);
        try {
          loadMatch(mangle(text));
        } catch (error) {
          assert.equal(error.name, 'GameError', error.stack);
        }
      },
    );
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });

  it('is refused past the limit, or if it is no text', () => {
    refused('x'.repeat(LIMITS.recordLength + 1), /at most 8000000 characters/);
    refused(undefined, /is text/);
  });
});
