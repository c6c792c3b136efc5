import { counted } from '../../../../machines/core/text.js';
import { FOODS, type Food } from '../../../../machines/jungle/hand.js';
import { larderOf } from '../../../../machines/jungle/larder.js';
import type { Options } from '../../../../machines/jungle/options.js';
import { titled } from '../../controls.js';
import type { Rule } from '../../lab-kit.js';

const rolls = (most: number): string => (most ? `a roll of ${most > 1 ? `1 to ${most}` : 1}` : 'no roll at all');

export function ruleSheet(options: Options): (Rule | false)[] {
  const { players, cards, stamina, predatorCost, foods, startingPoo, beetleStart, beetleGain, beetleOdds } = options;
  const meal = (food: Food): string => `a ${food} gives ${foods[food]!.stamina} stamina and ${foods[food]!.poo} poo`;
  const poo =
    typeof startingPoo === 'number'
      ? `Each starts with ${startingPoo} poo`
      : `By seat, they start with ${startingPoo.join(', ')} poo`;
  return [
    [
      'Set up',
      `For ${players} players, with ${counted(options.rollOffDice, 'die', 'dice')}. Each takes a stamina card and two monkeys, one to mark stamina. ${poo}; keep your count to yourself. Shuffle the jungle cards and lay out the starter. All roll ${counted(options.rollOffDice, 'die', 'dice')} for the order of play, highest first, and ties roll again. In that order, put your monkey on a free tree of the starter.`,
    ],
    [
      'Each card',
      `Play ${counted(cards, 'card')}, drawing in turn. The drawer turns the card any way and lays it in place of the last; every monkey keeps its square. Everyone goes back to ${stamina} stamina,${options.layingCost ? ` the drawer spends ${options.layingCost} on laying the card,` : ''} and a monkey that lands on a boa or a jaguar loses ${predatorCost}. The drawer moves, and then each other player in order.`,
    ],
    [
      'Moving',
      `Step up, down, left or right as often as you can pay: ${options.groundCost} stamina onto the ground and ${options.treeCost} into a tree. Monkeys may share a square. Each step onto a predator costs ${predatorCost} more, down to 0, but not a step from one half of a jaguar to the other.`,
    ],
    [
      'Finding things',
      'On your move, at no cost, eat what is on your square or take its card, and cover the square: it is gone for everyone. You may carry one each of banana, nut, bug, rock and twig. A nut cannot be eaten until its holder has had a rock, which never wears out. Getting the bug from a log breaks your twig.',
    ],
    [
      'Eating',
      `When eaten, ${meal('banana')}; ${meal('nut')}; ${meal('bug')}. Stamina never goes above full. You may eat from your hand during anyone’s move, and at 0 stamina you may eat and walk on.`,
    ],
    ...larderOf(options)
      .meals.slice(FOODS.length)
      .map(({ name, on, needs }): Rule => [
        titled(name),
        `It lies ${on === 'tree' ? 'in a tree' : 'on the ground'}, and ${meal(name)}. You may carry one.${needs === 'none' ? '' : ` It needs a ${needs}, just as a ${needs === 'rock' ? 'nut' : 'bug'} does.`}`,
      ]),
    [
      'Allies',
      'On an ally’s square, groom it to take its card, unless you hold that ally already. Play it during anyone’s move, and discard it.',
    ],
    [
      'Howler',
      'Predators cost you nothing for the rest of this card. If you have not yet moved on it, take back what landing cost.',
    ],
    [
      'Squirrel',
      'Clear all the nuts from the card. Keep one if you have none. With a rock, eat the others at once; otherwise they are lost.',
    ],
    ['Capuchin', 'Steal one item that you have room for from a rival. Allies and poo are not items.'],
    [
      'Beetle',
      `Name a rival, and he is ready to take ${beetleStart} of their poo. Stop and take it, or push: ${rolls(beetleOdds)} adds ${beetleGain} and you choose again, and anything higher sends him off with nothing.`,
    ],
    options.spiderMonkey && [
      'Spider',
      'On your own move, swing to any other tree for no stamina. A boa there still bites.',
    ],
    options.ruins && [
      'Ruins',
      `You may open a chest on your square, which is then gone. On ${rolls(options.trapOdds)} it is a trap: your full stamina is ${options.trapCost} lower on the next ${counted(options.trapCards, 'card')}. Otherwise you get dungarees, an item with which a tree costs ${options.dungareesCost}.`,
    ],
    ['Last call', 'After the last card, everyone may still eat and play a capuchin or a beetle, until all are ready.'],
    [
      'The fight',
      `Fight ${counted(options.fightRounds, 'round')}. In each, everyone secretly bids any of their poo, shows it and adds one die. The highest total scores a point, as does any tied with it, and all bids are spent. Most points wins. Players tied for most fight again, from no points, with the poo that they first brought.`,
    ],
  ];
}
