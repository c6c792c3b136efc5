import { Command, Option } from 'commander';
import { GameError, within } from '../machines/core/errors.js';
import type { Game } from '../machines/core/game.js';
import { readOptions } from '../machines/core/options-text.js';
import { oneLine } from '../machines/core/seats.js';
import { inSlices } from '../machines/core/slices.js';
import { counted, listed, shown } from '../machines/core/text.js';
import { MEASURES } from '../machines/games.generated.js';
import { columnsOf, variantName, verdictOf } from '../machines/lab/columns.js';
import { toCsv } from '../machines/lab/csv.js';
import { measuresFor, type Measures } from '../machines/lab/measures.js';
import { checkCount, numberOf, planOf } from '../machines/lab/plan.js';
import { Player } from '../machines/lab/player.js';
import { simulator, type Findings } from '../machines/lab/simulate.js';
import { declaredFor, readSweep } from '../machines/lab/sweep.js';
import { mergeSections, toTable } from '../machines/lab/table.js';
import { openRecord } from '../machines/record/index.js';
import { chosenGame } from './games.js';
import { progress, trialOf, withTrialFlags, type Trial, type TrialFlags } from './trial.js';

interface Flags extends TrialFlags {
  readonly sweep?: string;
  readonly replay?: string;
  readonly compare?: string | true;
  readonly skill?: true;
  readonly json?: true;
  readonly csv?: true;
}

async function simulationOf(game: Game, flags: Flags): Promise<Trial> {
  const { skill, compare, sweep } = flags;
  const trial = await trialOf(game, flags);
  const { declared } = game.optionRules;
  return {
    ...trial,
    skill,
    compare: typeof compare === 'string' ? within('--compare', () => readOptions(declared, compare)) : compare,
    sweep: sweep === undefined ? undefined : readSweep(declaredFor(declared, trial.options!), sweep),
  };
}

function summary(measures: Measures, simulation: Trial, findings: Findings<string>): string {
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

async function replay(measures: Measures, simulation: Trial, number: string): Promise<string> {
  if (simulation.seed === undefined) throw new GameError(`--replay needs the --seed that game ${shown(number)} had.`);
  const player = new Player(measures, planOf(measures.game, simulation));
  const record = await inSlices(player.record(0, checkCount('replay', numberOf(number), Number.MAX_SAFE_INTEGER)));
  return openRecord(record, { dice: 'manual' }).toText();
}

export const simulate = withTrialFlags(
  new Command('simulate')
    .description('have bots play many games, and print the figures with their 95% intervals')
    .option('--games <count>', 'how many games to play (default: 100)'),
)
  .option('--compare [options]', 'compare with the default options, or with these, on the same seeds')
  .option('--sweep <name=values>', 'try each value of one option: stamina=5..9, rounds=10..50:10 or holdTurns=2,4,8')
  .option('--skill', 'also measure what a better bot gains, which plays every game twice')
  .addOption(new Option('--replay <number>', "print that game's record instead").conflicts(['json', 'csv', 'sweep']))
  .addOption(new Option('--json', 'print JSON, as the simulate function gives it').conflicts('csv'))
  .option('--csv', 'print every figure as CSV')
  .action(async (id: string | undefined, flags: Flags, { args: [, extra] }: Command) => {
    if (extra !== undefined)
      throw new GameError(`${shown(extra)} belongs to no flag. Write a list with commas, as in startingPoo=0,60.`);
    const game = await chosenGame(id, flags);
    const measures = measuresFor(MEASURES, game);
    const simulation = await simulationOf(game, flags);
    if (flags.replay !== undefined) return console.log((await replay(measures, simulation, flags.replay)).trimEnd());
    const findings = await simulator(MEASURES)(game, { ...simulation, onProgress: progress() });
    if (flags.json) console.log(JSON.stringify(findings, undefined, 2));
    else if (flags.csv) process.stdout.write(toCsv(columnsOf(findings).map((column) => ({ game, column }))));
    else console.log(summary(measures, simulation, findings));
  });
