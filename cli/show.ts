import { Command } from 'commander';
import { standing } from '../machines/post/words.js';
import { latestOf, openRecord, readThread } from '../machines/record/index.js';
import { gameFlag, gamesOf, type GameFlags } from './games.js';
import { readInput } from './input.js';

export const show = new Command('show')
  .description('print the position and result of a record, a post, a thread or a code')
  .argument('<file>', 'the file to read, or - for standard input')
  .option('--json', "print the spectator's view as JSON")
  .addOption(gameFlag())
  .action(async (file: string, flags: GameFlags & { json?: boolean }) => {
    const thread = readThread(await gamesOf(flags), await readInput(file));
    const latest = latestOf(thread);
    const match = openRecord(latest.record, { dice: 'manual' }, latest.placeOf);
    for (const { record, where } of thread.games.filter((other) => other !== latest))
      console.error(`${where()}: another game, of ${record.game.title}, is not shown.`);
    const { game, names, steps } = match;
    const view = match.view();
    if (flags.json) console.log(JSON.stringify(view, undefined, 2));
    else
      console.log(
        [`${game.title}, move ${steps.length}`, game.diagram(view, names), standing(match)]
          .filter(Boolean)
          .join('\n\n'),
      );
  });
