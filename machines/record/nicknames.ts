/** The players' names, as a person who types a record uses them in place of `P1`. */
import { literally, tidy } from '../core/text.js';

const keyOf = (name: string): string => tidy(name).toLowerCase().replace(/\s+/g, ' ');

export class Nicknames {
  /** Matches any name that only one seat has. */
  readonly pattern: string;
  private readonly keys: string[];

  constructor(names: readonly string[]) {
    const keys = (this.keys = Array.from(names, (name = '') => keyOf(name)));
    const own = keys.filter((key) => key && keys.indexOf(key) === keys.lastIndexOf(key));
    own.sort((one, other) => other.length - one.length);
    this.pattern = own.map((key) => literally(key).replace(/ /g, '\\s+')).join('|') || '(?!)';
  }

  /** Each name that has a colon after it, and what follows up to the next. */
  *labelsIn(text: string): Generator<{ seat: number; at: number; valueAt: number; value: string }> {
    const labels = new RegExp(`(?<![^\\s>])(${this.pattern}) ?:`, 'gi');
    for (let found = labels.exec(text); found;) {
      const [seat, at, valueAt] = [this.keys.indexOf(keyOf(found[1]!)), found.index, labels.lastIndex];
      found = labels.exec(text);
      yield { seat, at, valueAt, value: text.slice(valueAt, found?.index) };
    }
  }

  /** Moves with a seat for each name that follows a move's first word. */
  asSeats(moves: string): string {
    const named = new RegExp(`(?<=[^\\s;] )(?:${this.pattern})(?![^\\s;])`, 'gi');
    return moves.replace(named, (name) => `P${this.keys.indexOf(keyOf(name)) + 1}`);
  }
}
