import type { Game } from '../core/game.js';
import { settingsOf, type Column } from './columns.js';

type Cell = string | number | boolean | null | undefined;

const HEADER =
  'game,run,options,players,seed,id,figure,unit,value,low,high,games,change,change_low,change_high,p,beyond_noise';

/** A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe comes first. */
function writeCell(cell: Cell): string {
  if (typeof cell === 'number') return String(Number(cell.toFixed(6)));
  if (typeof cell !== 'string') return String(cell ?? '');
  // Where the list separator is a semicolon, what follows one starts a cell too.
  const text = cell.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row for each figure of each run. Shares run from 0 to 1. */
export function toCsv(runs: readonly { readonly game: Game; readonly column: Column }[]): string {
  const rows = runs.flatMap(({ game, column: { name, players, seed, figures, changes } }) => {
    const settings = settingsOf(game, figures.options).join(', ');
    return figures.estimates.map(({ id, label, unit, value, low, high, games }, index): Cell[] => {
      const change = changes?.find((own) => own.id === id);
      // A painted deck is too long to repeat on every row.
      const options = index && settings.length > 200 ? 'as above' : settings;
      return [
        ...[game.id, name, options, players, seed, id, label, unit, value, low, high, games],
        ...[change?.value, change?.low, change?.high, change?.p, change?.beyondNoise],
      ];
    });
  });
  return [HEADER, ...rows.map((row) => row.map(writeCell).join(',')), ''].join('\r\n');
}
