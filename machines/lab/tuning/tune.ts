/** Searches ranges of options for target figures. Rounds of games go to the promising settings, and the best are then confirmed. */
import type { Level, SeatedBot } from '../../core/bots.js';
import { attempt, GameError } from '../../core/errors.js';
import type { Game, GameTypes } from '../../core/game.js';
import { insistOnGame } from '../../core/new-record.js';
import type { OwnBot } from '../../core/own-bot.js';
import { keyOf, Random } from '../../core/random.js';
import { checkSettings, resolveOptions } from '../../core/resolve-options.js';
import { inSlices } from '../../core/slices.js';
import { playAll, type Workers } from '../crew.js';
import { measuresFor, type Measures } from '../measures.js';
import { planOf, type Arm, type Plan, type Simulation } from '../plan.js';
import { Player } from '../player.js';
import { declaredFor, optionPaths, withValue, type Sweep } from '../sweep.js';
import { Tally, type Estimate } from '../tally.js';
import { threadsFor } from '../threads.js';
import { readRanges, readTargets, type Range, type Target, type Wish } from './aims.js';
import { distanceOf, isMet, verdictOn, type Candidate, type Tuned } from './report.js';
import { Search, type Cell } from './search.js';

export interface Tuning<T extends GameTypes = GameTypes> extends Pick<
  Simulation<T, Level | OwnBot<T>>,
  'bots' | 'options' | 'preset' | 'seed' | 'maxMoves' | 'cores' | 'signal'
> {
  /** Up to five options by their dotted names, each with its range: `{ 'squads.mage.attack': [4, 12] }`. */
  readonly vary: Readonly<Record<string, Range>>;
  /** Figures by their ids, each with its target: `{ 'wins.0': 0.5, length: { max: 15 } }`. */
  readonly toward: Readonly<Record<string, Wish>>;
  /** How many games to play in all, the confirmation included: 2,000 unless given, and 100 at least. */
  readonly games?: number;
  /** `leading` is the setting that looks best so far. */
  readonly onProgress?: (progress: { done: number; total: number; leading?: Candidate['setting'] }) => void;
}

export type Tune = <T extends GameTypes>(game: Game<T>, tuning: Tuning<T>) => Promise<Tuned>;

const USUAL_GAMES = 2000;
const FEWEST_GAMES = 100;
const ROUNDS = 10;
const SETTINGS_A_ROUND = 10;
const CONFIRMED = 3;
/** Of all the games. */
const CONFIRMING = 0.36;

export class Tuner<T extends GameTypes> {
  readonly targets: readonly Target[];
  private readonly plan: Plan;
  private readonly axes: readonly Sweep[];
  private readonly arms = new Map<string, Arm | GameError>();
  private done = 0;
  private leading: Candidate['setting'] | undefined;

  /** Throws a `GameError` that names the setting, option or figure at fault. */
  constructor(
    private readonly measures: Measures<T>,
    private readonly tuning: Tuning<T>,
  ) {
    checkSettings(tuning, 'vary toward games bots options preset seed maxMoves cores signal onProgress'.split(' '));
    const { vary, toward, games = USUAL_GAMES, ...simulation } = tuning;
    const { game } = measures;
    this.plan = planOf(game, { ...simulation, games });
    if (games < FEWEST_GAMES)
      throw new GameError(`"games" must be ${FEWEST_GAMES} at least for a search, not ${games}.`);
    const declared = declaredFor(game.optionRules.declared, this.plan.arms[0]!.options);
    this.axes = readRanges(declared, vary);
    if (this.axes.some(({ option }) => option === 'players'))
      throw new GameError('"players" cannot be tuned: sweep it instead.');
    this.targets = readTargets(new Player(measures, this.plan).contests[0]!.catalogue.specs, toward);
    for (const { option, values } of this.axes) {
      const [, own] = optionPaths(declared).find(([path]) => path === option)!;
      const alone = { declared: { [option]: { ...own, countOf: undefined } }, presets: {} };
      for (const value of values) resolveOptions(alone, { [option]: value });
    }
  }

  async run(workers: Workers | undefined): Promise<Tuned> {
    const { axes, targets, plan, tuning } = this;
    const isValid = (cell: Cell): boolean => !(this.armAt(cell) instanceof GameError);
    const search = new Search(axes, targets, isValid, new Random(keyOf(plan.seed), 'tuning'));
    const searching = plan.games * (1 - CONFIRMING);
    const each = Math.max(2, Math.floor(searching / ROUNDS / SETTINGS_A_ROUND));
    let best: Cell[] = [];
    for (let round = 1; round <= ROUNDS && this.done + each * SETTINGS_A_ROUND <= searching; round++) {
      const cells = await inSlices(search.next(SETTINGS_A_ROUND), tuning.signal);
      if (!cells.length)
        throw new GameError(
          `No setting in these ranges is allowed. ${([...this.arms.values()][0] as GameError).message}`,
        );
      const figures = await this.play(cells, each, `${round}`, workers);
      search.learn(cells.map((cell, index) => ({ cell, estimates: figures[index]! })));
      best = await inSlices(search.best(CONFIRMED), tuning.signal);
      this.leading = this.settingAt(best[0]!);
    }

    const games = Math.floor((plan.games - this.done) / best.length);
    const figures = await this.play(best, games, 'fresh', workers);
    const candidates = best
      .map((cell, index) => this.candidate(cell, games, figures[index]!))
      .sort(
        (one, other) =>
          Number(other.reached) - Number(one.reached) || distanceOf(targets, one) - distanceOf(targets, other),
      );
    tuning.onProgress?.({ done: plan.games, total: plan.games, leading: candidates[0]!.setting });
    return {
      ...{ game: plan.game, seed: plan.seed, games: this.done, settings: search.size, best: candidates },
      reached: candidates[0]!.reached,
      verdict: verdictOn(targets, candidates[0]!),
    };
  }

  private settingAt(cell: Cell): Candidate['setting'] {
    return Object.fromEntries(this.axes.map(({ option, values }, axis) => [option, values[cell[axis]!]!]));
  }

  private armAt(cell: Cell): Arm | GameError {
    if (!this.arms.has(`${cell}`)) {
      const { options: given, bots } = this.plan.arms[0]!;
      const options = Object.entries(this.settingAt(cell)).reduce(
        (all, [path, value]) => withValue(all, path, value),
        given,
      );
      this.arms.set(
        `${cell}`,
        attempt(() => planOf(this.measures.game, { options: options as never, bots: bots as SeatedBot<T>[] }).arms[0]!),
      );
    }
    return this.arms.get(`${cell}`)!;
  }

  /** Each setting has dice of its own, so that a lucky run of them flatters only one. */
  private async play(
    cells: readonly Cell[],
    games: number,
    round: string,
    workers: Workers | undefined,
  ): Promise<(Estimate | undefined)[][]> {
    const { plan, tuning } = this;
    const arms = cells.map((cell, index) => ({ ...(this.armAt(cell) as Arm), seed: `${plan.seed}/${round}/${index}` }));
    const player = new Player(this.measures, { ...plan, games, arms });
    const tallies = player.contests.map(({ catalogue, bots }) => new Tally(catalogue, bots.length));
    const take: Parameters<typeof playAll>[1] = (played) => {
      for (const samples of played) tallies.forEach((tally, arm) => tally.add(samples[arm]!));
      this.done += played.length * arms.length;
      tuning.onProgress?.({ done: this.done, total: plan.games, leading: this.leading });
    };
    await playAll(player, take, { workers, signal: tuning.signal });
    return tallies.map((tally) => {
      const { estimates } = tally.figures();
      return this.targets.map(({ id }) => estimates.find((own) => own.id === id));
    });
  }

  private candidate(cell: Cell, games: number, figures: readonly (Estimate | undefined)[]): Candidate {
    const estimates = figures.flatMap((own, index) => (own ? { ...own, met: isMet(this.targets[index]!, own) } : []));
    const reached = estimates.filter(({ met }) => met).length === this.targets.length;
    return { setting: this.settingAt(cell), options: (this.armAt(cell) as Arm).options, games, estimates, reached };
  }
}

/** A `tune` that knows these games' own measures. */
export const tuner =
  (known: readonly { readonly game: object }[]): Tune =>
  async <T extends GameTypes>(game: Game<T>, tuning: Tuning<T>) => {
    insistOnGame(game);
    const measures = measuresFor(known, game);
    return new Tuner(measures, tuning).run(known.includes(measures) ? threadsFor(game.id, tuning.cores) : undefined);
  };
