import type { View } from '../core/game.js';
import { wordsOf } from '../lang/catalogue.js';
import { jungleDiagram } from '../lang/english.generated.js';
import { nameOf, SIDE } from './card.js';
import { FOODS } from './hand.js';
import { larderOf } from './larder.js';
import { thingName } from './things.js';
import type { Jungle } from './types.js';
import type { MonkeyView } from './view.js';

const WORDS = /* @__PURE__ */ wordsOf(jungleDiagram);

/** Only the letters that are on the card are explained. */
const KEY = {
  ...{ S: 'boa', J: 'jaguar', B: 'banana', N: 'nut', L: 'log', R: 'rock', W: 'twig', X: 'chest' },
  ...{ H: 'howler', Q: 'squirrel', C: 'capuchin', D: 'beetle', M: 'spider' },
};

const wrapped = (parts: readonly string[]): string[] =>
  (`${parts.join(', ')} `.match(/\S.{0,66}(?:,| $)/g) ?? []).map((line) => `  ${line.trim()}`);

function heading({ drawn, fight, options }: View<Jungle>): string {
  if (fight) return WORDS.fight({ round: fight.round, rounds: options.fightRounds });
  return drawn.length ? WORDS.card({ count: drawn.length, cards: options.cards }) : WORDS.starter;
}

function standing(monkey: MonkeyView, { fight, options }: View<Jungle>): string[] {
  const { square, stamina, maxStamina, poo, pile, points } = monkey;
  const heap = { least: (pile - 1) * options.pileSize + 1, most: pile * options.pileSize };
  const held = poo === null && pile ? WORDS.pile(heap) : WORDS.poo({ poo: poo ?? 0 });
  if (fight) return [WORDS.points({ points }), held];
  return [
    square ? WORDS.at({ square }) : WORDS.unplaced,
    WORDS.stamina({ stamina, most: maxStamina }),
    held,
    ...[...monkey.items, ...monkey.allies].map((thing) => thingName(thing)),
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
  const usual = Object.entries(KEY).map(([letter, thing]) => `${letter} ${thingName(thing)}`);
  const key = [`T ${WORDS.tree}`, ...usual, ...own].filter((entry) => view.card.join('').includes(entry[0]!));
  const seats = view.monkeys.flatMap((monkey, seat) => [
    names[seat] === `P${seat + 1}` ? names[seat] : `P${seat + 1} ${names[seat]}`,
    ...wrapped(standing(monkey, view)),
  ]);
  return [heading(view), ...(view.fight ? [] : ['   a  b  c  d  e  f', ...rows, ...wrapped(key)]), ...seats].join('\n');
}
