/** A card of the deck with more food strewn on it, kept if greed falls short there. */
import { attempt, GameError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { Walker } from '../../core/walker.js';
import type { Setter } from '../../puzzle/setter.js';
import { nameOf, rotated, ROTATIONS, rowsOf, SQUARES } from '../card.js';
import { jungle } from '../game.js';
import { larderOf } from '../larder.js';
import type { Options } from '../options.js';
import { writeSetup } from '../setup.js';
import type { Jungle } from '../types.js';
import { greedyGain } from './greedy.js';
import { richest } from './richest.js';

/** Both tools and this many foods are added to the card, where it has bare squares for them. A designer's come first. */
const STREWN = 3;
/** The most ground that a monkey can cover before its first meal. More would leave it nothing to choose. */
const RANGE = 7;
const FEWEST_MEALS = 3;
/** A card with more to weigh is too much for a reader too. */
const MOST_POSITIONS = 1500;

function strewn(options: Options, random: Random): string[] {
  const { deck } = options;
  const larder = larderOf(options);
  // Allies and chests are left out, so that the puzzle needs only the rules of walking and eating.
  const face = random
    .pick(deck)
    .replaceAll('/', '')
    .replace(/[HQCM]/g, 'T')
    .replace(/[DXRW]/g, '.');
  const card = [...rotated(face, random.pick(ROTATIONS))];
  for (const letter of [...larder.meals.slice(-STREWN).map((meal) => meal.letter), 'R', 'W']) {
    const bare = SQUARES.filter((square) => card[square] === (larder.isTree(letter) ? 'T' : '.'));
    if (bare.length) card[random.pick(bare)] = letter;
  }
  return card;
}

export function invent(options: Options, random: Random): ReturnType<Setter<Jungle>['invent']> {
  const card = strewn(options, random);
  const free = SQUARES.filter((square) => '.T'.includes(card[square]!));
  if (free.length < options.players) return undefined;
  const range = RANGE * options.groundCost;
  const monkeys = Array.from({ length: options.players }, (_, seat) => ({
    seat,
    square: nameOf(free.splice(random.below(free.length), 1)[0]!),
    stamina: options.stamina > range ? range : undefined,
    things: [],
  }));
  const setup = writeSetup({ card: rowsOf(card.join('')).join('/'), monkeys });
  const walker = Walker.start(jungle, { ...options, setup });
  const best = attempt(() => richest(walker, 0, Infinity, MOST_POSITIONS));
  if (best instanceof GameError) return undefined;
  const gain = best.poo - walker.position.monkeys[0]!.poo;
  const meals = best.moves.filter(({ type }) => type === 'eat').length;
  return meals >= FEWEST_MEALS && gain > greedyGain(walker, 0)
    ? { options: { setup }, goal: `poo ${gain}` }
    : undefined;
}
