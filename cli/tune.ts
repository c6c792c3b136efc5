import { Command } from 'commander';
import { GameError } from '../machines/core/errors.js';
import { oneLine } from '../machines/core/seats.js';
import { counted, shown, tidy } from '../machines/core/text.js';
import { MEASURES } from '../machines/games.generated.js';
import { figureInWords, settingInWords, type Tuned } from '../machines/lab/tuning/report.js';
import { tuner } from '../machines/lab/tuning/tune.js';
import { chosenGame, collect } from './games.js';
import { progress, trialOf, withTrialFlags, type TrialFlags } from './trial.js';

interface Flags extends TrialFlags {
  readonly vary: string[];
  readonly toward: string[];
  readonly json?: true;
}

/** Parts `length<15` into its name and the rest. */
function named(flag: string, texts: readonly string[]): Record<string, string> {
  const pairs = texts.map((text) =>
    /^([^=<>]*)=?(.*)$/s
      .exec(tidy(text))!
      .slice(1)
      .map((part) => part.trim()),
  );
  const twice = pairs.find(([name], index) => pairs.findIndex(([other]) => other === name) < index);
  if (twice) throw new GameError(`${flag} names ${shown(twice[0])} twice. Give a range as 10..20.`);
  return Object.fromEntries(pairs);
}

function summary({ verdict, best, games, settings, seed }: Tuned): string {
  const rows = best.flatMap(({ setting, estimates }) => [
    settingInWords(setting),
    ...estimates.map(
      (estimate) => `  ${estimate.label}: ${figureInWords(estimate)}, ${estimate.met ? 'met' : 'missed'}`,
    ),
  ]);
  const effort = `${counted(games, 'game')} for ${counted(settings, 'setting')}, seed ${oneLine(seed)}. In brackets: the 95% interval.`;
  return [verdict, rows.join('\n'), effort].join('\n\n');
}

export const tune = withTrialFlags(
  new Command('tune')
    .description('search ranges of options for target figures, and confirm the best three on fresh seeds')
    .requiredOption('--vary <name=range>', 'an option and its values, as stamina=5..9; up to five times', collect)
    .requiredOption(
      '--toward <target>',
      'a figure’s id and its target, as wins.0=50%, "length<15" or wins.first=45..55%; may be repeated',
      collect,
    )
    .option('--games <count>', 'how many games to play in all (default: 2000)'),
)
  .option('--json', 'print JSON, as the tune function gives it')
  .action(async (id: string | undefined, flags: Flags) => {
    const game = await chosenGame(id, flags);
    const aims = { vary: named('--vary', flags.vary), toward: named('--toward', flags.toward) };
    const tuned = await tuner(MEASURES)(game, { ...(await trialOf(game, flags)), ...aims, onProgress: progress() });
    console.log(flags.json ? JSON.stringify(tuned, undefined, 2) : summary(tuned));
  });
