/** `monkey-games/draw`: a position of any game as a picture, with no DOM. */
import { GameError } from '../../machines/core/errors.js';
import type { Match } from '../../machines/core/match.js';
import { checkSettings } from '../../machines/core/new-record.js';
import type { GameTypes } from '../../machines/core/rulebook.js';
import { shown } from '../../machines/core/text.js';
import { speaking } from '../../machines/lang/say.js';
import { lastNote } from '../../machines/table/notes.js';
import { readMarks } from '../board/marks.js';
import { still as barrel } from '../games/barrel/still.js';
import { still as battle } from '../games/battle/still.js';
import { still as jungle } from '../games/jungle/still.js';
import { documentOf } from './document.js';
import type { Still } from './still.js';

export interface Drawing {
  /** Whose secrets are shown. By default, nobody's. */
  readonly seat?: number;
  /** Arrows and rings, as `c4>e4, f5`. By default, those in the record's comment on its last move. */
  readonly marks?: string | readonly string[];
}

const STILLS = [jungle, barrel, battle] as readonly object[] as readonly Still<GameTypes>[];

/** A whole SVG document. Throws a `GameError` at a bad seat or mark. */
export function drawPosition<T extends GameTypes>(match: Match<T>, drawing: Drawing = {}): string {
  const still = STILLS.find(({ id }) => id === match?.game?.id) as Still<T> | undefined;
  if (!still || !match.view) throw new GameError(`drawPosition needs a match, not ${shown(match)}.`);
  checkSettings(drawing, ['seat', 'marks']);
  const chair = match.chair(drawing.seat);
  const view = chair.view();
  const marks = readMarks(drawing.marks ?? lastNote(match).marks, (name) => still.hasPlace(view, name));
  const { names, bots: levels, result } = match;
  return speaking(match.lang, () => documentOf(still, { view, marks, names, levels, result, log: chair.log() }));
}
