/** A variant's search for numbers, as it is stored. */
import * as v from 'valibot';

const AIMS = v.object({
  vary: v.array(v.object({ option: v.string(), values: v.string() })),
  toward: v.array(v.object({ figure: v.string(), wish: v.string() })),
  games: v.string(),
});

const ESTIMATE = v.object({
  ...{ id: v.string(), label: v.string(), unit: v.picklist(['share', 'number']), games: v.number(), met: v.boolean() },
  ...{ value: v.number(), low: v.nullable(v.number()), high: v.nullable(v.number()) },
});

const CANDIDATE = v.object({
  setting: v.record(v.string(), v.union([v.number(), v.string(), v.boolean()])),
  estimates: v.array(ESTIMATE),
  reached: v.boolean(),
});

export const TUNING = v.object({
  aims: AIMS,
  found: v.optional(v.object({ verdict: v.string(), best: v.array(CANDIDATE) })),
});

export type Aims = v.InferOutput<typeof AIMS>;
export type Tuning = v.InferOutput<typeof TUNING>;
