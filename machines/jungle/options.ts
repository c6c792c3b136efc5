import { GameError, within } from '../core/errors.js';
import { choice, countOf, flag, group, integer, list, perSeat, table, text } from '../core/options.js';
import type { ChoiceOption, GroupOption, IntegerOption, TextOption, Values } from '../core/options.js';
import type { OptionRules } from '../core/resolve-options.js';
import { counted, shown } from '../core/text.js';
import { readCard } from './card.js';
import { DECK, STARTER } from './deck.js';
import { ALLIES } from './hand.js';
import { BUILT_IN, checkLetters, larderOf, type FoodRow } from './larder.js';
import { MOST_CARDS } from './limits.js';
import { checkSetup, readEntry } from './setup.js';

const card = text(STARTER, 1000, readCard, 'The card that the monkeys start on. It needs a tree for each player.');
const deck = list(card, DECK, { noun: 'card', min: 1, max: MOST_CARDS }, 'The cards, each six rows of six letters.');

type FoodOption = GroupOption<{
  letter: TextOption | ChoiceOption;
  on: ChoiceOption<FoodRow['on']>;
  stamina: IntegerOption;
  poo: IntegerOption;
  needs: ChoiceOption<FoodRow['needs']>;
}>;

function readLetter(text: string): string {
  if (/^[a-z]$/i.test(text.trim())) return text.trim().toUpperCase();
  throw new GameError(`It must be one letter from A to Z, not ${shown(text)}.`);
}

/** A built-in row has only one choice of letter, place and tool, since the deck was made for those. */
const food = (stamina: number, poo: number, fixed?: Omit<FoodRow, 'stamina' | 'poo'>): FoodOption =>
  group({
    letter: fixed ? choice([fixed.letter]) : text('', 9, readLetter, 'Its letter on a card.'),
    on: choice(fixed ? [fixed.on] : ['ground', 'tree'], 'Where it lies.'),
    stamina: integer(stamina, 0, 99, 'Stamina that it gives.'),
    poo: integer(poo, 0, 25, 'Poo that it gives.'),
    needs: choice(
      fixed ? [fixed.needs] : ['none', 'rock', 'twig'],
      'Its tool: a rock as for a nut, or a twig as for a bug.',
    ),
  });

const foods = table(
  { banana: food(3, 1, BUILT_IN.banana), nut: food(4, 2, BUILT_IN.nut), bug: food(5, 3, BUILT_IN.bug) },
  {
    ...{ row: food(0, 0), required: ['letter', 'stamina', 'poo'], noun: 'food', most: 8 },
    reserved: [...ALLIES, ...'rock twig dungarees log chest boa jaguar tree ground whole none'.split(' ')],
  },
  'Each food. A new name adds one, for cards to use.',
);

const declared = {
  players: integer(2, 2, 4, 'How many play.'),
  deck,
  cards: countOf('deck', deck, 'Cards drawn before the fight.'),
  starter: card,
  stamina: integer(7, 1, 99, 'Full stamina.'),
  predatorCost: integer(3, 0, 99, 'Stamina lost to a boa or a jaguar.'),
  fightRounds: integer(5, 1, 99, 'Rounds in the fight.'),
  startingPoo: perSeat(integer(0, 0, 10_000), 4, 'Poo at the start.'),
  ruins: flag(false, 'Ruins hold chests: a trap, or dungarees.'),
  spiderMonkey: flag(false, 'A fifth ally, who swings you to any tree.'),
  groundCost: integer(1, 1, 99, 'Stamina for a step onto the ground.'),
  treeCost: integer(2, 1, 99, 'Stamina for a step into a tree.'),
  dungareesCost: integer(1, 1, 99, 'Stamina for a step into a tree, in dungarees.'),
  foods,
  beetleStart: integer(1, 0, 99, 'Poo that the beetle takes without a push.'),
  beetleGain: integer(1, 1, 99, 'Poo that a good push adds.'),
  beetleOdds: integer(4, 0, 6, 'The highest roll that makes a push good.'),
  trapOdds: integer(3, 0, 6, 'The highest roll that makes a chest a trap.'),
  trapCost: integer(1, 0, 99, 'How far a trap lowers full stamina.'),
  trapCards: integer(3, 0, MOST_CARDS, 'Cards that a trap lasts.'),
  rollOffDice: integer(2, 1, 9, 'Dice that each seat rolls for the order of play.'),
  pileSize: integer(10, 1, 10_000, 'Poo in each heap of the pile that rivals see.'),
  setup: list(
    text('', 200, readEntry),
    [],
    { noun: 'entry', min: 0, max: 6 },
    'Begins on the first card, with each monkey in the order of play: "P1 c4", or "P2 e5 3 rock" with its stamina and hand. "card" and six rows puts another card there.',
  ),
  layingCost: integer(0, 0, 99, 'Stamina that the drawer spends on laying the card.'),
};

export type Options = Values<typeof declared>;

function checkCards({ starter, deck: cards }: Options, letters: string): void {
  within('Option "starter"', () => readCard(starter, letters));
  if (cards !== DECK)
    cards.forEach((own, index) => within(`Option "deck", card ${index + 1}`, () => readCard(own, letters)));
}

export const optionRules: OptionRules<Options> = {
  declared,
  presets: {
    quick: { cards: 12 },
    revised: { layingCost: 6, foods: { banana: { poo: 2 }, nut: { poo: 4 }, bug: { poo: 6 } } },
  },
  agree(options) {
    const { players, starter, startingPoo } = options;
    checkLetters(options.foods);
    const larder = larderOf(options);
    checkCards(options, larder.letters);
    checkSetup(options);
    const trees = [...starter].filter((letter) => larder.isTree(letter)).length;
    if (trees < players) {
      throw new GameError(
        `Option "starter" needs a tree for each of ${players} players, but has ${counted(trees, 'tree')}.`,
      );
    }
    if (typeof startingPoo !== 'number' && startingPoo.length !== players) {
      const allowed = `one number, or a list of one for each of ${players} players`;
      throw new GameError(`Option "startingPoo" must be ${allowed}, not a list of ${startingPoo.length}.`);
    }
  },
};
