import { Command, Option } from 'commander';
import { GameError, within } from '../machines/core/errors.js';
import type { Game } from '../machines/core/game.js';
import type { GameRecord } from '../machines/core/record.js';
import { oneLine } from '../machines/core/seats.js';
import { atOnce } from '../machines/core/slices.js';
import { counted } from '../machines/core/text.js';
import { MEASURES } from '../machines/games.generated.js';
import { catalogueOf } from '../machines/lab/catalogue.js';
import { peopleColumn, variantName } from '../machines/lab/columns.js';
import { toCsv } from '../machines/lab/csv.js';
import { measuresFor, type Measures } from '../machines/lab/measures.js';
import { playtestsOf, readPlaytests, type Playtest } from '../machines/lab/playtests.js';
import { toTable } from '../machines/lab/table.js';
import { writeCode } from '../machines/record/index.js';
import { gameFlag, gamesOf, type GameFlags } from './games.js';
import { readInput } from './input.js';

/** A game that is in two files counts once. */
async function recordsIn(games: readonly Game[], files: readonly string[]): Promise<GameRecord[]> {
  const found = new Map<string, GameRecord>();
  for (const file of files) {
    const text = await readInput(file);
    const place = file === '-' ? 'Standard input' : file;
    const { records, faults } = within(place, () => atOnce(readPlaytests(games, text)));
    if (!records.length && !faults.length && files.length > 1) faults.push('It holds no record or code.');
    for (const fault of faults) console.error(oneLine(`warning: ${place}: ${fault}`));
    for (const record of records) found.set(writeCode({ ...record, comments: [] }), record);
  }
  return [...found.values()];
}

function summary({ figures, records }: Playtest): string {
  const measures = measuresFor(MEASURES, records[0]!.game);
  const { sections } = catalogueOf(measures, records[0]!.options);
  const heading = `${measures.game.title}, ${variantName(measures.game, figures.options)}`;
  return `${heading}\n${counted(figures.games, 'finished game')}\n\n${toTable(sections, [peopleColumn(figures)])}`;
}

export const report = new Command('report')
  .description('print the figures of simulate for the finished games in some records or threads, by variant')
  .argument('<files...>', 'the files to read, or - for standard input')
  .addOption(new Option('--json', 'print JSON: a list with the figures of each variant').conflicts('csv'))
  .option('--csv', 'print every figure as CSV')
  .addOption(gameFlag())
  .action(async (files: string[], { json, csv, game }: GameFlags & { json?: true; csv?: true }) => {
    const games = await gamesOf({ game });
    const measuresOf = (id: string): Measures =>
      measuresFor(
        MEASURES,
        games.find((own) => own.id === id)!,
      );
    const { playtests, unfinished } = atOnce(playtestsOf(measuresOf, await recordsIn(games, files)));
    const leftOut = `${counted(unfinished, 'game')} ${unfinished === 1 ? 'is' : 'are'} not over`;
    if (!playtests.length) {
      const cause = unfinished ? leftOut : 'there is no record or code that can be read';
      throw new GameError(`No finished game was found: ${cause}.`);
    }
    if (unfinished) console.error(`warning: ${leftOut}, and left out.`);
    const all = playtests.map(({ figures }) => figures);
    const runs = all.map((figures) => ({ game: measuresOf(figures.game).game, column: peopleColumn(figures) }));
    if (json) console.log(JSON.stringify(all, undefined, 2));
    else if (csv) process.stdout.write(toCsv(runs));
    else console.log(playtests.map(summary).join('\n\n\n'));
  });
