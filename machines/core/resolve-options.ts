import * as v from 'valibot';
import { GameError, within } from './errors.js';
import { fieldsIn, type Declarations, type Given, type GroupOption, type ListOption, type Option } from './options.js';
import { readOwnName } from './own-names.js';
import { editDistance, listed, nearest, shown } from './text.js';

type Fields = Readonly<Record<string, unknown>>;

/** All that a game says about its options. */
export interface OptionRules<Options> {
  readonly declared: Declarations;
  readonly presets: Readonly<Record<string, Given<Options>>>;
  /** Throws a `GameError` where options that are each valid do not go together. */
  agree?(options: Options): void;
}

/** Resolved options are frozen, so resolving them again can be skipped. */
const resolvedBy = new WeakMap<object, object>();

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A misspelt setting would otherwise be ignored, and the game played by other rules than were asked for. */
export function checkSettings(setup: unknown, known: readonly string[]): void {
  if (!isFields(setup)) throw new GameError(`The settings must be an object, not ${shown(setup)}.`);
  const stranger = Object.keys(setup).find((name) => !known.includes(name));
  if (stranger)
    throw new GameError(`There is no setting ${shown(stranger)}. Did you mean "${nearest(stranger, known)}"?`);
}

/** Options as users give them, one set on top of another. Groups are merged; lists are replaced. */
export function merged(under: unknown, over: unknown): unknown {
  if (!isFields(under) || !isFields(over)) return over;
  const both = Object.entries(over).map(([name, value]) => [name, merged(under[name], value)]);
  return { ...under, ...Object.fromEntries(both) };
}

export function unknownOption(fields: Declarations, prefix: string, name: string): GameError {
  const guess = nearest(name, Object.keys(fields));
  return new GameError(
    `There is no option ${shown(prefix + name)}.${guess ? ` Did you mean "${prefix}${guess}"?` : ''}`,
  );
}

function resolveList(option: ListOption, place: string, given: unknown): unknown {
  if (!Array.isArray(given) && option.orOne)
    return resolveOne({ ...option.item, allowed: option.allowed }, place, given);
  if (!Array.isArray(given) || given.length < option.min || given.length > option.max) {
    const what = Array.isArray(given) ? `a list of ${given.length}` : shown(given);
    throw new GameError(`${place} must be ${option.allowed}, not ${what}.`);
  }
  return Object.freeze(
    Array.from(given, (item, index) => resolveOne(option.item, `${place}, ${option.noun} ${index + 1}`, item)),
  );
}

function resolveOne(option: Exclude<Option, { kind: 'group' }>, place: string, given: unknown): unknown {
  if (option.kind === 'list') return resolveList(option, place, given);
  if (!v.is(option.schema, given)) throw new GameError(`${place} must be ${option.allowed}, not ${shown(given)}.`);
  if (option.kind === 'text') return within(place, () => option.read(given as string));
  return given === 0 ? 0 : given; // JSON has no negative zero.
}

/** The default of an option, given the options declared before it. */
function defaultOf(option: Option, earlier: Fields): unknown {
  return option.kind === 'integer' && option.countOf ? (earlier[option.countOf] as unknown[]).length : option.default;
}

/** The rows that are given, with a designer's names checked and in lower case. */
function rowsOf({ fields, own }: GroupOption, path: string, given: Fields): Fields {
  if (!own) return given;
  const { noun, most, required, reserved } = own;
  const rows: Record<string, unknown> = {};
  for (const [written, row] of Object.entries(given)) {
    const name = within(`Option "${path}"`, () => readOwnName(written, noun, reserved));
    if (name in rows) throw new GameError(`Option "${path}.${name}" is given twice.`);
    if (row !== undefined) rows[name] = row;
    const lacking = name in fields || !isFields(row) ? [] : required.filter((field) => row[field] === undefined);
    if (!lacking.length) continue;
    const like = Object.keys(fields).find((known) => editDistance(name, known) < 3);
    const guess = like ? ` Or did you mean "${path}.${like}"?` : '';
    throw new GameError(`Option "${path}.${name}" is a new ${noun}, and needs its ${listed(lacking)}.${guess}`);
  }
  if (Object.keys({ ...fields, ...rows }).length > Object.keys(fields).length + most)
    throw new GameError(`Option "${path}" takes at most ${most} rows of your own.`);
  return rows;
}

function resolveGroup(option: GroupOption, path: string, given: Fields, preset: Fields): Fields {
  const rows = rowsOf(option, path, given);
  const values = resolveFields(fieldsIn(option, { ...preset, ...rows }), `${path}.`, rows, preset);
  // A count of none is the same as no row, and must give the same options.
  const isIdle = ([name, value]: [string, unknown]): boolean =>
    !(name in option.fields) && value === option.own?.row.default;
  return option.own
    ? Object.freeze(Object.fromEntries(Object.entries(values).filter((entry) => !isIdle(entry))))
    : values;
}

function resolveFields(fields: Declarations, prefix: string, given: Fields, preset: Fields): Fields {
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(fields, name));
  if (stranger !== undefined) throw unknownOption(fields, prefix, stranger);
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(fields)) {
    const place = `Option "${prefix}${name}"`;
    const own = given[name];
    if (option.kind === 'group') {
      if (own !== undefined && !isFields(own))
        throw new GameError(`${place} must be ${option.allowed}, not ${shown(own)}.`);
      values[name] = resolveGroup(option, prefix + name, own ?? {}, (preset[name] ?? {}) as Fields);
      continue;
    }
    const initial = defaultOf(option, values);
    let value = own === undefined ? Object.freeze(preset[name] ?? initial) : resolveOne(option, place, own);
    if (option.kind === 'integer' && option.countOf && Number(value) > Number(initial)) {
      if (own !== undefined) throw new GameError(`${place} must be ${option.allowed} (${initial}), not ${own}.`);
      value = initial;
    }
    values[name] = value;
  }
  return Object.freeze(values);
}

/** Fills in the preset's values and the defaults, and checks the whole. The result is frozen throughout. */
export function resolveOptions<Options>(rules: OptionRules<Options>, given: unknown = {}, preset?: string): Options {
  if (!isFields(given)) throw new GameError(`The options must be an object, not ${shown(given)}.`);
  if (preset !== undefined && (typeof preset !== 'string' || !Object.hasOwn(rules.presets, preset))) {
    throw new GameError(
      `There is no preset ${shown(preset)}. This game has ${listed(Object.keys(rules.presets)) || 'none'}.`,
    );
  }
  if (resolvedBy.get(given) === rules) return given as Options;
  const options = resolveFields(rules.declared, '', given, preset === undefined ? {} : rules.presets[preset]!);
  rules.agree?.(options as Options);
  resolvedBy.set(options, rules);
  return options as Options;
}

function changedIn(option: GroupOption, values: Fields): Fields {
  const changed = changedOptions(fieldsIn(option, values), values);
  for (const [name, row] of Object.entries(values)) {
    if (name in option.fields || !isFields(row)) continue;
    const required = option.own!.required.map((field) => [field, row[field]]);
    changed[name] = { ...Object.fromEntries(required), ...(changed[name] as Fields) };
  }
  return changed;
}

/** The least that resolves to these options again: those that differ from the defaults. */
export function changedOptions(fields: Declarations, options: object): Record<string, unknown> {
  const values = options as Fields;
  const changed: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(fields)) {
    const value = option.kind === 'group' ? changedIn(option, values[name] as Fields) : values[name];
    const unchanged = option.kind === 'group' ? {} : defaultOf(option, values);
    if (JSON.stringify(value) !== JSON.stringify(unchanged)) changed[name] = value;
  }
  return changed;
}
