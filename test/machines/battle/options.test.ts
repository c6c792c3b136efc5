import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { battle, createMatch, loadMatch } from '../../../machines/battle/index.js';
import { mapOf } from '../../../machines/battle/map.js';
import { readOptions, writeOptions } from '../../../machines/core/options-text.js';
import { begin } from './support.js';

const DEFAULT = begin().view().options.map;

const army = (match, side) =>
  match
    .view()
    .squads.filter((squad) => squad.side === side)
    .map(({ type, hex }) => `${type} ${hex}`)
    .join(', ');

describe('the defaults, which are part of the record format', () => {
  it('have a map of 113 hexes that looks the same from both sides', () => {
    assert.equal(
      DEFAULT,
      'WW...w.....EE/WW.....^..EE/WW..^......EE/WW.^..^...EE/WW....B....EE/WW...^..^.EE/WW......^..EE/WW..^.....EE/WW.....e...EE',
    );
    assert.equal(mapOf({ map: DEFAULT }).hexes.length, 113);
    const turned = [...DEFAULT].reverse().map((letter) => ({ W: 'E', E: 'W', w: 'e', e: 'w' })[letter] ?? letter);
    assert.equal(turned.join(''), DEFAULT);
  });

  it('have one formation for both sides', () => {
    assert.equal(
      army(begin(), 0),
      'militia b1, general a2, militia b2, storm b3, mage a4, knight b4, storm a5, knight b5, mage a6, knight b6, storm b7, militia a8, militia b8, militia b9',
    );
    assert.equal(
      army(begin(), 1),
      'militia l1, militia k2, militia l2, storm l3, knight k4, mage l4, knight l5, storm m5, knight k6, mage l6, storm l7, militia k8, general l8, militia l9',
    );
  });

  it("have the rule book's squads", () => {
    const numbers = Object.entries(begin().view().options.squads).map(([type, own]) =>
      [type, ...Object.values(own)].join(' ').replace(/ +/g, ' ').trim(),
    );
    assert.deepEqual(numbers, [
      'militia 2 1 4 8 1',
      'knight 4 6 2 4 1',
      'storm 6 4 2 4 1',
      'mage 8 2 2 2 1',
      'general 4 4 3 4 1 awakened',
      'awakened 12 12 2 1 1 CE,CL,DRW',
    ]);
  });
});

describe('a map', () => {
  it('reads the same with any line ends, indents and spacing', () => {
    const rows = DEFAULT.split('/');
    const spaced = rows.map((row) => [...row].join(' '));
    for (const map of [
      rows.join('\n'),
      `\ufeff\r\n${spaced.map((row) => `\t ${row} `).join('\r\n')}\r\n`,
      spaced.join('\n\n').replaceAll(' ', '\u00a0'),
      rows.map((row) => [...row].join('\t')).join('\r'),
      rows.join(' / ').replaceAll('...', '…'),
    ]) {
      assert.deepEqual(begin('', { map }).view(), begin().view());
    }
  });

  it('has its zones filled from the front: knights, storms, militia, Generals, mages', () => {
    const armies = { militia: 1, knight: 1, storm: [1, 0], mage: 1, general: 1 };
    const match = begin('', { map: 'WWW...EEE/WW#B..EE/WWW...EEE', armies });
    assert.equal(army(match, 0), 'general b1, knight c1, mage a2, storm b2, militia c3');
    assert.equal(army(match, 1), 'general g1, militia g2, knight g3, mage h3');
  });
});

describe('options', () => {
  it('survive the short form, a record and a code', () => {
    const options = {
      map: 'W w ^\n B # e E',
      setup: ['east SHAMAN d2 1', ' West  general a1'],
      squads: { mage: { attack: 9 } },
      reserves: { storm: [0, 4] },
      table: { column2: ['NE', 'NE', 'AW', 'AW', 'CE', 'CL'] },
    };
    const match = createMatch(battle, { options, preset: 'quick' });
    const resolved = match.view().options;
    assert.deepEqual([resolved.setup, resolved.hold], [['East mage d2 1', 'West general a1'], 'total']);
    const { declared } = battle.optionRules;
    const short = writeOptions(declared, resolved).join(', ');
    assert.deepEqual(createMatch(battle, { options: readOptions(declared, short) }).view(), match.view());
    for (const text of [match.toText(), match.toCode()]) assert.deepEqual(loadMatch(text).view(), match.view());
  });

  const EAST = 'East mage m9';
  for (const [what, options, message] of [
    ['a map with no banana', { map: 'W.E' }, /"map": No row has a banana/],
    ['a map with two', { map: 'WB.\n..B' }, /Row 2 has a second banana, on c2: the first is on b1/],
    ['an unknown letter', { map: 'WBE\n.b.' }, /Row 2 has the unknown letter "b"/],
    ['too many rows', { map: `B${'/.'.repeat(26)}` }, /Row 27 is too many/],
    ['too long a row', { map: `B/${'.'.repeat(27)}` }, /Row 2 has 27 hexes/],
    ['a huge map', { map: '.'.repeat(1e6) }, /at most 10000 characters/],
    ['too small a zone', { armies: { militia: [5, 10] } }, /East's zone has 18 hexes, too few for its 19 squads/],
    ['no army', { armies: { militia: 0, knight: 0, storm: 0, mage: 0, general: [0, 1] } }, /West needs a squad/],
    [
      'two squads on a hex',
      { setup: [EAST, 'West mage m9'] },
      /entry 2, "West mage m9": Entry 1 has put a squad on m9/,
    ],
    ['a squad off the map', { setup: [EAST, 'West mage m2'] }, /entry 2.*no hex m2/],
    ['too many men', { setup: [EAST, 'West mage a1 3'] }, /entry 2.*at most 2 men/],
    ['no men', { setup: [EAST, 'West mage a1 0'] }, /entry 2.*men from 1 to 99/],
    ['an unknown side', { setup: ['North mage a1'] }, /entry 1.*must begin with West or East/],
    ['an unknown squad', { setup: ['West wizard a1'] }, /entry 1.*must name a squad/],
    ['half an entry', { setup: ['West mage'] }, /entry 1.*must be like/],
    ['a setup for one side', { setup: [EAST] }, /"setup": West needs a squad/],
    ['a column of six CE', { table: { column3: Array(6).fill('CE') } }, /"table.column3" cannot be six CE/],
    ['no defence', { squads: { mage: { defence: 0 } } }, /"squads.mage.defence" must be a whole number from 1/],
    ['a squad without men', { squads: { mage: { men: 0 } } }, /"squads.mage.men"/],
    ['no turns to hold', { holdTurns: 0 }, /"holdTurns"/],
  ]) {
    it(`refuse ${what}, with the place and the cause`, () => {
      assert.throws(() => createMatch(battle, { options }), { name: 'GameError', message });
    });
  }
});
