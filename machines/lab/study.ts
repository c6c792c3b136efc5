import { nameOfBot, type Level } from '../core/bots.js';
import type { GameTypes } from '../core/game.js';
import type { Sample } from './observer.js';
import { changesOf, Pairing, swapsOf, type Change } from './pairing.js';
import type { Player } from './player.js';
import type { SweptValue } from './sweep.js';
import { Tally, type Figures } from './tally.js';
import { comparisonVerdict, sweepVerdict } from './verdict.js';

export interface VariantFigures extends Figures {
  /** Those that differ from the defaults. */
  readonly options: Record<string, unknown>;
}

export interface Findings<Name extends string = Level> extends VariantFigures {
  readonly game: string;
  /** Game 7 has the dice of a match whose seed is this and `/7`. */
  readonly seed: string;
  /** By seat: a level, or the name of a bot of your own. */
  readonly bots: readonly Name[];
  /** Changes run from the baseline to the variant. */
  readonly comparison?: { verdict: string; baseline: VariantFigures; changes: Change[] };
  /** Changes run from the variant as it was given to each step. */
  readonly sweep?: {
    verdict: string;
    option: string;
    steps: (VariantFigures & { value: SweptValue; changes: Change[] })[];
  };
}

/** Gathers a plan's games, which must come in order: sums of fractions then agree to the last digit. */
export class Study<T extends GameTypes = GameTypes> {
  done = 0;
  private readonly tallies: Tally[];
  private readonly pairs: { from: number; to: number; pairing: Pairing }[];

  constructor(readonly player: Player<T>) {
    const { contests, plan } = player;
    this.tallies = contests.map(({ catalogue, bots }) => new Tally(catalogue, bots.length));
    this.pairs = [...contests.keys()].slice(1).map((arm) => {
      const [from, to] = plan.sweep ? [0, arm] : [arm, 0];
      return { from, to, pairing: new Pairing(contests[from]!.catalogue, contests[to]!.catalogue) };
    });
  }

  add(games: readonly Sample[][]): void {
    for (const samples of games) {
      this.done++;
      this.tallies.forEach((tally, arm) => tally.add(samples[arm]!));
      if (!this.pairs.length) continue;
      const swaps = swapsOf(this.done);
      for (const { from, to, pairing } of this.pairs) pairing.add(samples[from]!, samples[to]!, swaps);
    }
  }

  /** What the games so far show. */
  findings(): Findings {
    const { game, seed, arms, sweep } = this.player.plan;
    const [variant, ...others] = this.tallies.map((tally, arm) => ({
      options: arms[arm]!.options,
      ...tally.figures(),
    }));
    const own = { game, seed, bots: arms[0]!.bots.map(nameOfBot) as Level[], ...variant! };
    if (!others.length) return own;
    const all = changesOf(this.pairs.map(({ pairing }) => pairing));
    if (!sweep) {
      const changes = all[0]!;
      return { ...own, comparison: { verdict: comparisonVerdict(changes, this.done), baseline: others[0]!, changes } };
    }
    const steps = others.map((figures, step) => ({ value: sweep.values[step]!, ...figures, changes: all[step]! }));
    return { ...own, sweep: { verdict: sweepVerdict(sweep.option, steps, this.done), option: sweep.option, steps } };
  }
}
