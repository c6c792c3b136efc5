import { Command } from 'commander';
import { drawPosition } from '../components/draw/position.js';
import { loadFrom, openRecord } from '../machines/record/index.js';
import { seatOf, wholeNumber } from '../machines/table/attributes.js';
import { excerpt } from '../machines/table/excerpt.js';
import { gameFlag, gamesOf, type GameFlags } from './games.js';
import { readInput } from './input.js';

export const draw = new Command('draw')
  .description('print a position as an SVG document')
  .argument('<file>', 'a record, a post, a thread or a code; or - for standard input')
  .option('--move <number>', 'the position after so many moves, in place of the last')
  .option('--seat <seat>', 'show this seat’s secrets: a number from 0, or a label such as P2')
  .option('--marks <marks>', 'arrows and rings, as "c4>e4, f5", in place of those in the record’s comment')
  .addOption(gameFlag())
  .action(async (file: string, flags: GameFlags & { move?: string; seat?: string; marks?: string }) => {
    const { record } = loadFrom(await gamesOf(flags), await readInput(file), { dice: 'manual' });
    const match = openRecord(excerpt(record, wholeNumber('move', flags.move, 0, 1e9)), { dice: 'manual' });
    process.stdout.write(drawPosition(match, { seat: seatOf(record, flags.seat), marks: flags.marks }));
  });
