/** The designer's work on one variant, as it is stored. */
import * as v from 'valibot';
import type { Game } from '../../machines/core/game.js';
import type { Look } from '../../machines/core/looks.js';
import { fieldsIn, type Declarations } from '../../machines/core/options.js';
import { isFields } from '../../machines/core/resolve-options.js';
import { MEASURED, type Measured } from './figures.js';
import { parsed } from './store.js';
import { TUNING, type Tuning } from './tuning.js';

const VERSION = 2;
const SAVED_UNDOS = 30;

export interface Revision {
  /** Those that differ from the defaults. They may be invalid, as work in progress is. */
  readonly options: object;
  /** The text form that was last typed in, kept as it was typed, and why it could not be read. */
  readonly typed?: { readonly form: string; readonly text: string; readonly fault?: string };
  /** Numbers that the designer set, and that the options cannot hold for now. */
  readonly held?: Readonly<Record<string, number>>;
}

export interface Trial {
  readonly games: string;
  /** By seat. Later seats play as the last one does. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly maxMoves: string;
  readonly skill: boolean;
  readonly against: 'default' | 'nothing' | 'sweep';
  readonly swept: string;
  readonly values: string;
}

/** All that the first format held. */
interface Draft {
  readonly present: Revision;
  readonly past: readonly Revision[];
  readonly trial: Trial;
  readonly thread: string;
}

export interface Work extends Draft {
  readonly title: string;
  /** When it was begun, which gives its place in the list. */
  readonly made: number;
  /** The id that its games in the Play tab are saved under. */
  readonly table: string;
  readonly future: readonly Revision[];
  readonly measured?: Measured;
  readonly tuning?: Tuning;
  /** By piece. */
  readonly looks?: Readonly<Record<string, Look>>;
}

/** A draft's values may be wrong, but the editors count on each being the right sort of thing. */
function isShaped(fields: Declarations, values: unknown): boolean {
  if (!isFields(values)) return false;
  return Object.entries(values).every(([name, value]) => {
    const option = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (option?.kind === 'group') return isShaped(fieldsIn(option, isFields(value) ? value : {}), value);
    if (option?.kind !== 'list' || option.orOne)
      return !!option && (option.kind !== 'text' || typeof value === 'string');
    return Array.isArray(value) && value.every((item) => typeof item === 'string');
  });
}

const TRIAL = v.object({
  games: v.string(),
  bots: v.array(v.string()),
  seed: v.string(),
  maxMoves: v.string(),
  skill: v.boolean(),
  against: v.picklist(['default', 'nothing', 'sweep']),
  swept: v.string(),
  values: v.string(),
});

const LOOK = v.object({
  name: v.optional(v.string()),
  picture: v.optional(v.pipe(v.string(), v.regex(/^data:image\/\w+;base64,[\w+/=]*$/))),
});

const revisionOf = ({ optionRules }: Game): v.GenericSchema<unknown, Revision> =>
  v.object({
    options: v.custom<object>((options) => isShaped(optionRules.declared, options)),
    typed: v.optional(v.object({ form: v.string(), text: v.string(), fault: v.optional(v.string()) })),
    held: v.optional(v.record(v.string(), v.number())),
  });

const draftOf = (revision: v.GenericSchema<unknown, Revision>): v.GenericSchema<unknown, Draft> =>
  v.object({ present: revision, past: v.array(revision), trial: TRIAL, thread: v.string() });

const versionOf = (text: string | undefined): number => parsed(v.object({ version: v.number() }), text)?.version ?? 0;

export const isNewer = (text: string | undefined): boolean => versionOf(text) > VERSION;

/** Reads the first format, which had one draft for each game. */
export const readDraft = (game: Game, text: string): Draft | undefined =>
  versionOf(text) === 1 ? parsed(draftOf(revisionOf(game)), text) : undefined;

export function readWork(game: Game, text: string): { work: Work; time: number } | undefined {
  const revision = revisionOf(game);
  const additions = v.object({
    title: v.string(),
    made: v.number(),
    table: v.string(),
    future: v.array(revision),
    // Figures can be measured again, so damage to them does not cost the rules.
    measured: v.fallback(v.optional(MEASURED), undefined),
    tuning: v.fallback(v.optional(TUNING), undefined),
    looks: v.optional(v.record(v.string(), LOOK)),
  });
  const work = v.intersect([draftOf(revision), additions]);
  return parsed(v.object({ version: v.literal(VERSION), time: v.number(), work }), text);
}

export function writeWork(work: Work, time: number): string {
  const [past, future] = [work.past, work.future].map((revisions) => revisions.slice(-SAVED_UNDOS));
  return JSON.stringify({ version: VERSION, time, work: { ...work, past, future } });
}
