import * as v from 'valibot';
import { listed } from './text.js';

/**
 * An option is declared once. Validation, the short text form, the lab's form, the command line and the
 * reference page all read the declaration.
 */
interface Declared<Value> {
  readonly default: Value;
  readonly description: string;
  /** What may be given, in words that follow "must be". */
  readonly allowed: string;
}

interface Scalar<Value> extends Declared<Value> {
  readonly schema: v.GenericSchema<Value>;
}

export interface IntegerOption extends Scalar<number> {
  readonly kind: 'integer';
  readonly min: number;
  readonly max: number;
  /** The list option, declared earlier, whose length is this option's default and its upper limit. */
  readonly countOf?: string;
}

export interface FlagOption extends Scalar<boolean> {
  readonly kind: 'flag';
}

export interface ChoiceOption<Value extends string = string> extends Scalar<Value> {
  readonly kind: 'choice';
  readonly values: readonly Value[];
}

export interface TextOption extends Scalar<string> {
  readonly kind: 'text';
  /** Gives the canonical spelling, one line without `,`, `|` or `=`, or throws a `GameError`. */
  readonly read: (text: string) => string;
}

type ScalarOption = IntegerOption | FlagOption | ChoiceOption | TextOption;

export interface ListOption<Value = unknown> extends Declared<Value> {
  readonly kind: 'list';
  readonly item: ScalarOption;
  /** What one item is called in an error: `card`, `row`. */
  readonly noun: string;
  readonly min: number;
  readonly max: number;
  /** One bare item may stand in place of the list. */
  readonly orOne?: boolean;
}

export interface GroupOption<Fields extends Declarations = Declarations> extends Declared<Values<Fields>> {
  readonly kind: 'group';
  readonly fields: Fields;
  /** Set where a designer may add rows under names of their own. */
  readonly own?: OwnRows;
}

export interface OwnRows {
  /** What each of them holds. */
  readonly row: Option;
  /** The fields of a row that have no default. */
  readonly required: readonly string[];
  /** What one is called in an error: `food`. */
  readonly noun: string;
  readonly most: number;
  /** Words that mean something else in this game. */
  readonly reserved: readonly string[];
}

/** A group of built-in rows, to which a designer may add. */
export type TableOption<Fields extends Declarations, Row extends Option> = GroupOption<Fields> &
  Declared<Readonly<Record<string, Row['default']>>>;

export type Option = ScalarOption | ListOption | GroupOption;

export interface Declarations {
  readonly [name: string]: Option;
}

/** Every option with its value. */
export type Values<Fields extends Declarations> = string extends keyof Fields
  ? object
  : { readonly [Name in keyof Fields]: Fields[Name]['default'] };

/** Options as a user gives them: any of them, and any part of a group. */
export type Given<Options> = {
  readonly [Name in keyof Options]?: Options[Name] extends string | number | boolean | readonly unknown[]
    ? Options[Name]
    : Given<Options[Name]>;
};

export function integer(initial: number, min: number, max: number, description = ''): IntegerOption {
  return {
    kind: 'integer',
    default: initial,
    min,
    max,
    description,
    schema: v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    allowed: `a whole number from ${min} to ${max}`,
  };
}

/** How many of another option's items to use: all of them, unless a preset or the user asks for fewer. */
export function countOf(name: string, list: ListOption<readonly unknown[]>, description: string): IntegerOption {
  const allowed = `a whole number from 1 to the size of "${name}"`;
  return { ...integer(list.default.length, 1, list.max, description), countOf: name, allowed };
}

export function flag(initial: boolean, description: string): FlagOption {
  return {
    kind: 'flag',
    default: initial,
    description,
    schema: v.boolean(),
    allowed: 'true or false',
  };
}

/** The first value is the default. */
export function choice<const Value extends string>(values: readonly Value[], description = ''): ChoiceOption<Value> {
  return {
    kind: 'choice',
    default: values[0]!,
    values,
    description,
    schema: v.picklist(values),
    allowed: listed(values, 'or'),
  };
}

export function text(initial: string, maxLength: number, read: TextOption['read'], description = ''): TextOption {
  return {
    kind: 'text',
    default: initial,
    read,
    description,
    schema: v.pipe(v.string(), v.maxLength(maxLength)),
    allowed: `text of at most ${maxLength} characters`,
  };
}

export function list<Item extends ScalarOption>(
  item: Item,
  initial: readonly Item['default'][],
  size: Pick<ListOption, 'noun' | 'min' | 'max'>,
  description: string,
): ListOption<readonly Item['default'][]> {
  const length = size.min === size.max ? size.min : `${size.min} to ${size.max}`;
  return { kind: 'list', item, default: initial, ...size, description, allowed: `a list of ${length} items` };
}

/** One number for everybody, or one for each seat. The game checks the list's length against its players. */
export function perSeat(
  item: IntegerOption,
  seats: number,
  description: string,
): ListOption<number | readonly number[]> {
  const allowed = `${item.allowed}, or a list with one for each seat`;
  return {
    kind: 'list',
    item,
    default: item.default,
    noun: 'seat',
    min: 2,
    max: seats,
    orOne: true,
    description,
    allowed,
  };
}

/** Options under one name. What a user leaves out keeps its default. */
export function group<Fields extends Declarations>(fields: Fields, description = ''): GroupOption<Fields> {
  const initial = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default]));
  const allowed = `an object with any of ${listed(Object.keys(fields))}`;
  return { kind: 'group', fields, default: initial as Values<Fields>, description, allowed };
}

/** In resolved options, a designer's rows follow the built-in ones in the order of the alphabet. */
export function table<Fields extends Declarations, Row extends Option>(
  fields: Fields,
  own: Omit<OwnRows, 'row'> & { readonly row: Row },
  description: string,
): TableOption<Fields, Row> {
  const allowed = `an object with a row for each ${own.noun}`;
  return { ...group(fields, description), allowed, own } as object as TableOption<Fields, Row>;
}

/** A group's fields, with one for each row of a designer's own that these values have. */
export function fieldsIn({ fields, own }: GroupOption, values: object | undefined): Declarations {
  const added = own ? Object.keys(values ?? {}).filter((name) => !Object.hasOwn(fields, name)) : [];
  return added.length ? { ...fields, ...Object.fromEntries(added.sort().map((name) => [name, own!.row])) } : fields;
}
