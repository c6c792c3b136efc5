/** The designer's work, kept in the browser. */
import * as v from 'valibot';
import type { Game } from '../../machines/core/game.js';
import type { Declarations } from '../../machines/core/options.js';
import { isFields } from '../../machines/core/resolve-options.js';
import { parsed, readStored, store } from './store.js';

const SAVED_UNDOS = 30;

export interface Revision {
  /** Those that differ from the defaults. They may be invalid, as work in progress is. */
  readonly options: object;
  /** The text form that was last typed in, kept as it was typed, and why it could not be read. */
  readonly typed?: { readonly form: string; readonly text: string; readonly fault?: string };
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

export interface Work {
  readonly present: Revision;
  readonly past: Revision[];
  readonly trial: Trial;
  readonly thread: string;
}

/** A draft's values may be wrong, but the editors count on each being the right sort of thing. */
function isShaped(fields: Declarations, values: unknown): boolean {
  if (!isFields(values)) return false;
  return Object.entries(values).every(([name, value]) => {
    const option = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (option?.kind === 'group') return isShaped(option.fields, value);
    if (option?.kind !== 'list' || option.orOne)
      return !!option && (option.kind !== 'text' || typeof value === 'string');
    return Array.isArray(value) && value.every((item) => typeof item === 'string');
  });
}

function schemaOf({ optionRules }: Game): v.GenericSchema<unknown, Work> {
  const revision = v.object({
    options: v.custom<object>((options) => isShaped(optionRules.declared, options)),
    typed: v.optional(v.object({ form: v.string(), text: v.string(), fault: v.optional(v.string()) })),
  });
  const trial = v.object({
    games: v.string(),
    bots: v.array(v.string()),
    seed: v.string(),
    maxMoves: v.string(),
    skill: v.boolean(),
    against: v.picklist(['default', 'nothing', 'sweep']),
    swept: v.string(),
    values: v.string(),
  });
  return v.object({ version: v.literal(1), present: revision, past: v.array(revision), trial, thread: v.string() });
}

/** A tab's own copy comes first, so that two tabs can work on two variants. What cannot be read is set aside. */
export function loadWork(game: Game, key: string): Work | 'damaged' | undefined {
  const text = readStored(key, 'sessionStorage') ?? readStored(key);
  if (text === undefined) return undefined;
  const work = parsed(schemaOf(game), text);
  if (!work) store(`${key}:damaged`, text);
  return work ?? 'damaged';
}

/** Says whether all of it was saved. Where room is short, the variant comes before its history and the thread. */
export function saveWork(key: string, work: Work): boolean {
  const whole = JSON.stringify({ version: 1, ...work, past: work.past.slice(-SAVED_UNDOS) });
  const least = JSON.stringify({ version: 1, ...work, past: [], thread: '' });
  const [, kept] = (['sessionStorage', 'localStorage'] as const).map((area) => {
    const fits = store(key, whole, area);
    if (!fits) store(key, least, area);
    return fits;
  });
  return kept!;
}
