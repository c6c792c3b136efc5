import { GameError } from './errors.js';
import type { Term } from './terms.js';
import { listed, nearest, shown } from './text.js';

export interface AnyMove {
  readonly type: string;
}

/** A fixed word, or a field of the move and the term that spells it. */
export type Part = string | readonly [field: string, term: Term];

/** One way to spell a move: its type, then its other words. `['fire', 'barrel', ['barrel', NUMBER]]` */
export type Form<Move extends AnyMove = AnyMove> = readonly [type: Move['type'], ...parts: Part[]];

/** Turns the words of a shorthand into the words of each move that it stands for; other words come back alone. */
export type Shorthand = (words: string[]) => string[][];

const fieldOf = (move: object, field: string): unknown => (move as Record<string, unknown>)[field];

export const fieldsOf = ([, ...parts]: Form): Exclude<Part, string>[] =>
  parts.filter((part) => typeof part !== 'string');

/**
 * A game's moves, declared once: reading, writing, checking a move object and packing one into a code all
 * follow from the forms. A code stores a form's place in the list, so new forms go at the end.
 */
export class Notation<Move extends AnyMove> {
  private readonly byType = new Map<unknown, { form: Form; fields: Exclude<Part, string>[] }[]>();

  constructor(
    readonly forms: readonly Form<Move>[],
    private readonly shorthand: Shorthand = (words) => [words],
  ) {
    for (const form of forms)
      this.byType.set(form[0], [...(this.byType.get(form[0]) ?? []), { form, fields: fieldsOf(form) }]);
  }

  /** The form that spells this move, or nothing if it is no well-formed move. */
  formOf(move: unknown): Form | undefined {
    if (typeof move !== 'object' || !move) return undefined;
    const candidates = this.byType.get(fieldOf(move, 'type')) ?? [];
    // A field that belongs to a sister form rules this one out: `eat` with a bad food is not a plain `eat`.
    return candidates.find(
      ({ fields }) =>
        fields.every(([field, term]) => term.toNumber(fieldOf(move, field)) >= 0) &&
        candidates.every((sister) =>
          sister.fields.every(([field]) => fieldOf(move, field) === undefined || fields.some(([own]) => own === field)),
        ),
    )?.form;
  }

  write(move: Move): string {
    const form = this.formOf(move);
    if (!form) throw this.complaint(shown(move), (move as Partial<AnyMove> | null | undefined)?.type);
    let text = '';
    for (const part of form) {
      const word = typeof part === 'string' ? part : part[1].write(fieldOf(move, part[0]));
      text = text ? `${text} ${word}` : word;
    }
    return text;
  }

  /** Reads lower-case words: one move, or a shorthand for several. */
  read(words: string[]): Move[] {
    return this.shorthand(words).map((single) => {
      for (const { form } of this.byType.get(single[0]) ?? []) {
        const move = this.readAs(form, single);
        if (move) return move;
      }
      throw this.complaint(shown(single.join(' ')), single[0]);
    });
  }

  private readAs(form: Form, words: string[]): Move | undefined {
    if (form.length !== words.length) return undefined;
    const move: AnyMove & Record<string, unknown> = { type: form[0] };
    const fits = form.every((part, index) =>
      typeof part === 'string' ? part === words[index] : (move[part[0]] = part[1].read(words[index]!)) !== undefined,
    );
    return fits ? (move as AnyMove as Move) : undefined;
  }

  private complaint(given: string, type: unknown): GameError {
    const spell = (form: Form): string =>
      `"${form.map((part) => (typeof part === 'string' ? part : `(${part[1].wanted})`)).join(' ')}"`;
    const spellings = this.byType.get(type)?.map(({ form }) => spell(form));
    if (spellings) return new GameError(`${given} is not a move. Write ${listed(spellings, 'or')}.`);
    const guess =
      typeof type === 'string'
        ? ` Did you mean "${nearest(
            type,
            this.forms.map(([own]) => own),
          )}"?`
        : '';
    return new GameError(`${given} is not a move.${guess}`);
  }
}
