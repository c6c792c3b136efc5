/** What the site says about each game. It imports no game, so that a page's script can use it too. */
export const SHELF = [
  {
    id: 'jungle',
    tag: 'jungle-board',
    title: 'Poo Fling King',
    short: 'Jungle',
    icon: 'monkey-face',
    seats: { usual: 2, most: 4 },
    quick: true,
    kind: 'Foraging and bluff',
    pitch:
      'Eat your way across the jungle, dodge the boa, then fling everything you have made in five rounds of secret bids.',
  },
  {
    id: 'barrel',
    tag: 'monkey-barrel',
    title: 'Barrel of Monkeys',
    short: 'Barrel',
    icon: 'orangutan',
    seats: { usual: 3, most: 8 },
    quick: false,
    kind: 'Brinkmanship',
    pitch: 'Anyone may fill a barrel, and anyone may seize it once it is full. Be the only one left armed, and say so.',
  },
  {
    id: 'battle',
    tag: 'banana-battle',
    title: 'Battle for Banana',
    short: 'Battle',
    icon: 'gorilla',
    seats: { usual: 2, most: 2 },
    quick: true,
    kind: 'Hex wargame',
    pitch: 'Two gorilla kingdoms, one magical banana. Take the middle, hold it, and send your General to be awakened.',
  },
] as const;

export type Box = (typeof SHELF)[number];
export type GameId = Box['id'];

export function boxOf(id: string): Box {
  const box = SHELF.find((own) => own.id === id);
  if (!box) throw new Error(`There is no game "${id}".`);
  return box;
}

/** For `getStaticPaths`: a page for each game. */
export const eachGame = () => SHELF.map((box) => ({ params: { game: box.id }, props: { box } }));

/** The `players` of a usual table: this first seat, and the rest alike. */
export const seatsOf = ({ seats }: Box, first: string, rest = 'bot'): string =>
  [first, ...Array<string>(seats.usual - 1).fill(rest)].join(', ');
