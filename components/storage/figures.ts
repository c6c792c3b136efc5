/** A run's figures, as they are stored with its variant. */
import * as v from 'valibot';
import { LEVELS } from '../../machines/core/bots.js';
import { isFields } from '../../machines/core/resolve-options.js';
import type { Simulation } from '../../machines/lab/plan.js';
import type { Findings } from '../../machines/lab/study.js';
import { NOTABLE } from '../../machines/lab/tally.js';

export interface Measured {
  /** With its seed, so that any of its games can be played again. Planning it checks it. */
  readonly simulation: Simulation;
  readonly findings: Findings;
}

const OPTIONS = v.custom<Record<string, unknown>>(isFields);

const FIGURE = {
  id: v.string(),
  label: v.string(),
  unit: v.picklist(['share', 'number']),
  value: v.number(),
  low: v.nullable(v.number()),
  high: v.nullable(v.number()),
};

const CHANGES = v.array(
  v.object({ ...FIGURE, from: v.number(), to: v.number(), p: v.number(), beyondNoise: v.boolean() }),
);

const FIGURES = {
  options: OPTIONS,
  games: v.number(),
  moves: v.number(),
  wins: v.array(v.number()),
  draws: v.number(),
  unfinished: v.number(),
  estimates: v.array(v.object({ ...FIGURE, games: v.number() })),
  lengths: v.array(v.object({ length: v.number(), games: v.number() })),
  notable: v.record(v.picklist(NOTABLE), v.number()),
};

const STEP = v.object({ ...FIGURES, value: v.union([v.number(), v.boolean(), v.string()]), changes: CHANGES });

export const MEASURED: v.GenericSchema<unknown, Measured> = v.object({
  simulation: OPTIONS,
  findings: v.object({
    ...FIGURES,
    game: v.string(),
    seed: v.string(),
    bots: v.array(v.picklist(LEVELS)),
    comparison: v.optional(v.object({ verdict: v.string(), baseline: v.object(FIGURES), changes: CHANGES })),
    sweep: v.optional(v.object({ verdict: v.string(), option: v.string(), steps: v.array(STEP) })),
  }),
});
