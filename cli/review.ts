import { Command } from 'commander';
import type { Match } from '../machines/core/match.js';
import { loadMatch, review as reviewMatch, type Review } from '../machines/index.js';
import { standing } from '../machines/post/words.js';
import { percent } from '../machines/review/odds.js';
import { gameFlag, gamesOf, type GameFlags } from './games.js';
import { readInput } from './input.js';

const MOST_MOMENTS = 5;
/** The chances are printed at the start, and after each such part of the game. */
const PARTS = 10;

const signed = (chance: number): string => `${percent(chance) > 0 ? '+' : ''}${percent(chance)}%`;

function asText(match: Match, { chances, moments, luck, skill }: Review): string {
  const { game, names } = match;
  const last = chances.length - 1;
  const row = (title: string, cells: readonly string[]): string =>
    title.padEnd(12) + cells.map((cell, seat) => cell.padStart(Math.max(5, names[seat]!.length) + 2)).join('');
  const stops = new Set(Array.from({ length: PARTS + 1 }, (_, part) => Math.round((part * last) / PARTS)));
  const table = [
    row('Chances', names),
    ...[...stops].map((at) =>
      row(
        at ? `Move ${at}` : 'Start',
        chances[at]!.map((chance) => `${percent(chance)}%`),
      ),
    ),
    row('Luck', luck.map(signed)),
    row('Skill', skill.map(signed)),
  ];
  const worst = moments
    .slice(0, MOST_MOMENTS)
    .map(
      ({ index, seat, played, better, loss, reason }) =>
        `Move ${index + 1}: ${names[seat]} played "${played}" (${signed(-loss)}). Better was "${better}".\n  ${reason}`,
    );
  const heading = `${game.title}, move ${last}\n${standing(match)}`;
  return [heading, table.join('\n'), worst.join('\n') || 'The coach found no mistake.'].join('\n\n');
}

export const review = new Command('review')
  .description("print each side's chances over a game, and its worst moves")
  .argument('<file>', 'the file to read, or - for standard input')
  .option('--seed <seed>', 'fixes whatever the coach samples')
  .option('--json', 'print the whole review as JSON')
  .addOption(gameFlag())
  .action(async (file: string, { seed, json, game }: GameFlags & { seed?: string; json?: boolean }) => {
    const match = loadMatch(await readInput(file), { dice: 'manual', games: await gamesOf({ game }) });
    const found = await reviewMatch(match, { seed });
    console.log(json ? JSON.stringify(found) : asText(match, found));
  });
