/** How a part finds its table: by the community's context protocol, so that anyone's element can be a part. */
import { createContext } from '@lit/context';
import type { CSSResult } from 'lit';
import type { LogEntry } from '../../machines/core/log.js';
import type { GameTypes, Result, View } from '../../machines/core/rulebook.js';
import type { Seat } from '../../machines/core/seats.js';
import type { Keys } from './keys.js';
import type { Drawn, Presenter, Scene } from './scene.js';

/** The moment that a table shows. Behind the curtain it holds nobody's secrets. */
export interface Moment<T extends GameTypes = GameTypes> {
  /** The game's id. */
  readonly game: string;
  readonly view: View<T>;
  readonly names: readonly string[];
  /** Who may move at this screen now, or else whose view this is. */
  readonly seat: number | undefined;
  /** What that seat may play now. None while a move is on its way or being shown. */
  readonly moves: readonly T['move'][];
  readonly toAct: readonly Seat[];
  readonly log: readonly LogEntry<T>[];
  readonly result: Result<T['reason']> | undefined;
}

/** A button on the toolbar. */
export interface Tool {
  readonly label: string;
  /** Path data for a stroke in a 24 by 24 box. */
  readonly icon: string;
  /** The letter that presses it. */
  readonly key?: string;
  /** For a switch, whether it is on. */
  readonly pressed?: boolean;
  /** Without it the button is dimmed. */
  readonly run: (() => void) | undefined;
}

/** What our own parts draw from. They may come from another game's script than it does, so it is all they rely on. */
export interface Display<T extends GameTypes = GameTypes> {
  readonly moment: Moment<T>;
  readonly scene: Scene<T>;
  readonly presenter: Presenter<T>;
  readonly title: string;
  readonly styles: readonly CSSResult[];
  /** The game is only the picture behind the start screen. */
  readonly sample: boolean;
  /** This is the first drawing, which leaves out all that can wait for the next frame. */
  readonly sketch: boolean;
  /** A move is on its way. */
  readonly pending: boolean;
  /** Nothing should be animated. */
  readonly calm: boolean;
  readonly status: string;
  readonly message: string;
  readonly tools: readonly Tool[];
  /** Makes the log's lines buttons; `count` is how many entries end at the line. */
  readonly seek: ((count: number) => void) | undefined;
  /** What is wrong with the marks. */
  readonly complaint: string | undefined;
  /** In a diagram, all that a whole element draws. */
  readonly figure: (() => Drawn) | undefined;
  logo(): Drawn;
  /** The curtain, a mode's own panel, the end screen or the game's controls. */
  panel(scene: Scene<T>): Drawn;
  /** A strip under all else, such as a replay's buttons. */
  bar(): Drawn;
}

export interface TableContext {
  /** Nothing until there is a game. */
  readonly moment: Moment | undefined;
  /** @internal */
  readonly display: Display | undefined;
  /** @internal The classes of a frame. */
  readonly look: string;
  /** @internal */
  readonly keys: Keys;
  /** @internal Tells the table of a tree that it is drawn in, until the function that it returns is called. */
  join(root: ShadowRoot): () => void;
}

export const tableContext = createContext<TableContext>('monkey-table');
