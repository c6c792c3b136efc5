// Every catalogue has every phrase, with the values that the English has.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { compile, english, entriesOf, LANGUAGES, valuesIn } from '../../../scripts/languages.js';

const ENGLISH = english();

/** A translation may leave out a reader's complaint, which is in English. */
const OPTIONAL = ['cause refusal.notUnderstood'];

const namesIn = (message) => new Set(valuesIn(compile(message)).map(([name]) => name));

/** Those that it shows, and does not only choose its words by. */
const shownIn = (message) =>
  new Set(
    valuesIn(compile(message))
      .filter(([, type, cases]) => type !== 'select' && (type !== 'plural' || JSON.stringify(cases).includes('"#"')))
      .map(([name]) => name),
  );

function faultsOf(entries) {
  const given = new Map(entries.map((entry) => [entry.msgctxt, entry]));
  const strangers = [...given.keys()].filter((key) => !(key in ENGLISH)).map((key) => `${key} is no phrase`);
  return strangers.concat(
    Object.entries(ENGLISH).flatMap(([key, source]) => {
      const [own] = given.get(key)?.msgstr ?? [];
      if (!own) return `${key} is missing`;
      if (given.get(key).msgid !== source) return `${key} translates an older English`;
      const lacking = [...shownIn(source)].filter(
        (name) => !shownIn(own).has(name) && !OPTIONAL.includes(`${name} ${key}`),
      );
      const unknown = [...namesIn(own)].filter((name) => !namesIn(source).has(name));
      return [...lacking.map((name) => `${key} lacks {${name}}`), ...unknown.map((name) => `${key} has no {${name}}`)];
    }),
  );
}

describe('the catalogues', () => {
  it('are German, Spanish, Polish, Japanese and Arabic at least', () =>
    assert.deepEqual(
      ['ar', 'de', 'es', 'ja', 'pl'].filter((lang) => !LANGUAGES.includes(lang)),
      [],
    ));

  for (const lang of LANGUAGES) it(`${lang} is whole`, () => assert.deepEqual(faultsOf(entriesOf(`${lang}.po`)), []));

  it('are found out when a phrase or a placeholder is missing, misspelt or out of date', () => {
    const changes = {
      'table.play': { msgstr: [''] },
      'table.undo': { msgid: 'Back' },
      'table.itIsMe': { msgstr: ['Ich bin {nome}'] },
    };
    assert.deepEqual(faultsOf(entriesOf('de.po').map((entry) => ({ ...entry, ...changes[entry.msgctxt] }))), [
      'table.play is missing',
      'table.undo translates an older English',
      'table.itIsMe lacks {name}',
      'table.itIsMe has no {nome}',
    ]);
  });
});
