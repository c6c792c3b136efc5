import { GameError } from '../core/errors.js';
import { countOf, flag, group, integer, list, perSeat, text } from '../core/options.js';
import type { GroupOption, IntegerOption, Values } from '../core/options.js';
import type { OptionRules } from '../core/resolve-options.js';
import { counted } from '../core/text.js';
import { isTree, readCard } from './card.js';
import { DECK, STARTER } from './deck.js';
import { MOST_CARDS } from './limits.js';
import { checkSetup, readEntry } from './setup.js';

const card = text(STARTER, 1000, readCard, 'The card that the monkeys start on. It needs a tree for each player.');
const deck = list(card, DECK, { noun: 'card', min: 1, max: MOST_CARDS }, 'The cards, each six rows of six letters.');

const food = (stamina: number, poo: number): GroupOption<Record<'stamina' | 'poo', IntegerOption>> =>
  group({
    stamina: integer(stamina, 0, 99, 'Stamina that it gives.'),
    poo: integer(poo, 0, 25, 'Poo that it gives.'),
  });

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
  foods: group({ banana: food(3, 1), nut: food(4, 2), bug: food(5, 3) }, 'What each food gives.'),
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
};

export type Options = Values<typeof declared>;

export const optionRules: OptionRules<Options> = {
  declared,
  presets: { quick: { cards: 12 } },
  agree(options) {
    const { players, starter, startingPoo } = options;
    checkSetup(options);
    const trees = [...starter].filter(isTree).length;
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
