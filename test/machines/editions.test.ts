// The second editions: each new rule, and what the previews, puzzles and coaches make of it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { scorer } from '../../machines/barrel/score.js';
import { prospects } from '../../machines/battle/forecast.js';
import { GAMES } from '../../machines/games.generated.js';
import {
  barrel,
  battle,
  chooseMove,
  createMatch,
  findPuzzle,
  jungle,
  loadMatch,
  review,
} from '../../machines/index.js';
import { afterLaying } from '../../machines/jungle/preview.js';
import * as yard from './barrel/table.js';
import * as field from './battle/support.js';
import { card, onCards } from './jungle/table.js';

describe('laying the card, where it costs stamina', () => {
  const laid = (first: string, options = {}) => onCards([first, card(), card()], { layingCost: 6, ...options });

  it('tires each drawer in turn, and nobody else', () => {
    const table = laid(card()).has(0, { stamina: 1, maxStamina: 7 }).has(1, { stamina: 7 });
    table.nextCard().has(0, { stamina: 7 }).has(1, { stamina: 1 });
  });

  it('is made good by eating', () => {
    laid(card('B')).play('P1: eat').has(0, { stamina: 4 });
  });

  it('takes no more than the drawer has', () => {
    laid(card(), { layingCost: 9 }).has(0, { stamina: 0 });
  });

  it('is not given back by the howler, who returns only what the landing cost', () => {
    const table = onCards([card('H'), card(), card('S')], { layingCost: 6 }).play('P1: groom');
    table.nextCard().nextCard().has(0, { stamina: 0 }).play('P1: howler').has(0, { stamina: 1 });
  });

  it('shows in the preview of a rotation', () => {
    const { match } = laid(card()).play('P1: done', 'P2: done', 'Dice: card 2');
    const stamina = afterLaying(match.view(1), 90).monkeys.map((monkey) => monkey.stamina);
    assert.deepEqual(stamina, [7, 1]);
  });
});

describe('rent, and gunpowder that expires', () => {
  const arms = (match) => match.view().players.map(({ gunpowder }) => gunpowder);
  const invaded = (owner: string, options = {}) =>
    yard.table(
      { ...barrel.presets.revised, players: 2, setup: [`barrel ${owner} 3`, 'P1 posting'], ...options },
      'P1: add 1 x3; invade 1',
    );
  const weekOut = (match) => yard.play(match, 'P1: done', 'Dice: next P2', 'P2: done');

  it('an invader gives the owner its rent, and so cannot claim', () => {
    const match = invaded('P2');
    assert.deepEqual(arms(match), [3, 3]);
    yard.refuses(match, 'P1: claim', 'not-allowed');
  });

  it('nobody pays rent on a barrel of their own', () => {
    assert.deepEqual(arms(invaded('P1')), [6, 0]);
  });

  it('the rent is never more than the barrel held', () => {
    assert.deepEqual(arms(invaded('P2', { rent: 9 })), [0, 6]);
  });

  it('gunpowder is lost when a week begins, if the option says so', () => {
    assert.deepEqual(arms(weekOut(invaded('P2'))), [0, 0]);
    assert.deepEqual(arms(weekOut(invaded('P2', { gunpowderExpires: false }))), [3, 3]);
  });

  it('the last week’s gunpowder still counts when time is up', () => {
    const match = yard.play(weekOut(invaded('P1', { lastWeek: 1 })), 'Dice: roll 1');
    assert.deepEqual(match.result.winners, [0]);
  });

  it('the plain score follows both rules', () => {
    const match = weekOut(invaded('P2'));
    const scores = match
      .log()
      .flatMap(({ effects }) => effects)
      .map(scorer(match.view()));
    assert.ok(scores.some((score) => `${score}` === '9,9'));
    assert.deepEqual(scores.at(-1), [0, 0]);
  });

  it('a bot that posts last gambles with its own barrel, and leaves a rival’s alone', async () => {
    const match = yard.table({
      ...barrel.presets.revised,
      players: 2,
      setup: ['barrel P2 3', 'P1 posting', 'P2 posted'],
    });
    while (match.toAct()[0] === 0) match.play(0, await chooseMove(match, 0, 'normal'));
    assert.deepEqual(
      match.view().barrels.map(({ owner, monkeys }) => [owner, monkeys]),
      [
        [1, 3],
        [0, 3],
      ],
    );
  });

  it('the coach names an invasion that would have won, and never says so of one that rent would stop', async () => {
    const reasons = async (owner: string) => {
      const setup = [`barrel ${owner} 3`, 'P1 posting'];
      const { moments } = await review(yard.table({ ...barrel.presets.revised, players: 2, setup }, 'P1: done'));
      return moments.map(({ reason }) => reason).join();
    };
    assert.match(await reasons('P1'), /led to a claim/);
    assert.doesNotMatch(await reasons('P2'), /claim/);
  });
});

describe('a sole Awakened', () => {
  const map = 'W.w...E/W.^..E/W..B..E/W..^.E/W...e.E';
  const onTrial = (others: string, soleAwakened = true) =>
    field.at(field.play(field.moving(`West general b1, ${others}`, { map, soleAwakened }), 'West: move b1 c1'), 'c1');

  it('a General does not awaken while the enemy’s Awakened stands', () => {
    assert.equal(onTrial('East awakened g5').type, 'general');
    assert.equal(onTrial('East awakened g5', false).type, 'awakened');
  });

  it('the side’s own Awakened is no bar', () => {
    assert.equal(onTrial('West awakened a5, East knight g5').type, 'awakened');
  });

  it('once the enemy’s has fallen, a General that waited on the Trial must come to it again', () => {
    const setup = 'West general b1, West mage f5, East awakened g5, East knight g1';
    const match = field.moving(setup, { map, soleAwakened: true, squads: { mage: { attack: 72 } } });
    field.play(match, 'West: move b1 c1; done; attack f5 g5', 'Dice: roll 1');
    field.endTurn(field.endTurn(match));
    assert.equal(field.at(match, 'c1').type, 'general');
    field.endTurn(field.endTurn(field.play(match, ...field.WEST_WINS, 'West: move c1 b1')));
    assert.equal(field.at(field.play(match, ...field.WEST_WINS, 'West: move b1 c1'), 'c1').type, 'awakened');
  });

  it('the preview of a move to the Trial gives a General’s odds', () => {
    const column = (soleAwakened: boolean) => {
      const match = field.moving('West general b1, East storm d1, East awakened g5', { map, soleAwakened });
      return prospects(match.referee.walker.position, 'b1', 'c1')[0].column;
    };
    assert.deepEqual([column(true), column(false)], [1, 3]);
  });
});

describe('the revised presets', () => {
  const SHORT = new Map<unknown, object>([
    [jungle, { cards: 3 }],
    [battle, { rounds: 3 }],
  ]);

  for (const game of GAMES) {
    it(`${game.id}'s leaves the length and the players to the start screen`, () => {
      const taken = ['players', ...Object.keys(game.presets.quick ?? {})];
      assert.deepEqual(
        Object.keys(game.presets.revised).filter((name) => taken.includes(name)),
        [],
      );
    });

    it(`${game.id}'s gives puzzles whose solutions are legal, and win where they say so`, async () => {
      for (const seed of [1, 2, 3]) {
        const puzzle = await findPuzzle(game, { seed, options: game.presets.revised });
        const match = loadMatch(puzzle.record, { dice: 'manual' });
        assert.deepEqual(match.play(puzzle.seat, puzzle.solution.join(';')), { ok: true });
        if (game === barrel) assert.deepEqual(match.result.winners, [puzzle.seat]);
        if (game === jungle) assert.equal(puzzle.goal, `poo ${match.view(0).monkeys[0].poo}`);
      }
    });

    it(`${game.id}'s survives a code, and can be reviewed`, async () => {
      const match = createMatch(game, { preset: 'revised', options: SHORT.get(game), seed: 1 });
      for (let [seat] = match.toAct(); seat !== undefined; [seat] = match.toAct())
        match.play(seat, await chooseMove(match, seat, 'easy', { seed: 1 }));
      assert.deepEqual(loadMatch(match.toCode()).view(), match.view());
      const { moments } = await review(match);
      assert.ok(moments.every(({ loss, reason }) => loss > 0 && loss <= 1 && reason));
    });
  }
});
