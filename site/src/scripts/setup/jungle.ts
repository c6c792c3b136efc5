import { GameError } from '../../../../machines/core/errors.js';
import { columnOf, NEIGHBOURS, rowOf, rowsOf, SIDE, squareOf } from '../../../../machines/jungle/card.js';
import { ALLIES, ITEMS } from '../../../../machines/jungle/hand.js';
import { readSetup, writeSetup, type Stand } from '../../../../machines/jungle/setup.js';
import { entriesOf, seatsUpTo, type Brush, type Draft, type Editor, type Group } from './editor.js';

const LETTERS = {
  Ground: '.',
  Tree: 'T',
  Banana: 'B',
  Nut: 'N',
  Log: 'L',
  Rock: 'R',
  Twig: 'W',
  Boa: 'S',
  Howler: 'H',
  Squirrel: 'Q',
  Capuchin: 'C',
  Beetle: 'D',
  Spider: 'M',
  Chest: 'X',
};

/** The options without which the card or the hands could not be as they are. */
function draftOf(card: string, monkeys: readonly Stand[]): Draft {
  const held = monkeys.flatMap(({ things }) => things);
  return {
    ...(monkeys.length > 2 && { players: `${monkeys.length}` }),
    ...((card.includes('X') || held.includes('dungarees')) && { ruins: 'true' }),
    ...((card.includes('M') || held.includes('spider')) && { spiderMonkey: 'true' }),
    setup: writeSetup({ card: rowsOf(card).join('/'), monkeys }).join('|'),
  };
}

/** Half a jaguar cannot be painted over, so the other half goes too. */
function painted(card: string, squares: readonly number[], letter: string): string {
  const halves = squares.flatMap((square) => (card[square] === 'J' ? NEIGHBOURS[square]! : []));
  return [...card]
    .map((own, square) => (squares.includes(square) ? letter : own === 'J' && halves.includes(square) ? '.' : own))
    .join('');
}

function groups(draft: Draft): Group[] {
  const setup = readSetup(entriesOf(draft));
  const { monkeys } = setup;
  const card = setup.card!.replaceAll('/', '');
  const seats = seatsUpTo(monkeys.length);
  const standOf = (seat: number): Stand => monkeys.find((own) => own.seat === seat)!;
  const changed = (seat: number, change: Partial<Stand>): Draft =>
    draftOf(
      card,
      monkeys.map((own) => (own.seat === seat ? { ...own, ...change } : own)),
    );
  const jaguar = (label: string, step: number, along: (square: number) => number): Brush => ({
    label,
    paint(place) {
      const square = squareOf(place);
      if (along(square) === SIDE - 1) throw new GameError(`A jaguar from ${place} would hang off the card.`);
      return draftOf(painted(card, [square, square + step], 'J'), monkeys);
    },
  });
  const holding = (thing: Stand['things'][number]): Brush => ({
    label: thing.replace('-', ' '),
    paint(place) {
      const monkey = monkeys.find(({ square }) => square === place);
      if (!monkey) throw new GameError(`No monkey stands on ${place}, to hold that.`);
      const others = monkey.things.filter((own) => own !== thing);
      return changed(monkey.seat, { things: monkey.things.includes(thing) ? others : [...others, thing] });
    },
  });
  const seated = (count: number, first: number): Draft => {
    const order = Array.from({ length: count }, (_, turn) => (first + turn) % count);
    return draftOf(
      card,
      order.map((seat) => standOf(seat) ?? { seat, square: `f${seat}`, things: [] }),
    );
  };
  return [
    {
      title: 'Monkeys',
      brushes: seats.map((label, seat) => ({ label, paint: (square) => changed(seat, { square }) })),
      fields: [
        { label: 'Players', value: seats.length, choices: ['2', '3', '4'], set: (count) => seated(Number(count), 0) },
        {
          label: 'To move',
          value: seats[monkeys[0]!.seat]!,
          choices: seats,
          set: (own) => seated(seats.length, seats.indexOf(own)),
        },
        ...seats.map((own, seat) => ({
          label: `${own}’s stamina`,
          value: standOf(seat).stamina ?? '',
          set: (stamina: string) => changed(seat, { stamina: stamina ? Number(stamina) : undefined }),
        })),
      ],
    },
    {
      title: 'On the card',
      brushes: [
        ...Object.entries(LETTERS).map(([label, letter]): Brush => ({
          label,
          paint: (place) => draftOf(painted(card, [squareOf(place)], letter), monkeys),
        })),
        jaguar('Jaguar, across', 1, columnOf),
        jaguar('Jaguar, down', SIDE, rowOf),
      ],
    },
    { title: 'In a monkey’s hand', brushes: [...ITEMS, ...ALLIES].map(holding) },
  ];
}

export const jungle: Editor = {
  board: 'jungle-field',
  first: { setup: 'card TT..BT/T....T/..N.../...R../T....T/TB..TT|P1 b3|P2 e5' },
  groups,
};
