// What the lab's editors do to a variant, with no page.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Draft } from '../../../components/lab/draft.js';
import { readGrid } from '../../../components/lab/edit/grid-text.js';
import { cautions as barrelCautions } from '../../../components/lab/games/barrel/cautions.js';
import { cautions as battleCautions } from '../../../components/lab/games/battle/cautions.js';
import { keepFormation } from '../../../components/lab/games/battle/keep-formation.js';
import { paintedMap } from '../../../components/lab/games/battle/map-text.js';
import { keepCardCount } from '../../../components/lab/games/jungle/card-count.js';
import { cautions as jungleCautions } from '../../../components/lab/games/jungle/cautions.js';
import { DEFAULT_MAP } from '../../../machines/battle/map.js';
import { resolveOptions } from '../../../machines/core/resolve-options.js';
import { barrel, battle, createMatch, jungle, loadMatch } from '../../../machines/index.js';
import { DECK } from '../../../machines/jungle/deck.js';

const draftOf = (game, amend, options = {}) =>
  new Draft(game, { present: { options }, past: [], future: [] }, () => {}, amend);

const painted = (row, column, letter, map = DEFAULT_MAP) => paintedMap(map, row, column, letter, false);

describe("Battle's formation", () => {
  const squads = (options) =>
    loadMatch(createMatch(battle, { options }).toCode())
      .view()
      .squads.map(({ side, type, hex }) => `${side} ${type} ${hex}`);
  const USUAL = squads({});
  const moved = (options) => squads(options).filter((squad) => !USUAL.includes(squad));

  it('stays when a hex is painted or taken away, and the option goes when the map is the usual one again', () => {
    for (const letter of '^#BW') {
      const draft = draftOf(battle, keepFormation);
      draft.set('map', painted(0, 3, letter));
      assert.deepEqual(squads(draft.options), USUAL, letter);
      draft.set('map', DEFAULT_MAP);
      assert.deepEqual(draft.options, {});
    }
  });

  it('stays when an army changes, and a new squad takes the free hex nearest the banana', () => {
    const draft = draftOf(battle, keepFormation);
    draft.set('armies.knight', [4, 2]);
    assert.deepEqual(moved(draft.options), ['0 knight a3']);
  });

  it('is filled by rule for a map that came without the option, also once it is painted on', () => {
    const map = painted(0, 3, '^');
    assert.equal(moved({ map }).length, 14);
    const draft = draftOf(battle, keepFormation, { map });
    draft.set('map', painted(0, 4, '^', map));
    assert.deepEqual(squads(draft.options), squads({ map }));
  });

  it('is filled by rule once a zone loses one of its hexes', () => {
    const map = painted(3, 1, '.');
    assert.deepEqual(squads({ map, keepFormation: true }), squads({ map }));
  });
});

describe('the number of cards to draw', () => {
  const countsAfter = (options, sizes) => {
    const draft = draftOf(jungle, keepCardCount, options);
    return sizes.map((size) => {
      draft.set('deck', [...DECK, ...DECK].slice(0, size));
      draft.set('stamina', size);
      return draft.resolved.cards;
    });
  };

  it('comes back when the deck shrinks below it and grows again', () => {
    assert.deepEqual(countsAfter({ cards: 38 }, [38, 37, 38, 39, 40]), [38, 37, 38, 38, 38]);
    assert.deepEqual(countsAfter({ cards: 12 }, [5, 39]), [5, 12]);
  });

  it('follows the deck if it was never set', () => assert.deepEqual(countsAfter({}, [38, 40]), [38, 40]));
});

describe('a pasted table', () => {
  const SHAPE = { corner: 'type', rows: ['knight', 'mage'], columns: ['attack', 'men'], aliases: { shaman: 'mage' } };
  const read = (text) => {
    const { cells, passedOver } = readGrid(SHAPE, text);
    const values = cells.map(({ row, column, text }) => `${SHAPE.rows[row]} ${SHAPE.columns[column]} ${text}`);
    return [values.sort().join(', '), ...passedOver];
  };
  const BOTH = 'knight attack 1, knight men 2, mage attack 3, mage men 4';

  for (const [what, text, ...passedOver] of [
    ['no names or headings', '1 2\n3 4'],
    ['no heading over its names', 'men attack\nmage 4 3\nknight 2 1'],
    ['its names last', 'Men\tAttack\tType\n4\t3\tMage\n2\t1\tKnight'],
    ['its names last, and no headings', '3,4,mage\n1,2,knight'],
    ['two columns of names', 'West;East;Attack;Men\nMage;Shaman;3;4\nKnight;Warrior;1;2', 'East'],
    [
      'names of its own first, and notes',
      'Name,Attack,Type,Men,Notes\nWiz,3,mage,4,Frail\nSir,1,knight,2,',
      'Name',
      'Notes',
    ],
  ]) {
    it(`is read with ${what}`, () => assert.deepEqual(read(text), [BOTH, ...passedOver]));
  }

  for (const [what, text, message] of [
    ['a misspelt heading', 'type,atack,men\nmage,3,4', /no column "atack"/],
    ['a misspelt name', 'attack,men,type\n3,4,mage\n1,2,knigt', /no row "knigt"/],
    ['only strange names', 'attack,men,type\n3,4,wizard\n1,2,sir', /no row "wizard"/],
    ['a short row', 'mage 3 4\nknight 1', /"knight" has 1 value, not 2/],
  ]) {
    it(`is refused with ${what}`, () => assert.throws(() => read(text), { message }));
  }
});

describe('the lab flags', () => {
  const CAUTIONS = { jungle: jungleCautions, barrel: barrelCautions, battle: battleCautions };
  const flagged = (game, options) => CAUTIONS[game.id](resolveOptions(game.optionRules, options)).filter(Boolean);
  const own = (map) => ({ map, keepFormation: true });
  const withFirst = (letter) => [letter + DECK[0].slice(1), ...DECK.slice(1)];
  const BARE = { deck: ['TT..../....../....../....../....../......'] };
  const BARREN = { ...BARE, starter: BARE.deck[0] };
  const SETUP = ['West general a1', 'East mage m1'];

  it('nothing in the defaults, the presets, or a harmless edit', () => {
    const plain = [jungle, barrel, battle].flatMap((game) =>
      [{}, ...Object.values(game.presets)].map((one) => [game, one]),
    );
    const edited = [
      [battle, own(painted(0, 3, '^'))],
      [battle, { setup: SETUP }],
      [jungle, { deck: withFirst('B').slice(0, -3) }],
      [jungle, { deck: withFirst('X'), ruins: true, trapCost: 2 }],
    ];
    for (const [game, options] of [...plain, ...edited]) assert.deepEqual(flagged(game, options), []);
  });

  for (const [game, options, caution] of [
    [battle, { setup: SETUP, armies: { mage: 3 } }, /"armies" has no effect/],
    [battle, own(DEFAULT_MAP.replace(/(WW.)./g, '$1#')), /cut apart.* 27 hexes, such as a1/],
    [battle, { map: painted(0, 3, '^') }, /switch on "keepFormation"/],
    [battle, own(painted(3, 1, '.')), /zones lack some of its hexes/],
    [battle, { keepFormation: true }, /"keepFormation" has no effect/],
    [battle, { ...own(DEFAULT_MAP.replaceAll('^', '.')), highGround: 2 }, /"highGround" has no effect/],
    [battle, { ...own(painted(0, 3, '^')), highGround: 0 }, /high ground has no effect/],
    [battle, { ...own(DEFAULT_MAP.replace(/[we]/g, '.')), squads: { awakened: { men: 2 } } }, /"squads.awakened" has/],
    [battle, { map: DEFAULT_MAP.replaceAll('E', '.'), setup: SETUP }, /East’s reserve has no effect/],
    [battle, { holdTurns: 9, rounds: 5 }, /Nobody can hold the banana for 9/],
    [jungle, { deck: withFirst('X') }, /painted ruin .* bare ground/],
    [jungle, { deck: withFirst('M') }, /painted spider monkey .* bare tree/],
    [jungle, { trapCost: 2, trapOdds: 1 }, /"trapOdds" and "trapCost" have no effect: "ruins" is off/],
    [jungle, { ...BARREN, ruins: true }, /no card has a ruin/],
    [jungle, { ...BARREN, spiderMonkey: true }, /no card has a spider/],
    [jungle, { ...BARREN, foods: { nut: { poo: 9 } } }, /"foods.nut" has no effect/],
    [jungle, { beetleOdds: 0, beetleGain: 2 }, /"beetleGain" has no effect/],
    [barrel, { ergsExpire: true, startingErgs: 9 }, /"startingErgs" has no effect/],
  ]) {
    it(`${game.id}: ${caution.source}`, () => {
      const all = flagged(game, options);
      assert.equal(all.length, 1, all.join(' '));
      assert.match(all[0], caution);
    });
  }
});
