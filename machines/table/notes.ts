/** A writer's words and marks at one place in a record. The marks travel at the end of a comment: `(marks: c4>e4, f5)`. */
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Comment } from '../core/record.js';
import { oneLine } from '../core/seats.js';
import { newComment } from '../record/syntax.js';

export interface Note {
  /** One for each comment. */
  readonly texts: readonly string[];
  readonly marks: string;
}

const MARKS = /\(marks?:([^()]*)\)$/i;

export function noteAt(comments: readonly Comment[], place: number): Note {
  const here = comments.filter(({ after }) => after === place).map(({ text }) => text);
  return {
    texts: here.map((text) => text.replace(MARKS, '').trim()).filter(Boolean),
    marks: here.flatMap((text) => MARKS.exec(text)?.[1]!.trim() || []).join(', '),
  };
}

/** The note on the position that a match stands in. */
export const lastNote = <T extends GameTypes>(match: Match<T>): Note =>
  noteAt(match.comments ?? [], match.log().length);

/** Puts a note in place of whatever stood there. Throws a `GameError` if it is too long. */
export function withNote(comments: readonly Comment[], place: number, { texts, marks }: Note): Comment[] {
  const lines = [...texts.slice(0, -1), `${texts.at(-1) ?? ''} ${marks && `(marks: ${marks})`}`];
  return [
    ...comments.filter(({ after }) => after < place),
    ...lines.filter(oneLine).map((text) => newComment(place, text)),
    ...comments.filter(({ after }) => after > place),
  ];
}
