/** What a game supplies for a picture of one position, with nothing to press and nothing that moves. */
import type { GameTypes } from '../../machines/core/rulebook.js';
import type { Drawn, Face, Scene } from '../board/scene.js';

/** A line under the board, for what the board does not show. */
export interface Fact {
  /** In a 32 by 32 box, as are the `things`, which stand at the end of the line. */
  readonly face: Drawn;
  readonly name: string;
  readonly text: string;
  readonly things?: readonly Drawn[];
}

export interface Sketch {
  readonly viewBox: readonly [left: number, top: number, width: number, height: number];
  /** Its colours are attributes, and it uses none of Lit's directives, so that it can be written out as text. */
  readonly art: Drawn;
  readonly heading?: string;
  /** By seat. */
  readonly facts?: readonly Fact[];
  /** The position in words. */
  readonly description: string;
}

export interface Still<T extends GameTypes> extends Pick<Face<T>, 'id' | 'title' | 'hasPlace' | 'waitedFor'> {
  sketch(scene: Scene<T>): Sketch;
}

/** All that a still picture depends on. */
export type Sight<T extends GameTypes> = Pick<Scene<T>, 'view' | 'names' | 'levels' | 'result' | 'log' | 'marks'> &
  Partial<Pick<Scene<T>, 'viewer'>>;

const nothingHappens = (): void => {};

/** A scene in which nobody can do anything. */
export const sceneAtRest = <T extends GameTypes>(still: Still<T>, sight: Sight<T>): Scene<T> => ({
  ...sight,
  toAct: sight.result ? [] : still.waitedFor(sight.view),
  ...{ width: 0, height: 0, wide: false, framed: false, seats: [] },
  ...{ last: undefined, viewer: sight.viewer, turn: undefined, hint: undefined },
  legal: () => [],
  ...{
    play: nothingHappens,
    say: nothingHappens,
    sheet: nothingHappens,
    focus: nothingHappens,
    refresh: nothingHappens,
  },
});
