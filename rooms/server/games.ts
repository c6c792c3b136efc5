/** The games that this process or thread serves: ours, and those that its keeper gives in files. */
import { pathToFileURL } from 'node:url';
import { barrel, battle, createMatch, jungle, loadMatch, type Game, type Match } from 'monkey-games';
import { OUR_BOXES, type Box } from '../shared/games.js';
import { COMPLAINTS } from '../shared/words.js';

export interface Served extends Box {
  readonly game: Game;
}

/** As many as the kit's board draws. */
const MOST_SEATS = 8;

export const SERVED = new Map<string, Served>(
  ([jungle, barrel, battle] as object[] as Game[]).map((game) => [
    game.id,
    { game, ...OUR_BOXES[game.id as keyof typeof OUR_BOXES] },
  ]),
);

const isGame = (value: unknown): value is Game => !!(value as Game | undefined)?.machine && 'parse' in (value as Game);

/** Serves the one game that a module exports, and gives its id. */
export async function addGame(file: string): Promise<string> {
  const [game, another] = new Set(Object.values(await import(pathToFileURL(file).href)).filter(isGame));
  if (!game || another) throw new Error(COMPLAINTS.notOneGame(file));
  const { id, title, players, presets } = game;
  if (SERVED.has(id)) throw new Error(COMPLAINTS.idTaken(id));
  const most = Math.min(players.max, MOST_SEATS);
  const usual = createMatch(game).names.length;
  SERVED.set(id, {
    game,
    title,
    usual,
    most,
    least: players.min,
    tag: `${id}-game`,
    quick: 'quick' in presets,
    switches: [],
  });
  return id;
}

/** Opens a record of any of them. The server rolls the dice itself. */
export const openRecord = (text: string): Match =>
  loadMatch(text, { dice: 'manual', games: [...SERVED.values()].map(({ game }) => game) });
