import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GAMES } from '../../../machines/games.generated.js';
import { barrel, createMatch, loadMatch, review } from '../../../machines/index.js';
import { say, speaking } from '../../../machines/lang/say.js';
import { addPhrases } from '../../../machines/lang/store.js';
import { MARKUPS, writePost } from '../../../machines/post/write-post.js';
import { openRecord } from '../../../machines/record/index.js';
import { compiledFor, LANGUAGES } from '../../../scripts/languages.js';
import { botGame, HOSTS } from '../record/support.js';

for (const lang of LANGUAGES) addPhrases(lang, compiledFor(lang));

const SHORT = { jungle: { cards: 4 }, barrel: { players: 2 }, battle: { rounds: 3 } };
const codeOf = (game, setup) => openRecord(botGame(game, { options: SHORT[game.id], ...setup })).toCode();

/** After the first seat has been drawn to post. */
function posting(lang, names, options) {
  const match = createMatch(barrel, { lang, names, dice: 'manual', options: { players: 2, ...options } });
  match.play('chance', 'next P1');
  return match;
}

const lastOf = (match, move) => (match.play(0, move), match.log().at(-1).text);

describe('a match in another language', () => {
  it('words its log and its refusals in it, beside an English one, and gives their keys and values', () => {
    const [german, usual] = [posting('de'), posting()];
    assert.deepEqual(
      [lastOf(german, 'buy'), lastOf(usual, 'buy')],
      ['P1 kauft Fass 1 für 7 Erg.', 'P1 buys barrel 1 for 7 ergs.'],
    );
    const { key, values } = JSON.parse(JSON.stringify(usual.log().at(-1)));
    assert.deepEqual([key, values.name], ['barrelLog.bought', 'P1']);
    assert.equal(
      speaking('de', () => say({ key, values })),
      'P1 kauft Fass 1 für 7 Erg.',
    );
    assert.deepEqual(german.play(0, 'buy'), {
      ok: false,
      code: 'cannot-afford',
      key: 'barrelRefusal.fewErgs',
      values: {},
      message: 'Du hast zu wenig Erg.',
    });
  });

  it('has real plurals', () => {
    const bought = (barrelCost) =>
      lastOf(posting('pl', [], { barrelCost, startingErgs: 30 }), 'buy').replace(/.* za /, '');
    assert.deepEqual([1, 2, 5, 22].map(bought), ['1 erg.', '2 ergi.', '5 ergów.', '22 ergi.']);
  });

  it('writes numbers and lists as the language does', () => {
    const phrase = { key: 'barrelBooks.waiting', values: { names: ['Ana', 'Bo', 12345] } };
    assert.deepEqual(
      ['en', 'de'].map((lang) => speaking(lang, () => say(phrase))),
      ['Still to post: Ana, Bo and 12,345.', 'Es ziehen noch: Ana, Bo und 12.345.'],
    );
  });

  it('falls back from a region to its language and then to English, phrase by phrase', () => {
    addPhrases('pt-BR', { 'barrelLog.bought': '{name} compra {barrel} por {ergs}.' });
    addPhrases('pt', { 'barrelLog.bought': 'Not this.', 'barrelLog.barrel': 'o barril {id}' });
    for (const lang of ['pt-BR', 'PT_br'])
      assert.equal(lastOf(posting(lang), 'buy'), 'P1 compra o barril 1 por 7 ergs.');
    for (const lang of ['fi', '', 'not a tag', 'constructor'])
      assert.equal(lastOf(posting(lang), 'buy'), 'P1 buys barrel 1 for 7 ergs.');
  });

  it('passes over a plural that nothing has compiled, and says why', (test) => {
    const warn = test.mock.method(console, 'warn', () => {});
    addPhrases('nl', { 'barrelGoods.ergs': '{count, plural, other {# erg}}' });
    assert.equal(lastOf(posting('nl'), 'buy'), 'P1 buys barrel 1 for 7 ergs.');
    assert.match(warn.mock.calls[0].arguments[0], /"barrelGoods.ergs".*lang\/compiler.js/);
  });

  it('sets apart a name that runs the other way, and leaves any other as it was typed', () => {
    assert.match(lastOf(posting('en', ['ليلى']), 'buy'), /^\u2068ليلى\u2069 buys/);
    assert.match(lastOf(posting('ar', ['Ana 2']), 'buy'), /^يشتري \u2068Ana 2\u2069 /);
    for (const name of ['\\x41\\u0042', '{ergs} #', '$& $1'])
      assert.ok(lastOf(posting('de', [name]), 'buy').startsWith(`${name} kauft`));
  });

  it('is reviewed in it', async () => {
    const code = openRecord(botGame(barrel, { level: 'easy', options: { players: 2 } })).toCode();
    const [japanese, usual] = await Promise.all(
      ['ja', 'en'].map((lang) => review(loadMatch(code, { lang }), { seed: 1 })),
    );
    assert.deepEqual(
      [japanese, usual].map(({ moments }) => /[a-z]{3}/.test(moments[0].reason)),
      [false, true],
    );
  });
});

for (const game of GAMES) {
  describe(`${game.id} in any language`, () => {
    const names = ['さくら', 'می\u200cخواهم 2'];

    it('has the same record, and a log with no English in Japanese or Arabic', () => {
      const code = codeOf(game, { names });
      for (const lang of LANGUAGES) {
        const match = loadMatch(code, { lang });
        assert.equal(match.toCode(), code);
        for (const { text } of match.log())
          assert.doesNotMatch(text, /ja|ar/.test(lang) ? /[a-z]{2}|[{}#]/ : /undefined|[{}#]|^$/);
      }
    });

    it('writes posts that open in English with their names, whatever a host does to them', () => {
      const match = openRecord(
        { ...botGame(game, { names, options: SHORT[game.id], maxMoves: 30 }), post: 'trust', id: 123456 },
        { dice: 'manual' },
      );
      for (const lang of LANGUAGES) {
        for (const markup of MARKUPS) {
          const post = speaking(lang, () => writePost(match, { markup, from: 0, linkTo: () => undefined }));
          for (const harm of [HOSTS.nothing, HOSTS.WordPress, HOSTS.mail])
            assert.equal(loadMatch(harm(post), { dice: 'manual' }).toText(), match.toText());
        }
      }
      assert.deepEqual(loadMatch(match.toText(), { dice: 'manual' }).names, match.names);
    });
  });
}
