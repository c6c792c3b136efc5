import type { TemplateResult } from 'lit';
import type { Level } from '../../machines/core/bots.js';
import type { GameTypes, Result, View } from '../../machines/core/game.js';
import type { Given } from '../../machines/core/options.js';
import type { Text } from '../../machines/lang/say.js';
import type { Scorer } from '../../machines/table/story.js';
import type { Terms } from '../../machines/table/terms.js';
import type { Drawn, Face, Scene } from '../board/scene.js';
import type { Still } from '../draw/still.js';
import type { Art } from '../theme/pen.js';
import type { Sound } from './sound.js';

/** All that a table knows of a game. */
export interface Kit<T extends GameTypes> extends Face<T>, Still<T>, Terms<T> {
  /** The whole element's. */
  readonly tag: string;
  /** One sentence for the start screen. */
  readonly pitch: Text;
  /** What the start screen calls the `quick` preset and the full game, if the game has both. */
  readonly lengths?: readonly [quick: Text, full: Text];
  /** Options that the start screen offers as switches, and their labels. */
  readonly variants?: Readonly<Record<string, Text>>;
  /** Options that an invitation to a game by post starts with. */
  readonly byPost?: Given<T['options']>;
  /** What else players by post must take on trust. */
  readonly caution?: Text;
  /** A few options in the short form, to show how they are written. */
  readonly sampleOptions: string;
  /** About how many posts a game by post takes, with dice on trust. */
  posts?(options: T['options']): number;
  /** An `<svg>` that stands for the game. */
  logo(): TemplateResult;
  /** A seat's face, in a 32 by 32 box. Each level of bot has its own. */
  portrait(seat: number, level?: Level | null): Art;
  /** It carries white. */
  colourOf(seat: number): string;
  /** The plain score that the end screen's chart follows, and what it counts, in a few words. */
  scorer?(view: View<T>): Scorer<T['effect']>;
  readonly scoring?: Text;
  /** Of an entry's move and effects, the last that has a sound is heard. */
  readonly sounds: Readonly<Record<string, Sound>>;
  /** The game's board, as a `bare` part. */
  board(): TemplateResult;
  /** The rules in short, with these options' numbers. */
  rules(options: T['options']): TemplateResult;
  /** A move as advice, for a hint: "Walk to c4". */
  advice(move: T['move'], scene: Scene<T>): string;
  /** The marks that show a move on the board, if any can. */
  marksOf(move: T['move'], seat: number, view: View<T>): string;
  /** What hangs on the roll that is due, for whoever types it in. */
  stakes(scene: Scene<T>): Drawn;
  /** The end screen's headline, and what goes under it. */
  ending(scene: Scene<T>, result: Result<T['reason']>): { headline: string; summary: Drawn };
}
