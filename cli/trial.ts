/** What `simulate` and `tune` share: the flags that say which games the bots play, and the line of progress. */
import type { Command } from 'commander';
import type { Level } from '../machines/core/bots.js';
import { within } from '../machines/core/errors.js';
import type { Game, GameTypes } from '../machines/core/game.js';
import { LIMITS } from '../machines/core/limits.js';
import type { OwnBot } from '../machines/core/own-bot.js';
import { readOptions } from '../machines/core/options-text.js';
import { merged, resolveOptions } from '../machines/core/resolve-options.js';
import { counted, listed } from '../machines/core/text.js';
import { GAMES } from '../machines/games.generated.js';
import { numberOf, type Simulation } from '../machines/lab/plan.js';
import { readVariant } from '../machines/lab/variant.js';
import { botOf, collect, gameFlag, type GameFlags } from './games.js';
import { readInput } from './input.js';

export interface TrialFlags
  extends GameFlags, Partial<Record<'games' | 'bots' | 'options' | 'preset' | 'seed' | 'maxMoves' | 'cores', string>> {
  readonly option?: string[];
}

export type Trial = Simulation<GameTypes, Level | OwnBot>;

export const withTrialFlags = (command: Command): Command =>
  command
    .argument(
      '[game]',
      `${listed(
        GAMES.map(({ id }) => id),
        'or',
      )}; by default, the one in --game`,
    )
    .addOption(gameFlag())
    .option(
      '--bots <levels>',
      'random, easy, normal, hard, or a module with a bot of your own: one for each seat, or one for all (default: normal)',
    )
    .option('--option <name=value>', 'set an option; may be repeated', collect)
    .option(
      '--options <file>',
      "read options from a file (- for standard input): JSON, the short form or a variant's code",
    )
    .option('--preset <name>', 'start from a preset')
    .option('--seed <seed>', 'fix every figure (default: a new one, which is printed)')
    .option('--max-moves <count>', 'stop a game as unfinished after so many moves (default: 100000)')
    .option('--cores <count>', 'how many threads to use (default: one for each core)');

async function optionsOf(game: Game, { options: file, option = [] }: TrialFlags): Promise<object> {
  const text = file === undefined ? '' : await readInput(file, LIMITS.optionsText);
  const filed = within(file === '-' ? 'Standard input' : `${file}`, () => readVariant(game, text));
  const isJson = (setting: string): boolean => setting.trimStart().startsWith('{');
  const settings = [...option.filter(isJson), option.filter((setting) => !isJson(setting)).join(',')];
  return settings.map((setting) => readOptions(game.optionRules.declared, setting)).reduce(merged, filed) as object;
}

export async function trialOf(
  game: Game,
  flags: TrialFlags,
): Promise<Pick<Trial, 'options' | 'bots' | 'preset' | 'seed' | 'games' | 'maxMoves' | 'cores'>> {
  const { preset, seed } = flags;
  const options = await optionsOf(game, flags);
  let bots =
    flags.bots === undefined
      ? undefined
      : await Promise.all(
          flags.bots
            .split(/[\s,]+/)
            .filter(Boolean)
            .map(botOf),
        );
  if (bots?.length === 1)
    bots = Array<Level | OwnBot>(game.seats(resolveOptions(game.optionRules, options, preset))).fill(bots[0]!);
  return {
    options,
    bots,
    preset,
    seed,
    games: numberOf(flags.games),
    maxMoves: numberOf(flags.maxMoves),
    cores: numberOf(flags.cores),
  };
}

/** A terminal gets one line that is rewritten; a log gets a line for each tenth, a second apart at least. */
export function progress(): Simulation['onProgress'] {
  const { stderr } = process;
  let last = performance.now();
  let tenths = 0;
  return ({ done, total }) => {
    const waited = performance.now() - last;
    const due = stderr.isTTY ? waited > 100 : waited > 1000 && Math.floor((10 * done) / total) > tenths;
    if (!due && done < total) return;
    last = performance.now();
    tenths = Math.floor((10 * done) / total);
    const line = `${done} of ${counted(total, 'game')}`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${done < total ? line : ''}` : `${line}\n`);
  };
}
