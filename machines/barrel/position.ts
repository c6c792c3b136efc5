import type { Options } from './options.js';

export interface Holdings {
  ergs: number;
  /** Loose monkeys: those outside barrels. */
  monkeys: number;
  gunpowder: number;
}

export interface Player extends Holdings {
  /** A seat is absent only at the desk, until it joins. */
  status: 'absent' | 'to-post' | 'posted';
}

export interface Barrel {
  readonly id: number;
  owner: number;
  monkeys: number;
}

export const NOBODY = -1;

export interface Position {
  readonly options: Options;
  week: number;
  readonly players: Player[];
  /** The barrels that stand, by rising number. */
  barrels: Barrel[];
  /** How many barrels have ever been made: a number is never used again. */
  made: number;
  /** The monkeys in all barrels together, so that a claim need not look into each. */
  barrelled: number;
  /** The player whom chance has drawn to post. */
  poster: number;
  /** Who has won by Flying Feces. The cleanup leaves no other trace of it. */
  winner: number;
}

export function start(options: Options): Position {
  const players: Player[] = [];
  while (players.length < options.players) {
    const status = options.desk ? 'absent' : 'to-post';
    players.push({
      ergs: options.desk || options.ergsExpire ? 0 : options.startingErgs,
      monkeys: 0,
      gunpowder: 0,
      status,
    });
  }
  return { options, week: 0, players, barrels: [], made: 0, barrelled: 0, poster: NOBODY, winner: NOBODY };
}

/** Spelled out: a spread gives its copy another hidden class, and rules that meet several run slower. */
export const copy = ({ options, week, players, barrels, made, barrelled, poster, winner }: Position): Position => ({
  options,
  week,
  players: players.map(({ ergs, monkeys, gunpowder, status }) => ({ ergs, monkeys, gunpowder, status })),
  barrels: barrels.map(({ id, owner, monkeys }) => ({ id, owner, monkeys })),
  made,
  barrelled,
  poster,
  winner,
});

/** Finds a barrel by halving, since a mailing list may make tens of thousands. */
export function placeOf({ barrels }: Position, id: number): number {
  let low = 0;
  let high = barrels.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = barrels[middle]!.id;
    if (found === id) return middle;
    if (found < id) low = middle + 1;
    else high = middle - 1;
  }
  return barrels.length;
}

export const barrelOf = (position: Position, id: number): Barrel | undefined => position.barrels[placeOf(position, id)];

/** The seats of the players who pass a test, ascending. */
export function seatsWhere<Each>(players: readonly Each[], test: (player: Each) => boolean): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < players.length; seat++) if (test(players[seat]!)) seats.push(seat);
  return seats;
}

/** Ruling: the rent is never more than the barrel held. */
export const rentOf = ({ rent, capacity }: Options): number => Math.min(rent, capacity);
