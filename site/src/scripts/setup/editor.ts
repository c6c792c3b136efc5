/** What each game gives the builder for setting a position up. */
import type { Attributes } from '../../lib/snippets.js';

/** Options in the short form, by name. They are all that an editor keeps. */
export type Draft = Attributes;

export interface Brush {
  readonly label: string;
  /** The draft after a tap on a place. Throws a `GameError` where that makes no sense. */
  paint(place: string): Draft;
}

/** A number or a choice that is not set on the board. */
export interface Field {
  readonly label: string;
  readonly value: string | number;
  readonly choices?: readonly string[];
  set(value: string): Draft;
}

export interface Group {
  readonly title: string;
  readonly brushes?: readonly Brush[];
  readonly fields?: readonly Field[];
  /** Buttons that change the draft at once. */
  readonly deeds?: readonly { readonly label: string; run(): Draft }[];
}

export interface Editor {
  readonly board: string;
  /** Where setting up begins. */
  readonly first: Draft;
  groups(draft: Draft): Group[];
}

export const entriesOf = ({ setup = '' }: Draft): string[] => setup.split('|').filter(Boolean);

export const seatsUpTo = (count: number): string[] => Array.from({ length: count }, (_, seat) => `P${seat + 1}`);
