/** `monkey-games/draw`: a position of any game as a picture, with no DOM. */
import { GameError } from '../../machines/core/errors.js';
import type { Match } from '../../machines/core/match.js';
import { checkSettings } from '../../machines/core/resolve-options.js';
import type { GameTypes } from '../../machines/core/rulebook.js';
import { shown } from '../../machines/core/text.js';
import { speaking } from '../../machines/lang/say.js';
import { lastNote } from '../../machines/table/notes.js';
import { readMarks } from '../board/marks.js';
import { OWN_KITS } from '../kit/shelf.js';
import { documentOf } from './document.js';
import type { Still } from './still.js';
import { STILLS } from './stills.generated.js';

export interface Drawing {
  /** Whose secrets are shown. By default, nobody's. */
  readonly seat?: number;
  /** Arrows and rings, as `c4>e4, f5`. By default, those in the record's comment on its last move. */
  readonly marks?: string | readonly string[];
}

/** A whole SVG document. Throws a `GameError` at a bad seat or mark. */
export function drawPosition<T extends GameTypes>(match: Match<T>, drawing: Drawing = {}): string {
  if (!match?.view || !match.game) throw new GameError(`drawPosition needs a match, not ${shown(match)}.`);
  const still = [...STILLS, ...OWN_KITS.values()].find(({ id }) => id === match.game.id) as Still<T> | undefined;
  if (!still)
    throw new GameError(`${match.game.title} has no board here: load the module that calls defineTable for it.`);
  checkSettings(drawing, ['seat', 'marks']);
  const chair = match.chair(drawing.seat);
  const view = chair.view();
  const marks = readMarks(drawing.marks ?? lastNote(match).marks, (name) => still.hasPlace(view, name));
  const { names, bots: levels, result } = match;
  return speaking(match.lang, () =>
    documentOf(still, { view, marks, names, levels, result, log: chair.log(), viewer: chair.seat }),
  );
}
