/** What the lab measures in Poo Fling King. */
import { gapAtTop, mean, share, upTo, winShare } from '../lab/measures.js';
import type { Measures, Section, Sheet, Watcher } from '../lab/measures.js';
import type { Effect } from './effects.js';
import { jungle } from './game.js';
import { ALLIES, type Ally } from './hand.js';
import type { Options } from './options.js';
import { drawerOf, type Position } from './position.js';
import type { Jungle } from './types.js';

/** The chart of poo through a game stops here. */
const MOST_DRAWS = 60;

const YIELDS: Readonly<Record<Ally, string>> = {
  howler: 'Stamina saved by a howler',
  squirrel: 'Poo in the nuts that a squirrel brings',
  capuchin: 'Poo in the food that a capuchin steals',
  beetle: 'Poo taken by a beetle',
  spider: 'Stamina saved by a spider',
};

function sections(options: Options, seats: readonly string[]): Section[] {
  const allies = ALLIES.filter((ally) => ally !== 'spider' || options.spiderMonkey);
  const fair = 1 / seats.length;
  return [
    {
      id: 'poo',
      title: 'Poo brought to the fight',
      form: 'bars',
      specs: seats.map((row, seat) => mean(`poo.${seat}`, `Poo for ${row}`, { row, ratio: true })),
    },
    {
      id: 'forage',
      title: 'Foraging and the fight',
      note: 'The drawer’s share is of all the poo made while its card is on the table.',
      form: 'numbers',
      specs: [
        share('drawer', 'Drawer’s share of the poo', { ratio: true }),
        share('richest', 'Wins for the monkey with most poo', { ratio: true }),
        share('refight', 'Games with a second fight'),
        mean('bites', 'Bites by predators'),
      ],
    },
    {
      id: 'meals',
      title: 'Meals in a game',
      form: 'bars',
      specs: Object.keys(options.foods).map((row) => mean(`meals.${row}`, `Meals of ${row}`, { row })),
    },
    {
      id: 'draws',
      title: 'Poo as the cards go by',
      form: 'lines',
      axis: 'Cards drawn',
      specs: seats.flatMap((row, seat) =>
        upTo(Math.min(options.cards, MOST_DRAWS)).map((column) =>
          mean(`draw.${column}.${seat}`, `Poo for ${row} after card ${column}`, { row, column, ratio: true }),
        ),
      ),
    },
    {
      id: 'cards',
      title: 'Poo made on each card',
      note: 'By all the monkeys, while that card is on the table.',
      form: 'columns',
      axis: 'Card of the deck',
      specs: upTo(options.deck.length).map((column) =>
        mean(`card.${column}`, `Poo made on card ${column} of the deck`, { column, ratio: true }),
      ),
    },
    {
      id: 'uses',
      title: 'Allies played in a game',
      form: 'bars',
      specs: allies.map((row) => mean(`uses.${row}`, `Uses of the ${row}`, { row })),
    },
    {
      id: 'worth',
      title: 'What one use of an ally is worth',
      note: 'A stolen rock, twig or pair of dungarees counts as no poo.',
      form: 'numbers',
      specs: allies.map((ally) => mean(`worth.${ally}`, YIELDS[ally], { ratio: true })),
    },
    {
      id: 'allied',
      title: 'Wins after playing an ally',
      note: 'This shows who plays an ally as well as what it does for them.',
      form: 'bars',
      fair,
      specs: allies.map((row) => share(`allied.${row}`, `Wins after playing the ${row}`, { row, ratio: true })),
    },
  ];
}

/** What an effect adds to the worth of an ally. */
function yieldOf(effect: Effect, { foods }: Options): [Ally, number] | undefined {
  switch (effect.type) {
    case 'covered':
      return ['howler', effect.refund];
    case 'spared':
      return ['howler', effect.saved];
    case 'gathered':
      return ['squirrel', (effect.kept + effect.eaten) * foods.nut.poo];
    case 'stole': {
      return ['capuchin', foods[effect.item.replace('whole-', '')]?.poo ?? 0];
    }
    case 'robbed':
      return ['beetle', effect.taken ?? 0];
    case 'swung':
      return ['spider', effect.saved];
    default:
      return undefined;
  }
}

function watch(options: Options, sheet: Sheet): Watcher<Jungle> {
  const played: { seat: number; ally: Ally }[] = [];
  let onTable: { card: number; count: number } | undefined;
  let brought: number[] | undefined;
  let fights = 0;
  let length = 0;

  function leaveCard({ monkeys }: Position): void {
    if (!onTable) return;
    const poo = monkeys.map((monkey) => monkey.poo);
    for (const [seat, own] of poo.entries()) sheet.add(`draw.${onTable.count}.${seat}`, own, 1);
    sheet.add(`card.${onTable.card}`, 0, 1);
    sheet.standing(poo);
    onTable = undefined;
  }

  function hear(effect: Effect, position: Position): void {
    const worth = yieldOf(effect, options);
    if (worth) sheet.add(`worth.${worth[0]}`, worth[1]);
    if (effect.type === 'ate') sheet.add(`meals.${effect.food}`, 1);
    if (effect.type === 'drawn' || effect.type === 'last-call') leaveCard(position);
    if (effect.type === 'drawn') onTable = effect;
    else if (effect.type === 'bitten') sheet.add('bites', 1);
    else if (effect.type === 'played') played.push(effect);
    else if (effect.type === 'ate' && onTable) {
      sheet.add(`card.${onTable.card}`, effect.poo);
      sheet.add('drawer', effect.seat === drawerOf(position) ? effect.poo : 0, effect.poo);
    } else if (effect.type === 'fight') {
      brought ??= position.monkeys.map((monkey) => monkey.brought);
      fights++;
    }
  }

  return {
    see(seat, _, effects, position) {
      if (seat !== 'chance') length++;
      for (const effect of effects) hear(effect, position);
    },
    end(position, result) {
      // A resignation can come in the middle of a card.
      leaveCard(position);
      for (const { seat, ally } of played) {
        sheet.add(`uses.${ally}`, 1);
        sheet.add(`worth.${ally}`, 0, 1);
        if (result) sheet.add(`allied.${ally}`, winShare(result, seat), 1);
      }
      brought?.forEach((poo, seat) => sheet.add(`poo.${seat}`, poo, 1));
      if (fights > 1) sheet.add('refight', 1);
      const lead = gapAtTop(brought ?? []);
      if (brought && lead && result) sheet.add('richest', winShare(result, brought.indexOf(Math.max(...brought))), 1);
      const points = fights > 1 ? 0 : gapAtTop(position.monkeys.map((monkey) => monkey.points));
      return { first: position.order[0], length, margin: points + lead / (lead + 1) };
    },
  };
}

export const measures: Measures<Jungle> = {
  game: jungle,
  unit: 'moves',
  first: 'First is the winner of the roll-off.',
  leads: 'The leader, after each card, has most poo. Length leaves out dice and draws.',
  endings: { fight: 'in the fight' },
  sections,
  watch,
};
