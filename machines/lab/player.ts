import { LEVELS, type Level, type SeatedBot } from '../core/bots.js';
import type { GameTypes } from '../core/game.js';
import { newRecord } from '../core/new-record.js';
import { BotError } from '../core/own-bot.js';
import { playOut, type Outcome, type Playout } from '../core/playout.js';
import type { Entry, GameRecord } from '../core/record.js';
import { resolveOptions } from '../core/resolve-options.js';
import type { Task } from '../core/slices.js';
import { shown } from '../core/text.js';
import { catalogueOf, type Catalogue } from './catalogue.js';
import { winShare, type Measures } from './measures.js';
import { Observer, type Sample } from './observer.js';
import type { Plan } from './plan.js';

/** Games to play, numbered from 1. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

interface Contest<T extends GameTypes> {
  readonly options: T['options'];
  readonly bots: readonly SeatedBot<T>[];
  readonly seed: string;
  readonly catalogue: Catalogue;
  /** The first arm with the same options. Its games need no playing twice. */
  readonly twin: number;
}

/** Plays the games of a plan. Each depends on the plan and its number alone, so any thread may play any. */
export class Player<T extends GameTypes = GameTypes> {
  readonly contests: readonly Contest<T>[];

  constructor(
    readonly measures: Measures<T>,
    readonly plan: Plan,
  ) {
    const spelled = plan.arms.map((arm) => JSON.stringify(arm));
    this.contests = plan.arms.map((arm, index) => {
      const options = resolveOptions(measures.game.optionRules, arm.options);
      const twin = spelled.indexOf(spelled[index]!);
      return {
        options,
        bots: arm.bots as SeatedBot<T>[],
        seed: arm.seed ?? plan.seed,
        catalogue: catalogueOf(measures, options),
        twin,
      };
    });
  }

  /** For each game, a sample for each arm. */
  *play({ first, count }: Batch, signal?: AbortSignal): Task<Sample[][]> {
    const games: Sample[][] = [];
    for (let number = first; number < first + count; number++) {
      const samples: Sample[] = [];
      for (const contest of this.contests)
        samples.push(samples[contest.twin] ?? (yield* this.sample(contest, number, signal)));
      games.push(samples);
      yield;
    }
    return games;
  }

  /** Plays one game again, and this time keeps its moves. */
  *record(arm: number, number: number): Task<GameRecord<T>> {
    const contest = this.contests[arm]!;
    const entries: Entry<T>[] = [];
    const { game } = this.measures;
    yield* this.playOut(contest, number, { onMove: (seat, move) => entries.push({ seat, move }) });
    return { ...newRecord(game, { options: contest.options as never, bots: contest.bots }), entries };
  }

  /** A bot's fault stops the run, since with another in its place the figures would not be its own. */
  private *playOut({ options, bots, seed }: Contest<T>, number: number, more: Partial<Playout<T>>): Task<Outcome<T>> {
    const { measures, plan } = this;
    try {
      return yield* playOut(measures.game, {
        options,
        bots,
        seed: `${seed}/${number}`,
        maxMoves: plan.maxMoves,
        ...more,
      });
    } catch (error) {
      if (error instanceof BotError) error.message = `Game ${number} of the seed ${shown(seed)}: ${error.message}`;
      throw error;
    }
  }

  private *sample(contest: Contest<T>, number: number, signal?: AbortSignal): Task<Sample> {
    const observer = new Observer(this.measures, contest.options, contest.catalogue);
    const effects: T['effect'][] = [];
    const { result, walker } = yield* this.playOut(contest, number, {
      signal,
      note: (effect) => effects.push(effect),
      onMove(seat, move, { position }) {
        observer.see(seat, move, effects, position);
        effects.length = 0;
      },
    });
    if (this.plan.skill) {
      // The seats take turns to step down a level, which costs less time than a step up. `random` can only go up.
      const seat = number % contest.bots.length;
      const rank = LEVELS.indexOf(contest.bots[seat] as Level);
      const bots = contest.bots.with(seat, LEVELS[rank ? rank - 1 : 1]!);
      const other = yield* this.playOut(contest, number, { bots, signal });
      observer.add('skill', (winShare(result, seat) - winShare(other.result, seat)) * (rank ? 1 : -1), 1);
    }
    return observer.end(walker.position, result);
  }
}
