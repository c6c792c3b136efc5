/**
 * Options as text: JSON, or the short form that survives hosts which mangle quotes and braces:
 * `cards=12, ruins, squads.mage.attack=9, startingPoo=5|0`. Naming a list again adds to it.
 */
import { attempt, GameError, within } from './errors.js';
import { LIMITS } from './limits.js';
import { fieldsIn, type Declarations, type ListOption, type Option } from './options.js';
import { readOwnName } from './own-names.js';
import { changedOptions, isFields, unknownOption } from './resolve-options.js';
import { shown, tidy } from './text.js';

type Fields = Record<string, unknown>;

const FLAGS = new Map(
  [true, false].flatMap((on) => (on ? 'true yes on' : 'false no off').split(' ').map((word) => [word, on])),
);

/** A word that does not fit stays text, for validation to name. */
function readValue(option: Option, word: string): unknown {
  if (option.kind === 'integer') return /^[+-]?\d{1,15}$/.test(word) ? Number(word) : word;
  if (option.kind === 'flag') return FLAGS.get(word.toLowerCase()) ?? word;
  if (option.kind === 'choice')
    return option.values.find((value) => value.toLowerCase() === word.toLowerCase()) ?? word;
  return word;
}

const unquoted = (word: string): string => word.trim().replace(/^(["'])(.*)\1$/s, '$2');

/** `|` parts any list. So do commas in brackets, and between numbers spaces too. */
function itemsOf({ item }: ListOption, word: string): string[] {
  const [, bracketed] = /^[[(](.*?)[\])]?$/s.exec(word) ?? [];
  const between = item.kind === 'integer' ? /\s*[|,;/\s]\s*/ : bracketed === undefined ? '|' : /[|,;]/;
  const items = (bracketed ?? word).trim();
  return items ? items.split(between).map(unquoted) : [];
}

/** Parts the settings. A comma in brackets or before a bare number parts a list's items instead. */
function settingsIn(fields: Declarations, text: string): string[] {
  // A line end parts two options, unless it lies inside a value such as a map.
  const nextOption = `\\n(?= *(?:[a-z][\\w.]* *=|(?:${Object.keys(fields).join('|')}) *(?:[,;]|$)))`;
  const found: string[] = [];
  let bracketed = false;
  for (const part of text.split(new RegExp(`[,;]|${nextOption}`, 'im')).filter((one) => one.trim())) {
    const continues: boolean = (bracketed && !part.includes('=')) || /^[\d\s|+-]+[\])"']?\s*$/.test(part);
    found.push(continues && found.length ? `${found.pop()},${part}` : part);
    bracketed = (continues ? bracketed : /=\s*[[(]/.test(part)) && !/[\])]/.test(part);
  }
  return found;
}

/** Gives the option that was set. */
function assign(fields: Declarations, into: Fields, path: string[], prefix: string, word: string | undefined): Option {
  const [first = '', ...rest] = path;
  const name = Object.keys(fields).find((own) => own.toLowerCase() === first.toLowerCase());
  const option = name === undefined ? undefined : fields[name];
  if (!name || !option || (rest.length && option.kind !== 'group')) throw unknownOption(fields, prefix, path.join('.'));
  const place = `Option "${prefix}${name}"`;
  if (option.kind === 'group') {
    const { own } = option;
    if (!rest.length)
      throw new GameError(
        `${place} has parts: write ${prefix}${name}.${Object.keys(option.fields)[0] ?? own?.noun}=...`,
      );
    const row = own && within(place, () => readOwnName(rest[0]!, own.noun, own.reserved));
    return assign(
      fieldsIn(option, row ? { [row]: true } : {}),
      (into[name] ??= {}) as Fields,
      rest,
      `${prefix}${name}.`,
      word,
    );
  }
  if (word === undefined && option.kind !== 'flag') throw new GameError(`${place} needs "=" and ${option.allowed}.`);
  if (option.kind === 'list') {
    const added = itemsOf(option, word!).map((item) => readValue(option.item, item));
    const items = [into[name] ?? [], added].flat();
    if (items.length > option.max)
      throw new GameError(`${place} must be ${option.allowed}, not a list of ${items.length}.`);
    into[name] = option.orOne && items.length === 1 ? items[0] : items;
    return option;
  }
  const value = readValue(option, word ?? 'true');
  if (name in into && into[name] !== value)
    throw new GameError(`${place} is given twice: ${shown(into[name])} and ${shown(value)}.`);
  into[name] = value;
  return option;
}

function readJson(text: string): Fields {
  try {
    return JSON.parse(text) as Fields;
  } catch (error) {
    throw new GameError(`The options are not valid JSON: ${(error as Error).message}`);
  }
}

/** Reads either form into options as a user would give them. They still have to be resolved. */
export function readOptions(fields: Declarations, written: string): Fields {
  if (written.length > LIMITS.optionsText)
    throw new GameError(`The options are longer than ${LIMITS.optionsText} characters.`);
  const text = tidy(written).trim();
  if (text.startsWith('{')) return readJson(text);
  const given: Fields = {};
  let list: string | undefined;
  for (const setting of settingsIn(fields, text)) {
    const [path = '', ...value] = setting.split('=');
    const word = value.length ? unquoted(value.join('=')) : undefined;
    const option = attempt(() => assign(fields, given, path.trim().split('.'), '', word));
    if (option instanceof GameError) {
      if (list && word === undefined) option.message += ` The items of a list are parted by "|", as in ${list}=a|b.`;
      throw option;
    }
    list = option.kind === 'list' ? path.trim() : undefined;
  }
  return given;
}

function settings(values: object, prefix: string): string[] {
  return Object.entries(values).flatMap(([name, value]: [string, unknown]) => {
    const path = prefix + name;
    if (isFields(value)) return settings(value, `${path}.`);
    if (!Array.isArray(value)) return value === true ? path : `${path}=${value}`;
    // A long list is written an item at a time, so that a writer can break lines between settings.
    const whole = `${path}=${value.join('|')}`;
    return whole.length < 56 ? whole : value.map((item) => `${path}=${item}`);
  });
}

/** The options that differ from the defaults, as settings of the short form. Join them with `, `. */
export const writeOptions = (fields: Declarations, options: object): string[] =>
  settings(changedOptions(fields, options), '');
