/** Well-formed moves that may or may not be legal, to find where the checks and the lists of moves disagree. */
import type { Game, GameTypes } from '../../core/game.js';
import { fieldsOf, type AnyMove, type Form } from '../../core/notation.js';
import type { Random } from '../../core/random.js';
import type { Term } from '../../core/terms.js';

type Move = AnyMove & Record<string, unknown>;

/** The first few values of a term. One that is spelled out has those of `words` that it can read. */
function firstValues(term: Term, count: number, words: readonly string[]): unknown[] {
  const values = term.spelled
    ? words.map((word) => term.read(word))
    : Array.from({ length: count }, (_, number) => term.fromNumber(number));
  return values.filter((value) => value !== undefined);
}

/** Every form of move, with the first few values of each field. */
export function smallMoves<T extends GameTypes>({ notation }: Game<T>, words: readonly string[] = []): AnyMove[] {
  return (notation.forms as readonly Form[]).flatMap((form) => {
    const fields = fieldsOf(form);
    const count = fields.length > 4 ? 2 : fields.length > 1 ? 4 : 36;
    return fields.reduce<Move[]>(
      (moves, [field, term]) =>
        moves.flatMap((move) => firstValues(term, count, words).map((value) => ({ ...move, [field]: value }))),
      [{ type: form[0] }],
    );
  });
}

/** A legal move with one field changed. */
export function nearMiss<T extends GameTypes>({ notation }: Game<T>, legal: AnyMove, random: Random): AnyMove {
  const fields = fieldsOf(notation.formOf(legal)!).filter(([, { spelled }]) => !spelled);
  if (!fields.length) return legal;
  const [field, term] = random.pick(fields);
  const reach = random.pick([2, 6, 60]);
  const number = Math.abs(term.toNumber((legal as Move)[field]) + random.below(2 * reach + 1) - reach);
  return { ...legal, [field]: term.fromNumber(number) ?? term.fromNumber(0) };
}

/** Moves between the places that a view names, such as one piece's square and another's. */
export function movesBetweenPlaces<T extends GameTypes>(
  { notation }: Game<T>,
  view: object,
  random: Random,
): AnyMove[] {
  const words = JSON.stringify({ ...view, options: undefined }).match(/\b[a-z]\d+\b/g) ?? [];
  return (notation.forms as readonly Form[]).flatMap((form) => {
    const fields = fieldsOf(form);
    const places = words.filter((word) => fields.every(([, term]) => term.read(word) !== undefined));
    return Array.from({ length: fields.length && places.length && 24 }, () => ({
      type: form[0],
      ...Object.fromEntries(fields.map(([field, term]) => [field, term.read(random.pick(places))])),
    }));
  });
}
