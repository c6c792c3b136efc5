import { GameError } from '../core/errors.js';
import { readOptions } from '../core/options-text.js';
import { fieldsIn, type Declarations, type Option } from '../core/options.js';
import { isFields, unknownOption } from '../core/resolve-options.js';
import { shown, tidy } from '../core/text.js';
import { LAB_LIMITS } from './limits.js';

export type SweptValue = number | boolean | string;

export interface Sweep {
  /** An option's name, with dots into a group: `squads.mage.attack`. */
  readonly option: string;
  readonly values: readonly SweptValue[];
}

/** The declarations with a field for each row of a designer's own. Each squad has a count, even where it is none. */
export function declaredFor(fields: Declarations, options: object): Declarations {
  const tables = Object.entries(fields).flatMap(([name, option]) =>
    option.kind === 'group' && option.own ? { name, option, noun: option.own.noun } : [],
  );
  const opened = tables.map(({ name, option, noun }) => {
    const rows = tables
      .filter((other) => other.noun === noun)
      .flatMap((other) =>
        Object.keys(valueAt(options, other.name) ?? {}).filter((row) => !(row in other.option.fields)),
      );
    return [name, { ...option, fields: fieldsIn(option, Object.fromEntries(rows.map((row) => [row, true]))) }];
  });
  return { ...fields, ...Object.fromEntries(opened) };
}

/** A choice of one is no option to offer. */
export const isFixed = (option: Option): boolean => option.kind === 'choice' && option.values.length < 2;

/** Every option that is not a group, by its dotted name. */
export function optionPaths(fields: Declarations, prefix = ''): [string, Option][] {
  return Object.entries(fields).flatMap(([name, option]): [string, Option][] =>
    option.kind === 'group' ? optionPaths(option.fields, `${prefix}${name}.`) : [[prefix + name, option]],
  );
}

export const canSweep = (option: Option): boolean =>
  option.kind === 'list' ? !!option.orOne : option.kind !== 'text' && option.kind !== 'group' && !isFixed(option);

export const valueAt = (options: object, path: string): unknown =>
  path.split('.').reduce<unknown>((value, name) => (isFields(value) ? value[name] : undefined), options);

/** A copy with one value set, or with it left out if that is `undefined`. */
export function withValue(options: object, path: string, value: unknown): Record<string, unknown> {
  const [name = '', ...rest] = path.split('.');
  const { [name]: old, ...others } = options as Record<string, unknown>;
  if (rest.length) return { ...others, [name]: withValue(isFields(old) ? old : {}, rest.join('.'), value) };
  return value === undefined ? others : { ...others, [name]: value };
}

function sweptOption(fields: Declarations, name: string): [string, Option] {
  const paths = optionPaths(fields);
  const found = paths.find(([path]) => path.toLowerCase() === name.toLowerCase());
  if (!found) throw unknownOption(Object.fromEntries(paths), '', name);
  if (!canSweep(found[1]))
    throw new GameError(`Option "${found[0]}" cannot be swept: choose a number, a switch or a choice.`);
  return found;
}

const wrongCount = (count: number): GameError =>
  new GameError(`A sweep takes 2 to ${LAB_LIMITS.sweepValues} different values, not ${count}.`);

/** Checks all but the values themselves, which are checked as options. */
export function checkSweep(fields: Declarations, sweep: unknown): Sweep {
  if (!isFields(sweep) || typeof sweep.option !== 'string' || !Array.isArray(sweep.values))
    throw new GameError(`The sweep must be { option, values }, not ${shown(sweep)}.`);
  const [option] = sweptOption(fields, sweep.option);
  const values = [...new Set<SweptValue>(sweep.values)];
  if (values.length < 2 || values.length > LAB_LIMITS.sweepValues) throw wrongCount(values.length);
  const odd = values.findIndex((value) => !['number', 'boolean', 'string'].includes(typeof value));
  if (odd >= 0) throw new GameError(`A sweep's values are numbers, words, true or false, not ${shown(values[odd])}.`);
  return { option, values };
}

function readRange(text: string): number[] | undefined {
  const parts = /^(-?\d{1,9}) *(?:\.{2,3}|-|to) *(-?\d{1,9})(?: *(?::|by|step) *(\d{1,9}))?$/i.exec(text);
  if (!parts) return undefined;
  const [from, to, step] = [Number(parts[1]), Number(parts[2]), Number(parts[3] ?? 1)];
  if (!step) throw new GameError("A sweep's step must be 1 or more.");
  const length = Math.floor(Math.abs(to - from) / step) + 1;
  if (length > LAB_LIMITS.sweepValues)
    throw new GameError(
      `${wrongCount(length).message} Give a step, as in ${from}..${to}:${Math.ceil((length * step) / 10)}.`,
    );
  return Array.from({ length }, (_, index) => from + Math.sign(to - from) * index * step);
}

/** Reads `stamina=5..9`, `rounds=10..50:10`, `holdTurns=2,4,8`, or the bare name of a switch or a choice. */
export function readSweep(fields: Declarations, written: string): Sweep {
  const [name = '', ...rest] = tidy(written).split('=');
  const [path, option] = sweptOption(fields, name.trim());
  const text = rest.join('=').trim();
  if (!text && option.kind === 'flag') return { option: path, values: [false, true] };
  if (!text && option.kind === 'choice') return { option: path, values: option.values };
  if (!text) throw new GameError(`Say which values of "${path}" to try, as in ${path}=2..6 or ${path}=2,4,8.`);
  const readOne = (word: string): unknown => valueAt(readOptions(fields, `${path}=${word}`), path);
  const values =
    readRange(text) ??
    text
      .split(/[\s,;|]+/, 1000)
      .filter(Boolean)
      .map(readOne);
  return checkSweep(fields, { option: path, values });
}
