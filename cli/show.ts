import { Command } from 'commander';
import { GAMES } from '../machines/games.js';
import { standing } from '../machines/post/words.js';
import { loadFrom } from '../machines/record/index.js';
import { readInput } from './input.js';

export const show = new Command('show')
  .description('print the position and result of a record, a post, a thread or a code')
  .argument('<file>', 'the file to read, or - for standard input')
  .option('--json', "print the spectator's view as JSON")
  .action(async (file: string, { json }: { json?: boolean }) => {
    const match = loadFrom(GAMES, await readInput(file), { dice: 'manual' });
    const { game, names, steps } = match;
    const view = match.view();
    if (json) console.log(JSON.stringify(view, undefined, 2));
    else console.log([`${game.title}, move ${steps.length}`, game.diagram(view, names), standing(match)].join('\n\n'));
  });
