import type { Declarations, GroupOption, Option } from '../../../machines/core/options.js';
import { isFixed } from '../../../machines/lab/sweep.js';

export interface Setting {
  /** As the short form spells it: `foods.nut.poo`. */
  readonly path: string;
  readonly option: Exclude<Option, GroupOption>;
}

/** Every option that takes a value, with the groups opened. */
export const settingsOf = (declared: Declarations, prefix = ''): Setting[] =>
  Object.entries(declared).flatMap(([name, option]) =>
    option.kind === 'group'
      ? settingsOf(option.fields, `${prefix}${name}.`)
      : isFixed(option)
        ? []
        : { path: prefix + name, option },
  );

/** An option's default in the short form, unless it is too long to show, as a deck or a map is. */
export function defaultOf({ default: value }: Option): string | undefined {
  const text = Array.isArray(value) ? value.join('|') : String(value);
  return text.length <= 30 ? text : undefined;
}
