import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Odds } from '../../../machines/battle/bot/odds.js';
import { battle } from '../../../machines/battle/game.js';
import { advise, chooseMove } from '../../../machines/core/choose-move.js';
import { playOut } from '../../../machines/core/playout.js';
import { resolveOptions } from '../../../machines/core/resolve-options.js';
import { atOnce } from '../../../machines/core/slices.js';
import { attacking, begin, moving, replenishing } from './support.js';

const choice = async (match, level) => battle.format(await chooseMove(match, 0, level, { seed: 1 }));

function winsOf(level, rival, games, given) {
  const options = resolveOptions(battle.optionRules, given, 'quick');
  return [...Array(games).keys()].filter((seed) => {
    const bots = seed % 2 ? [rival, level] : [level, rival];
    return atOnce(playOut(battle, { options, bots, seed })).result.winners[0] === seed % 2;
  }).length;
}

describe('the odds that bots use', () => {
  it('follow counter-offensives to their end', () => {
    const odds = new Odds(resolveOptions(battle.optionRules));
    const storm = odds.fighter({ type: 'storm', men: 4 });
    const { oust, recoil, kill } = odds.exchange(storm, storm, 0, 1);
    // At 1:1 both ways, each squad is driven back with p = 1/6 + p/6.
    assert.deepEqual(
      [oust, recoil, kill].map((chance) => chance.toFixed(9)),
      ['0.200000000', '0.200000000', '0.000000000'],
    );
  });
});

for (const level of ['normal', 'hard']) {
  describe(`the ${level} bot`, () => {
    it('takes the banana with its stoutest squad', async () => {
      assert.equal(await choice(moving('West mage e5, West knight f4, East storm j5'), level), 'move f4 g5');
    });

    it('attacks the holder from high ground', async () => {
      assert.equal(await choice(moving('West storm f3, East knight g5'), level), 'move f3 g4');
    });

    it('awakens its General', async () => {
      assert.equal(await choice(moving('West general d1, East mage m9'), level), 'move d1 f1');
    });

    it('attacks at good odds, and not at bad ones', async () => {
      assert.equal(
        await choice(attacking('West storm c5, West knight a1, East knight d5, East mage c4'), level),
        'attack c5 c4',
      );
      assert.equal(await choice(attacking('West militia c5, East storm d5'), level), 'done');
    });

    it('spawns when all are well, and heals a dying holder when the reserve is poor', async () => {
      assert.match(await choice(replenishing('West knight g5, East storm h5'), level), /^spawn /);
      const reserves = { militia: 0, knight: 0, storm: 0, mage: 0 };
      assert.equal(
        await choice(replenishing('West knight g5 2, West militia a1 6, East storm h5', { reserves }), level),
        'heal g5',
      );
    });
  });
}

describe('the bots', () => {
  it('throw each hand about as often', async () => {
    const match = begin('West mage a1, East mage m9');
    const counts = { rock: 0, paper: 0, scissors: 0 };
    for (let seed = 0; seed < 600; seed++) counts[(await chooseMove(match, 0, 'hard', { seed })).hand]++;
    for (const count of Object.values(counts)) assert.ok(Math.abs(count - 200) < 40, JSON.stringify(counts));
  });

  it('give a reason for a hint', async () => {
    const { reason } = await advise(attacking('West storm g4, East knight g5'), 0, 'hard', { seed: 1 });
    assert.equal(reason, 'It has a 54% chance to clear the banana.');
  });

  it('stand in a ladder', () => {
    assert.ok(winsOf('easy', 'random', 10) >= 9);
    assert.ok(winsOf('normal', 'easy', 20) >= 14);
    assert.ok(winsOf('hard', 'normal', 8) >= 6);
  });

  it("find their way round a designer's walls, with a designer's numbers", () => {
    const options = {
      map: 'WW.#...#.EE/WW.#.B#.EE/WW.#...#.EE/WW...^..EE',
      armies: { militia: 2, knight: 1, storm: 1, mage: 1, general: 1 },
      squads: { militia: { attack: 30, defence: 20 }, knight: { move: 0 } },
    };
    for (const level of ['easy', 'normal', 'hard']) assert.ok(winsOf(level, 'random', 6, options) >= 5, level);
  });
});
