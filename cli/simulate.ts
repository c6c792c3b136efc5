import { Command, Option } from 'commander';
import type { Level } from '../machines/core/bots.js';
import { GameError, within } from '../machines/core/errors.js';
import type { Game } from '../machines/core/game.js';
import { LIMITS } from '../machines/core/limits.js';
import { readOptions } from '../machines/core/options-text.js';
import { merged, resolveOptions } from '../machines/core/resolve-options.js';
import { oneLine } from '../machines/core/seats.js';
import { atOnce } from '../machines/core/slices.js';
import { counted, listed, shown } from '../machines/core/text.js';
import { columnsOf, variantName, verdictOf } from '../machines/lab/columns.js';
import { toCsv } from '../machines/lab/csv.js';
import type { Measures } from '../machines/lab/measures.js';
import { checkCount, numberOf, planOf, type Simulation } from '../machines/lab/plan.js';
import { Player } from '../machines/lab/player.js';
import { simulator, type Findings } from '../machines/lab/simulate.js';
import { readSweep } from '../machines/lab/sweep.js';
import { mergeSections, toTable } from '../machines/lab/table.js';
import { readVariant } from '../machines/lab/variant.js';
import { MEASURES, measuresOf } from '../machines/measures.js';
import { openRecord } from '../machines/record/index.js';
import { readInput } from './input.js';

type Texts = 'games' | 'bots' | 'options' | 'preset' | 'seed' | 'maxMoves' | 'cores' | 'sweep' | 'replay';

interface Flags extends Partial<Record<Texts, string>> {
  readonly option?: string[];
  readonly compare?: string | true;
  readonly skill?: true;
  readonly json?: true;
  readonly csv?: true;
}

async function optionsOf(game: Game, { options: file, option = [] }: Flags): Promise<object> {
  const text = file === undefined ? '' : await readInput(file, LIMITS.optionsText);
  const filed = within(file === '-' ? 'Standard input' : `${file}`, () => readVariant(game, text));
  const isJson = (setting: string): boolean => setting.trimStart().startsWith('{');
  const settings = [...option.filter(isJson), option.filter((setting) => !isJson(setting)).join(',')];
  return settings.map((setting) => readOptions(game.optionRules.declared, setting)).reduce(merged, filed) as object;
}

async function simulationOf(game: Game, flags: Flags): Promise<Simulation> {
  const { preset, seed, skill, compare, sweep } = flags;
  const { declared } = game.optionRules;
  const options = await optionsOf(game, flags);
  let bots = flags.bots
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean) as Level[] | undefined;
  if (bots?.length === 1)
    bots = Array<Level>(game.seats(resolveOptions(game.optionRules, options, preset))).fill(bots[0]!);
  return {
    ...{ options, bots, preset, seed, skill },
    games: numberOf(flags.games),
    maxMoves: numberOf(flags.maxMoves),
    cores: numberOf(flags.cores),
    compare: typeof compare === 'string' ? within('--compare', () => readOptions(declared, compare)) : compare,
    sweep: sweep === undefined ? undefined : readSweep(declared, sweep),
  };
}

/** A terminal gets one line that is rewritten; a log gets a line for each tenth, a second apart at least. */
function progress(): Simulation['onProgress'] {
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

function summary(measures: Measures, simulation: Simulation, findings: Findings): string {
  const { game } = measures;
  const { games, bots, seed, unfinished, notable } = findings;
  const { contests, plan } = new Player(measures, planOf(game, simulation));
  const worthALook = Object.entries(notable).map(([title, number]) => `${number} (${title})`);
  return [
    `${game.title}, ${variantName(game, findings.options)}\n` +
      `${counted(games, 'game')} between ${listed(bots)} bots, seed ${oneLine(seed)}`,
    toTable(mergeSections(contests.map(({ catalogue }) => catalogue.sections)), columnsOf(findings)),
    unfinished && `${counted(unfinished, 'game')} did not end within ${plan.maxMoves} moves, or had nobody to move.`,
    verdictOf(findings) ?? `For a game's record, add --seed and --replay with its number: ${worthALook.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function replay(measures: Measures, simulation: Simulation, number: string): string {
  if (simulation.seed === undefined) throw new GameError(`--replay needs the --seed that game ${shown(number)} had.`);
  const player = new Player(measures, planOf(measures.game, simulation));
  const record = atOnce(player.record(0, checkCount('replay', numberOf(number), Number.MAX_SAFE_INTEGER)));
  return openRecord(record, { dice: 'manual' }).toText();
}

export const simulate = new Command('simulate')
  .description('have bots play many games, and print the figures with their 95% intervals')
  .argument(
    '<game>',
    listed(
      MEASURES.map(({ game }) => game.id),
      'or',
    ),
  )
  .option('--games <count>', 'how many games to play (default: 100)')
  .option('--bots <levels>', 'random, easy, normal or hard: one for each seat, or one for all (default: normal)')
  .option('--option <name=value>', 'set an option; may be repeated', (setting, all: string[] = []) => [...all, setting])
  .option(
    '--options <file>',
    "read options from a file (- for standard input): JSON, the short form or a variant's code",
  )
  .option('--preset <name>', 'start from a preset')
  .option('--seed <seed>', 'fix every figure (default: a new one, which is printed)')
  .option('--compare [options]', 'compare with the default options, or with these, on the same seeds')
  .option('--sweep <name=values>', 'try each value of one option: stamina=5..9, rounds=10..50:10 or holdTurns=2,4,8')
  .option('--skill', 'also measure what a better bot gains, which plays every game twice')
  .option('--max-moves <count>', 'stop a game as unfinished after so many moves (default: 100000)')
  .option('--cores <count>', 'how many threads to use (default: one for each core)')
  .addOption(new Option('--replay <number>', "print that game's record instead").conflicts(['json', 'csv', 'sweep']))
  .addOption(new Option('--json', 'print JSON, as the simulate function gives it').conflicts('csv'))
  .option('--csv', 'print every figure as CSV')
  .action(async (id: string, flags: Flags, { args: [, extra] }: Command) => {
    if (extra !== undefined)
      throw new GameError(`${shown(extra)} belongs to no flag. Write a list with commas, as in startingPoo=0,60.`);
    const measures = measuresOf(id);
    const { game } = measures;
    const simulation = await simulationOf(game, flags);
    if (flags.replay !== undefined) return console.log(replay(measures, simulation, flags.replay).trimEnd());
    const findings = await simulator(MEASURES)(game, { ...simulation, onProgress: progress() });
    if (flags.json) console.log(JSON.stringify(findings, undefined, 2));
    else if (flags.csv) process.stdout.write(toCsv(columnsOf(findings).map((column) => ({ game, column }))));
    else console.log(summary(measures, simulation, findings));
  });
