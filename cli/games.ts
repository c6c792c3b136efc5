/** The games and bots that a command is given in files. */
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Option } from 'commander';
import { LEVELS, type Level } from '../machines/core/bots.js';
import { GameError } from '../machines/core/errors.js';
import type { Game } from '../machines/core/game.js';
import type { OwnBot } from '../machines/core/own-bot.js';
import { listed, shown } from '../machines/core/text.js';
import { GAMES } from '../machines/games.generated.js';

export interface GameFlags {
  readonly game?: readonly string[];
}

export const collect = (value: string, all: string[] = []): string[] => [...all, value];

export const gameFlag = (): Option =>
  new Option('--game <file>', 'a module that exports a game of your own; may be repeated').argParser(collect);

async function exportsOf(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new GameError(`Cannot read ${file}: there is no such file.`);
  return import(/* @vite-ignore */ pathToFileURL(file).href).catch((error: Error) => {
    throw new GameError(`Cannot load ${file}: ${error.message}`);
  });
}

/** The games in the files, and then ours. */
export async function gamesOf({ game: files = [] }: GameFlags): Promise<Game[]> {
  const games: Game[] = [];
  for (const file of files) {
    const own = Object.values(await exportsOf(file)).filter((value) => (value as Game | undefined)?.optionRules);
    if (!own.length) throw new GameError(`${file} exports no game that defineGame has made.`);
    games.push(...(own as Game[]));
  }
  return [...new Set([...games, ...GAMES])];
}

/** By its id, in any letter case; or with none, the one game in the files. */
export async function chosenGame(id: string | undefined, flags: GameFlags): Promise<Game> {
  const games = await gamesOf(flags);
  const [found, another] = games.filter((game) =>
    id === undefined ? !GAMES.includes(game) : game.id === id.trim().toLowerCase(),
  );
  if (found && (id !== undefined || !another)) return found;
  const ids = listed(
    games.map((game) => game.id),
    'or',
  );
  throw new GameError(id === undefined ? `Name the game: ${ids}.` : `The game must be ${ids}, not ${shown(id)}.`);
}

/** A level, or a module: `greedy.js` for its default export, or `bots.js#greedy` for another. */
export async function botOf(word: string): Promise<Level | OwnBot> {
  const [, file, name = 'default'] = /^(.+\.[cm]?[jt]s)(?:#(.+))?$/i.exec(word) ?? [];
  if (!file) return (LEVELS.find((level) => level === word.toLowerCase()) ?? word) as Level;
  const bot = (await exportsOf(file))[name] as OwnBot;
  if (typeof bot !== 'function') throw new GameError(`${file} exports no function as ${shown(name)}.`);
  const displayName =
    bot.displayName ?? (name === 'default' && /^(default)?$/.test(bot.name) ? parse(file).name : bot.name || name);
  return Object.assign<OwnBot, object>((question) => bot(question), { displayName, timeout: bot.timeout });
}
