/** A game that begins in the middle of a week: the option `setup`. */
import { GameError, within } from '../core/errors.js';
import { player } from '../core/terms.js';
import { counted, shown, tidy } from '../core/text.js';

/** What is left out is as in any first week. */
export interface Standing {
  readonly seat: number;
  readonly ergs?: number;
  readonly monkeys?: number;
  readonly gunpowder?: number;
  readonly status?: 'posting' | 'posted';
}

export interface Setup {
  readonly week?: number;
  /** Numbered from 1. */
  readonly barrels: readonly { readonly owner: number; readonly monkeys: number }[];
  readonly players: readonly Standing[];
}

/** The options that a setup depends on. */
interface Setting {
  readonly setup: readonly string[];
  readonly players: number;
  readonly capacity: number;
  readonly posting: string;
  readonly desk: boolean;
}

const WEEK = /^week ([1-9]\d{0,3})$/;
const BARREL = /^barrel (p[1-9]\d{0,2}) (\d{1,4})$/;
const PLAYER = /^(p[1-9]\d{0,2})((?: \d{1,4} (?:ergs?|monkeys?|gunpowder))*)(?: (posting|posted))?$/;
const HOLDINGS = ['ergs', 'monkeys', 'gunpowder'] as const;

const matches = (entries: readonly string[], pattern: RegExp): string[][] =>
  entries.flatMap((entry) => [pattern.exec(entry.toLowerCase()) ?? []]).filter(({ length }) => length);

function readStanding([text, label, amounts, status]: string[]): Standing {
  const held = [...amounts!.matchAll(/(\d+) (\w)/g)].map(([, count, initial]) => [
    HOLDINGS.find((name) => name[0] === initial),
    Number(count),
  ]);
  const holdings = Object.fromEntries(held) as Pick<Standing, (typeof HOLDINGS)[number]>;
  if (Object.keys(holdings).length < held.length) throw new GameError(`${shown(text)} counts the same thing twice.`);
  return { seat: player.read(label!)!, ...holdings, status: status as Standing['status'] };
}

export const readSetup = (entries: readonly string[]): Setup => ({
  week: matches(entries, WEEK).map(([, week]) => Number(week))[0],
  barrels: matches(entries, BARREL).map(([, owner, monkeys]) => ({
    owner: player.read(owner!)!,
    monkeys: Number(monkeys),
  })),
  players: matches(entries, PLAYER).map(readStanding),
});

function writeStanding(standing: Standing): string {
  const held = HOLDINGS.flatMap((name) => (standing[name] === undefined ? [] : `${standing[name]} ${name}`));
  return [player.write(standing.seat), held, standing.status ?? []].flat().join(' ');
}

export const writeSetup = ({ week, barrels, players }: Setup): string[] => [
  ...(week ? [`week ${week}`] : []),
  ...barrels.map(({ owner, monkeys }) => `barrel ${player.write(owner)} ${monkeys}`),
  ...players.map(writeStanding),
];

/** Checks one entry of a setup, and gives its canonical spelling. */
export function readEntry(text: string): string {
  const [entry] = writeSetup(readSetup([tidy(text).trim().replace(/\s+/g, ' ')]));
  if (entry) return entry;
  throw new GameError(
    `${shown(text)} must be like "week 5", "barrel P2 7" or "P1 4 ergs 3 monkeys 2 gunpowder posting".`,
  );
}

/** Why no game could have come to this position. */
function faultOf({ setup, players: seats, capacity, posting, desk }: Setting): string | undefined {
  const { barrels, players } = readSetup(setup);
  const named = players.map(({ seat }) => seat);
  const absent = [...named, ...barrels.map(({ owner }) => owner)].find((seat) => seat >= seats);
  const twice = named.find((seat, index) => named.indexOf(seat) < index);
  const overfull = barrels.findIndex(({ monkeys }) => monkeys > capacity);
  const having = (wanted: Standing['status']): number => players.filter(({ status }) => status === wanted).length;
  if (desk) return 'The desk begins with nobody, so it takes no setup';
  if (matches(setup, WEEK).length > 1) return 'It names two weeks';
  if (absent !== undefined) return `${player.write(absent)} is not among the ${seats} players`;
  if (twice !== undefined) return `${player.write(twice)} has two entries`;
  if (overfull >= 0)
    return `Barrel ${overfull + 1} has ${counted(barrels[overfull]!.monkeys, 'monkey')}, and a full one holds ${capacity}`;
  if (posting === 'drawn' && having('posting') > 1) return 'Two players are posting, and only one is drawn at a time';
  return having('posted') === seats ? 'Everyone has posted, so the week would be over' : undefined;
}

/** Throws a `GameError` that names what makes the position impossible. */
export function checkSetup(options: Setting): void {
  within('Option "setup"', () => {
    const fault = options.setup.length && faultOf(options);
    if (fault) throw new GameError(`${fault}.`);
  });
}
