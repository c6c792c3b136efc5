/** What an author says of how a game looks. */
import type { CSSResult, SVGTemplateResult } from 'lit';
import type { GameTypes, View } from '../../machines/core/game.js';
import type { LogEntry } from '../../machines/core/log.js';
import type { Text } from '../../machines/lang/say.js';

/** A square, a pile or anything else that can be tapped, reached by the arrow keys or marked. */
export interface Place {
  /** As `taps` and marks give it: small letters, digits and hyphens. */
  readonly name: string;
  /** Its centre. Places of one `y` are a row to the arrow keys. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** By default, its width. */
  readonly height?: number;
  /** What a screen reader says: its name, and what is on it. */
  readonly label: Text;
}

export interface Drawing {
  /** In its own units. It is scaled to fit. */
  readonly width: number;
  readonly height: number;
  /** With no listeners or directives, so that it can be saved as a picture too. */
  readonly art: SVGTemplateResult;
  readonly places?: readonly Place[];
  /** For a screen reader: what the art shows that no place or holding tells, such as the trumps. */
  readonly description?: Text;
}

/** The moment to draw. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly view: View<T>;
  /** By seat. The one person at a screen is "You", unless they have a name. */
  readonly names: readonly string[];
  readonly colours: readonly string[];
  /** Whose secrets the view holds, if anyone's. */
  readonly seat: number | undefined;
  /** Those that can still be made with the taps so far. None unless someone here is to move. */
  readonly moves: readonly T['move'][];
  /** The places that have been tapped towards a move. */
  readonly tapped: readonly string[];
  /** The entry that has just been shown, to animate from. */
  readonly last: LogEntry<T> | undefined;
  /** The space for the board is about as high as it is wide, or higher. */
  readonly tall: boolean;
}

export interface Design<T extends GameTypes = GameTypes> {
  draw(sight: Sight<T>): Drawing;
  /** The names of the places that make a move when they are tapped in order. A move with none is a button. */
  taps?(move: T['move'], seat: number, view: View<T>): readonly string[];
  /** The move that is meant by taps that lead to no legal one. It is tried, so that its check can say what is wrong. */
  attempt?(tapped: readonly string[], seat: number, view: View<T>): T['move'] | undefined;
  /** A move on a button or in a hint. By default, its notation. */
  label?(move: T['move'], seat: number, view: View<T>): Text;
  /** What the seat is to do, as it follows "Your turn:". */
  prompt?(view: View<T>, seat: number, tapped: readonly string[]): Text;
  /** A few words beside a player's name, such as a score. */
  holdings?(view: View<T>, seat: number): Text;
  /** How long an entry stays on screen, as a multiple of the pace. By default, by the length of its line in the log. */
  beats?(entry: LogEntry<T>): number | undefined;
  /** Options that are flags, each with its label, for the start screen to offer. */
  readonly switches?: Readonly<Record<string, Text>>;
  /** One sentence for the start screen. */
  readonly pitch?: Text;
  /** The rules in short, as paragraphs. */
  rules?(options: T['options']): readonly Text[];
  /** In a 32 by 32 box. */
  readonly logo?: SVGTemplateResult;
  /** By seat. */
  readonly colours?: readonly string[];
  /** For the classes in the art. Saved pictures do without. */
  readonly styles?: CSSResult;
}
