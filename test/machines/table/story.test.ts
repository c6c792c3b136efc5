// What the screen makes of a game: its story, its cast, and the reader as "You".
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addressed } from '../../../components/board/you.js';
import { scorer as barrelScorer } from '../../../machines/barrel/score.js';
import { scorer as battleScorer } from '../../../machines/battle/score.js';
import { barrel, battle, createMatch, jungle } from '../../../machines/index.js';
import { scorer as jungleScorer } from '../../../machines/jungle/score.js';
import { castOf } from '../../../machines/table/cast.js';
import { storyOf } from '../../../machines/table/story.js';
import { playAtRandom } from '../support/random-play.js';
import { sit, termsOf } from './support.js';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Each seat's score after all that has happened. */
function scoresOf(match, scorer) {
  const take = scorer(match.view());
  return match
    .log()
    .flatMap(({ effects }) => effects)
    .map((effect) => take(effect))
    .at(-1);
}

describe('a story', () => {
  const logOf = (...scores) => scores.map((own) => ({ effects: own ? [own] : [] }));
  const asGiven = (scores) => scores;

  it("follows the hero's lead over the best of the others, through entries that change nothing", () => {
    assert.deepEqual(storyOf(logOf([1, 4, 2], undefined, [1, 4, 9]), asGiven, 1).leads, [0, 2, 2, -5]);
  });

  it('has the three largest swings in the order of play, and the later of two that are equal', () => {
    assert.deepEqual(storyOf(logOf([2, 0], [2, 9], [3, 9], [5, 9], [12, 9]), asGiven, 0).swings, [
      { place: 2, change: -9 },
      { place: 4, change: 2 },
      { place: 5, change: 7 },
    ]);
  });

  it('has no swing if nothing changed', () => {
    assert.deepEqual(storyOf(logOf([0, 0], undefined), asGiven, 0).swings, []);
  });
});

describe('the plain score', () => {
  it("of Barrel is, at every move, the monkeys in one's own barrels and three for each armed one", () => {
    for (const seed of SEEDS) {
      const match = createMatch(barrel, { seed, options: { players: 3, capacity: 3, transfers: true } });
      playAtRandom(match, seed, 300, () => {
        // At the end the deck is cleaned, and the score stands.
        if (match.result) return;
        const { players, barrels } = match.view();
        const held = (seat) => barrels.reduce((sum, { owner, monkeys }) => sum + (owner === seat ? monkeys : 0), 0);
        const expected = players.map(({ gunpowder }, seat) => 3 * gunpowder + held(seat));
        assert.deepEqual(scoresOf(match, barrelScorer) ?? [0, 0, 0], expected, match.toText());
      });
    }
  });

  it('of Poo Fling King counts poo, spends the bids, and gives ten for a round', () => {
    const take = jungleScorer(createMatch(jungle, { options: { startingPoo: 2 } }).view());
    const effects = [
      { type: 'ate', seat: 0, poo: 5 },
      { type: 'robbed', rival: 1, haul: 3 },
      { type: 'shown', bids: [4, 0] },
      { type: 'scored', seats: [0] },
      { type: 'crowned' },
    ];
    assert.deepEqual(
      effects.map((effect) => take(effect)),
      [
        [7, 2],
        [7, 0],
        [7, 0],
        [13, 0],
        [10, 0],
      ],
    );
  });

  it('of Battle gives fifteen for a turn on the banana, and the strength of each squad destroyed', () => {
    const view = createMatch(battle).view();
    const { attack, defence } = view.options.squads.knight;
    const take = battleScorer(view);
    assert.deepEqual(take({ type: 'held', side: 0, held: 2 }), [30, 0]);
    assert.deepEqual(take({ type: 'eliminated', squad: { side: 0, type: 'knight' } }), [30, attack + defence]);
    assert.deepEqual(take({ type: 'held', side: 0, held: 0 }), [0, attack + defence]);
  });
});

describe('the cast', () => {
  const terms = termsOf(jungle);

  it('calls the reader "You", and each bot by a name of its level that no other seat has', () => {
    const names = ['Player', 'Bot 2', 'Bot 3', 'P4'];
    assert.deepEqual(castOf(terms, names, [null, 'hard', 'hard', 'random'], 0), ['You', 'Baron', 'Baron 3', 'Pip']);
  });

  it('keeps the names that someone gave, and calls neither of two people "You"', () => {
    assert.deepEqual(castOf(terms, ['Mango', 'Kong', 'Bot'], [null, 'easy', 'normal'], 0), [
      'Mango',
      'Kong',
      'Mango 3',
    ]);
    assert.deepEqual(castOf(terms, ['P1', 'P2'], [null, null]), ['P1', 'P2']);
  });

  it('is left out of the record', () => {
    const table = sit(jungle, {});
    table.send({ type: 'start', lineup: { bots: [null, 'hard'], names: [], options: {} } });
    assert.deepEqual(table.match.names, ['Player', 'Bot']);
  });
});

describe('a sentence about "You"', () => {
  it('is in the second person', () => {
    for (const [written, read] of [
      ['You goes first.', 'You go first.'],
      ['Pip robs You. You has 2 left.', 'Pip robs you. You have 2 left.'],
      ["You's knight attacks.", 'Your knight attacks.'],
      ["Swab smashes You's barrel.", 'Swab smashes your barrel.'],
    ])
      assert.equal(addressed(written, ['You', 'Pip']), read);
  });

  it('is left alone if the word is part of a name', () => {
    assert.equal(addressed('You Two wins.', ['You Two', 'Pip']), 'You Two wins.');
  });

  for (const game of [jungle, barrel, battle]) {
    it(`has no verb in the third person, in any entry of ${game.title}`, () => {
      const names = ['You', 'Pip'];
      for (const seed of SEEDS) {
        const match = createMatch(game, { seed, names, ...(game !== barrel && { preset: 'quick' }) });
        playAtRandom(match, seed, 600);
        for (const { text } of match.log(0))
          assert.doesNotMatch(addressed(text, names), /\bYou [a-z]+[^s\W]s\b|\b[Yy]ou's|[a-z] You\b/);
      }
    });
  }
});
