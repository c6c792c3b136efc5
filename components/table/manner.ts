import { attempt, GameError } from '../../machines/core/errors.js';
import { oneOf, plain, present, wholeNumber } from '../../machines/table/attributes.js';
import { USUAL_PACE } from '../../machines/table/reel.js';
import type { Remarks } from '../modes/mode.js';
import { linkPage } from './links.js';

/** The attributes that change how a game is shown, and not which. */
export interface Manner {
  readonly pace: number;
  readonly page: string | undefined;
  readonly scheme: string;
  /** A bad attribute is reported and has its default, so that the game goes on. */
  readonly complaints: readonly string[];
}

export function readManner({ pace, link, theme }: { pace?: unknown; link?: unknown; theme?: unknown }): Manner {
  const complaints: string[] = [];
  function read<Value>(reader: () => Value): Value | undefined {
    const value = attempt(reader);
    if (!(value instanceof GameError)) return value;
    complaints.push(value.message);
    return undefined;
  }
  return {
    pace: read(() => wholeNumber('pace', pace, 0, 60_000)) ?? USUAL_PACE,
    page: read(() => linkPage(link)),
    scheme: read(() => oneOf('theme', theme, ['auto', 'light', 'dark'])) ?? 'auto',
    complaints,
  };
}

export function readRemarks(given: Partial<Record<keyof Remarks, unknown>>): Remarks {
  const text = (value: unknown): string | undefined => (present(value) ? String(value) : undefined);
  return {
    marks: present(given.marks) ? plain(given.marks) : undefined,
    caption: text(given.caption),
    alt: text(given.alt),
  };
}
