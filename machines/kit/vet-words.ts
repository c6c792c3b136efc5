/** Refuses the words that a record could not hold, or would take for others. */
import { isAside } from '../core/asides.js';
import type { Definition } from '../core/definition.js';
import { GameError } from '../core/errors.js';
import { fieldsOf } from '../core/notation.js';
import type { Term } from '../core/terms.js';
import { shown } from '../core/text.js';

const WORD = /^[a-z][a-z\d-]{0,19}$/;
/** What else stands before a colon in a record. */
const LABELS = /^(game|format|options|post|comment|dice|name|bot)$/i;
const VALUES_TRIED = 1_000;

function insist(holds: unknown, rule: string, given: unknown): void {
  if (!holds) throw new GameError(`${rule}, not ${shown(given)}.`);
}

/** A move's text is put in small letters and cut into words before it is read. */
function vetTerm(term: Term, rule: string): void {
  for (let number = 0; number < VALUES_TRIED; number++) {
    const value = term.fromNumber(number);
    if (value === undefined) return;
    const word = term.write(value);
    insist(!/[\s;]/.test(word) && term.read(word.toLowerCase()) !== undefined, rule, word);
  }
}

export function vetWords({ id, title, seatLabels = [], notation, options }: Definition): void {
  insist(typeof id === 'string' && WORD.test(id), "A game's id is up to 20 small letters, digits and hyphens", id);
  insist(typeof title === 'string' && /^[^\n]{1,60}$/.test(title), 'A title is a line of up to 60 characters', title);
  for (const label of seatLabels)
    insist(
      /^[a-z]+$/i.test(label) && !LABELS.test(label),
      'A seat’s label is one word that means nothing else in a record',
      label,
    );
  const players = options?.players;
  insist(
    !players || (players.kind === 'integer' && players.min >= 2),
    'The option "players" is a whole number from 2 up',
    players?.allowed,
  );
  insist(notation.forms, '"notation" is made with new Notation([…])', notation);
  for (const form of notation.forms) {
    const [type] = form;
    for (const part of form)
      insist(
        typeof part !== 'string' || WORD.test(part),
        'A word of a move is up to 20 small letters, digits and hyphens',
        part,
      );
    insist(!isAside({ type }), 'A move needs a name that is not every game’s already', type);
    for (const [field, term] of fieldsOf(form)) {
      insist(!['type', 'seat', 'hidden'].includes(field), `A field of "${type}" needs a name that is free`, field);
      vetTerm(term, `A value of "${field}" in "${type}" is one word in small letters`);
    }
  }
}
