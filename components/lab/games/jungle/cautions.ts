import { DECK, STARTER } from '../../../../machines/jungle/deck.js';
import { optionRules, type Options } from '../../../../machines/jungle/options.js';
import { idleIn, type Caution } from '../../cautions.js';

/** For each such letter on these cards, its place on its card. */
const placesOf = (letter: string, cards: readonly string[]): number[] =>
  cards.flatMap((card) => [...card].flatMap((own, at) => (own === letter ? at : [])));

export function cautions(options: Options): Caution[] {
  const { starter, deck, ruins, spiderMonkey, trapOdds, beetleOdds } = options;
  const idle = idleIn({ optionRules }, options);
  const cards = [starter, ...deck];
  const lacks = (letters: string): boolean => ![...letters].some((letter) => placesOf(letter, cards).length);
  // The usual deck has ruins and spider monkeys that wait for their switches, and those are no news.
  const isPainted = (letter: string): boolean => {
    const [own, usual] = [placesOf(letter, cards), placesOf(letter, [STARTER, ...DECK])];
    return own.length > usual.length || own.some((place) => !usual.includes(place));
  };
  const chests = ['trapOdds', 'trapCost', 'trapCards', 'dungareesCost'];
  const hasChests = ruins && !lacks('X');
  return [
    !ruins && isPainted('X') && 'A painted ruin plays and prints as bare ground until "ruins" is switched on.',
    !spiderMonkey &&
      isPainted('M') &&
      'A painted spider monkey plays and prints as a bare tree until "spiderMonkey" is switched on.',
    !ruins && idle(chests, '"ruins" is off'),
    ruins && !hasChests && idle(['ruins', ...chests], 'no card has a ruin'),
    hasChests && !trapOdds && idle(['trapCost', 'trapCards'], 'no chest is a trap'),
    hasChests && trapOdds === 6 && idle(['dungareesCost'], 'every chest is a trap'),
    lacks('M') && idle(['spiderMonkey'], 'no card has a spider monkey'),
    lacks('D')
      ? idle(['beetleStart', 'beetleGain', 'beetleOdds'], 'no card has a beetle')
      : !beetleOdds && idle(['beetleGain'], 'no push is good'),
    lacks('SJ') && idle(['predatorCost'], 'no card has a boa or a jaguar'),
    ...Object.entries(options.foods).map(
      ([name, { letter }]) =>
        lacks(letter) && idle([`foods.${name}`], `no card has a ${name === 'bug' ? 'log' : name}`),
    ),
  ];
}
