import { attempt, GameError } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import { readMarks, type Mark } from '../board/marks.js';
import type { Scene } from '../board/scene.js';
import type { Mode, Tableside } from '../modes/mode.js';

/** The mode's marks, and the tag's for as long as the position is the one that it asked for. Bad ones are left out. */
export function marksOn<T extends GameTypes>(
  { kit, remarks }: Tableside<T>,
  mode: Mode<T>,
  scene: Scene<T>,
  opening: number | undefined,
): { marks: Mark[]; complaint: string | undefined } {
  const asked = mode.figure || scene.log.length === opening;
  const read = [asked ? remarks.marks : '', mode.marks?.(scene)].map((text) =>
    attempt(() => readMarks(text, (name) => kit.hasPlace(scene.view, name))),
  );
  return {
    marks: read.flatMap((own) => (own instanceof GameError ? [] : own)),
    complaint: read.find((own) => own instanceof GameError)?.message,
  };
}
