import type { SVGTemplateResult } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Measures } from '../../machines/lab/measures.js';
import type { Trial } from '../storage/drafts.js';
import type { Kit } from '../table/kit.js';
import type { Caution } from './cautions.js';
import type { Amend, Draft } from './draft.js';

/** One page of the Rules tab. It keeps only what is being chosen, such as a brush. */
export interface Editor {
  readonly title: string;
  /** The options that it edits, and that the plain form leaves out. */
  readonly owns: readonly string[];
  render(draft: Draft, refresh: () => void): unknown;
  /** Turns to the place that a fault names. */
  seek?(fault: string): void;
}

/** One side of paper, drawn in millimetres. */
export interface Page {
  readonly title: string;
  readonly drawing: SVGTemplateResult;
}

export type Rule = readonly [heading: string, text: string];

/** All that the lab knows of a game. */
export interface LabKit<T extends GameTypes = GameTypes> {
  readonly measures: Measures<T>;
  readonly board: Kit<T>;
  readonly boardTag: string;
  /** The few options that the lab opens with. */
  readonly leading: readonly string[];
  /** Where the form for measuring begins otherwise than usual. */
  readonly trial?: Partial<Trial>;
  editors(): Editor[];
  readonly amend?: Amend;
  cautions(options: T['options']): Caution[];
  /** All that a table needs to know, with these options' numbers. A rule that is switched off is `false`. Without it, the table's rules are printed. */
  ruleSheet?(options: T['options']): (Rule | false)[];
  pages(options: T['options']): Page[];
}
