/** How the designer wants a variant measured, as typed into the form. */
import type { Level } from '../../machines/core/bots.js';
import type { Game } from '../../machines/core/game.js';
import { MAX_MOVES } from '../../machines/core/playout.js';
import { resolveOptions } from '../../machines/core/resolve-options.js';
import { settingsOf } from '../../machines/lab/columns.js';
import { numberOf, type Simulation } from '../../machines/lab/plan.js';
import { declaredFor, readSweep } from '../../machines/lab/sweep.js';
import { variantCode } from '../../machines/lab/variant.js';
import { TAGS } from '../table/tags.generated.js';
import type { Run } from './run.js';
import type { Trial } from '../storage/drafts.js';

export type { Trial };

export const FIRST_TRIAL: Trial = {
  games: '200',
  bots: ['normal'],
  seed: '1',
  maxMoves: String(MAX_MOVES),
  skill: true,
  against: 'default',
  swept: '',
  values: '',
};

export const botsOf = ({ bots }: Trial, seats: number): Level[] =>
  Array.from({ length: seats }, (_, seat) => (bots[seat] ?? bots.at(-1)) as Level);

/** A baseline has the variant's number of players, so that alone is nothing to compare. */
export const differs = (options: object): boolean => Object.keys(options).some((name) => name !== 'players');

/** Throws a `GameError` at a sweep that cannot be read. */
export function simulationOf(game: Game, options: object, trial: Trial): Simulation {
  const { against, swept, values } = trial;
  return {
    options,
    games: numberOf(trial.games),
    bots: botsOf(trial, game.seats(resolveOptions(game.optionRules, options))),
    seed: trial.seed.trim() || undefined,
    maxMoves: numberOf(trial.maxMoves),
    skill: trial.skill,
    compare: against === 'default' && differs(options),
    sweep:
      against === 'sweep'
        ? readSweep(declaredFor(game.optionRules.declared, options), `${swept}=${values}`)
        : undefined,
  };
}

const quoted = (word: string): string => (/^[\w.,=:+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that gives a run's figures again. */
export function commandOf({ player: { plan, measures }, findings, simulation }: Run): string {
  const { options, bots } = plan.arms[0]!;
  const settings = settingsOf(measures.game, options);
  const long = settings.join().length > 120;
  const words = [
    ['monkey-games', 'simulate', plan.game, '--games', findings?.games ?? plan.games],
    TAGS.has(plan.game) ? [] : ['--game', 'dist/game.js'],
    ['--bots', bots.join(), `--seed=${plan.seed}`],
    long ? ['--options', '-'] : settings.flatMap((setting) => ['--option', setting]),
    plan.maxMoves === MAX_MOVES ? [] : ['--max-moves', plan.maxMoves],
    plan.skill ? ['--skill'] : [],
    simulation.compare ? ['--compare'] : [],
    plan.sweep ? ['--sweep', `${plan.sweep.option}=${plan.sweep.values.join()}`] : [],
  ];
  const command = words.flat().map(String).map(quoted).join(' ');
  return long ? `echo ${variantCode(measures.game, options)} | ${command}` : command;
}
