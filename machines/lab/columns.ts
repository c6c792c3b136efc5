/** Findings laid out side by side, as the page's tables, the command line and CSV all show them. */
import type { Game } from '../core/game.js';
import { writeOptions } from '../core/options-text.js';
import { resolveOptions } from '../core/resolve-options.js';
import type { Change } from './pairing.js';
import type { Findings, VariantFigures } from './study.js';

export interface Column {
  /** Short: `Variant`, `stamina=5`, `People`. */
  readonly name: string;
  /** Who played: the bots' levels, or `people`. */
  readonly players: string;
  readonly seed?: string;
  readonly figures: VariantFigures;
  readonly changes?: readonly Change[];
  /** Which of its plan's arms it is, if bots played it. */
  readonly arm?: number;
}

/** The options that differ from the defaults, in the short form. */
export const settingsOf = (game: Game, options: object): string[] =>
  writeOptions(game.optionRules.declared, resolveOptions(game.optionRules, options));

/** A variant in a few words: a painted deck or map is named, not spelled out. */
export function variantName(game: Game, options: object): string {
  const settings = settingsOf(game, options);
  const names = settings.map((setting) => setting.split('=')[0]!);
  const brief = names.map((name, at) =>
    settings[at]!.length > 36 || names.indexOf(name) !== names.lastIndexOf(name) ? `own ${name}` : settings[at],
  );
  return [...new Set(brief)].join(', ') || 'default rules';
}

export function columnsOf(findings: Findings<string>): Column[] {
  const { comparison, sweep, seed, bots } = findings;
  const column = (name: string, arm: number, figures: VariantFigures, changes?: Change[]): Column => {
    const players = figures.wins.map((_, seat) => bots[seat] ?? bots[0]).join(',');
    return { name, players, seed, figures, changes, arm };
  };
  if (sweep) return sweep.steps.map((step, at) => column(`${sweep.option}=${step.value}`, at + 1, step, step.changes));
  if (!comparison) return [column('Bots', 0, findings)];
  const isDefault = Object.keys(comparison.baseline.options).every((name) => name === 'players');
  return [
    column(isDefault ? 'Default' : 'Baseline', 1, comparison.baseline),
    column('Variant', 0, findings, comparison.changes),
  ];
}

export const peopleColumn = (figures: VariantFigures): Column => ({ name: 'People', players: 'people', figures });

export const verdictOf = ({ comparison, sweep }: Findings<string>): string | undefined =>
  (comparison ?? sweep)?.verdict;
