import type { View } from '../core/game.js';
import { counted } from '../core/text.js';
import { nameOf, SIDE } from './card.js';
import { FOODS } from './hand.js';
import { larderOf } from './larder.js';
import type { Jungle } from './types.js';
import type { MonkeyView } from './view.js';

/** Only the letters that are on the card are explained. */
const KEY =
  'T tree,S boa,J jaguar,B banana,N nut,L log,R rock,W twig,X chest,H howler,Q squirrel,C capuchin,D beetle,M spider';

const wrapped = (parts: readonly string[]): string[] =>
  (`${parts.join(', ')} `.match(/\S.{0,66}(?:,| $)/g) ?? []).map((line) => `  ${line.trim()}`);

function heading({ drawn, fight, options }: View<Jungle>): string {
  if (fight) return `The fight, round ${fight.round} of ${options.fightRounds}`;
  return drawn.length ? `Card ${drawn.length} of ${options.cards}` : 'The starter';
}

function standing(monkey: MonkeyView, { fight, options }: View<Jungle>): string[] {
  const { square, stamina, maxStamina, poo, pile, points } = monkey;
  const heap = pile ? `${(pile - 1) * options.pileSize + 1} to ${pile * options.pileSize}` : 0;
  const held = `poo ${poo ?? heap}`;
  if (fight) return [counted(points, 'point'), held];
  return [
    square ? `at ${square}` : 'not placed',
    `stamina ${stamina} of ${maxStamina}`,
    held,
    ...monkey.items,
    ...monkey.allies,
  ];
}

/** A monkey is its seat's number after the square's letter, and `+` is several. */
export function diagram(view: View<Jungle>, names: readonly string[]): string {
  const mark = (square: number): string => {
    const seats = view.monkeys.flatMap((monkey, seat) => (monkey.square === nameOf(square) ? seat + 1 : []));
    return seats.length > 1 ? '+' : `${seats[0] ?? ' '}`;
  };
  const rows = view.card.map((row, index) =>
    `${index + 1}  ${[...row].map((letter, column) => letter + mark(index * SIDE + column)).join(' ')}`.trimEnd(),
  );
  const own = larderOf(view.options)
    .meals.slice(FOODS.length)
    .map(({ letter, name }) => `${letter} ${name}`);
  const key = [...KEY.split(','), ...own].filter((entry) => view.card.join('').includes(entry[0]!));
  const seats = view.monkeys.flatMap((monkey, seat) => [
    names[seat] === `P${seat + 1}` ? names[seat] : `P${seat + 1} ${names[seat]}`,
    ...wrapped(standing(monkey, view)),
  ]);
  return [heading(view), ...(view.fight ? [] : ['   a  b  c  d  e  f', ...rows, ...wrapped(key)]), ...seats].join('\n');
}
