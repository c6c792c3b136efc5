/** A game that begins in the middle of its first card: the option `setup`. */
import { GameError, within } from '../core/errors.js';
import { player } from '../core/terms.js';
import { listed, shown, tidy } from '../core/text.js';
import { readCard, squareOf, squareTerm } from './card.js';
import { ALLIES, type Thing } from './hand.js';
import { larderOf, type FoodRow } from './larder.js';

export interface Stand {
  readonly seat: number;
  readonly square: string;
  /** By default, full. */
  readonly stamina?: number;
  readonly things: readonly Thing[];
}

export interface Setup {
  /** Lies in place of the deck's first card. */
  readonly card?: string;
  /** In the order of play. */
  readonly monkeys: readonly Stand[];
}

/** The options that a setup depends on. */
interface Setting {
  readonly setup: readonly string[];
  readonly players: number;
  readonly stamina: number;
  readonly foods: Readonly<Record<string, FoodRow>>;
  readonly ruins: boolean;
  readonly spiderMonkey: boolean;
}

const CARD = /^card\b/i;

function readStand(text: string): Stand {
  const [label = '', square = '', ...rest] = text.toLowerCase().split(/\s+/);
  const seat = player.read(label);
  const stamina = /^\d{1,2}$/.test(rest[0] ?? '') ? Number(rest.shift()) : undefined;
  const stranger = rest.find((word) => !/^[a-z-]+$/.test(word));
  const fault = (cause: string): GameError => new GameError(`${shown(text)} ${cause}.`);
  if (seat === undefined)
    throw fault('must be like "P1 c4", "P2 e5 3 rock" with stamina and a hand, or "card" and a card');
  if (squareOf(square) < 0) throw fault(`must name ${squareTerm.wanted}`);
  if (stranger) throw fault(`has ${shown(stranger)}, which is no thing to hold`);
  return { seat, square, stamina, things: rest };
}

const writeStand = ({ seat, square, stamina, things }: Stand): string =>
  [player.write(seat), square, stamina ?? [], things].flat().join(' ');

/** Checks one entry of a setup, and gives its canonical spelling. */
export function readEntry(given: string): string {
  const text = tidy(given).trim();
  return CARD.test(text) ? `card ${readCard(text.replace(CARD, ''))}` : writeStand(readStand(text));
}

export const readSetup = (entries: readonly string[]): Setup => ({
  card: entries.find((entry) => CARD.test(entry))?.slice('card '.length),
  monkeys: entries.filter((entry) => !CARD.test(entry)).map(readStand),
});

export const writeSetup = ({ card, monkeys }: Setup): string[] => [
  ...(card ? [`card ${card}`] : []),
  ...monkeys.map(writeStand),
];

/** Why no game could have given a monkey this much stamina and this hand. */
function faultOf({ stamina = 0, things }: Stand, options: Setting): string | undefined {
  const has = (thing: Thing): boolean => things.includes(thing);
  const twice = things.find((thing, index) => things.indexOf(thing) < index);
  const { items, meals } = larderOf(options);
  const known = [...items, ...ALLIES];
  const stranger = things.find((thing) => !known.includes(thing));
  const uncracked = meals.find(({ name, whole }) => whole !== name && has(whole))?.name;
  if (stranger) return `has ${shown(stranger)}, and a monkey can hold only ${listed(known, 'or')}`;
  if (stamina > options.stamina) return `has ${stamina} stamina, and full stamina is ${options.stamina}`;
  if (twice) return `holds ${twice} twice, and a monkey carries one of each`;
  if (uncracked && has(uncracked)) return `holds two ${uncracked}s, and a monkey carries one`;
  if (uncracked && has('rock')) return `holds a whole ${uncracked} and a rock, which would have cracked it`;
  if (has('dungarees') && !options.ruins) return 'holds dungarees, which need the option "ruins"';
  if (has('spider') && !options.spiderMonkey) return 'holds the spider, which needs the option "spiderMonkey"';
  return undefined;
}

/** Throws a `GameError` that names what makes the position impossible. */
export function checkSetup(options: Setting): void {
  const { setup, players } = options;
  if (!setup.length) return;
  within('Option "setup"', () => {
    const { card, monkeys } = readSetup(setup);
    if (card) readCard(card, larderOf(options).letters);
    if (setup.length - monkeys.length > 1) throw new GameError('It has two cards, and only one lies on the table.');
    for (const monkey of monkeys) {
      const again = monkeys.some((other) => other !== monkey && other.seat === monkey.seat);
      const absent = monkey.seat >= players && `is not among the ${players} players`;
      const fault = absent || (again ? 'stands on two squares' : faultOf(monkey, options));
      if (fault) throw new GameError(`${player.write(monkey.seat)} ${fault}.`);
    }
    for (let seat = 0; seat < players; seat++) {
      if (!monkeys.some((monkey) => monkey.seat === seat)) throw new GameError(`${player.write(seat)} needs a square.`);
    }
  });
}
