/** A position, a seat and a goal; and the judging of a try. */
import { attempt, GameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Key } from '../core/random.js';
import type { Entry, GameRecord } from '../core/record.js';
import type { Referee } from '../core/referee.js';
import { seatLabel } from '../core/seats.js';
import { openRecord } from '../record/index.js';
import { authorsGoal } from './authors-goal.js';
import { replyTo } from './replies.js';
import type { Goal, Line, Setter, Verdict } from './setter.js';
import { COMPLAINTS } from './words.js';

export interface Judgement<T extends GameTypes> extends Verdict {
  /** In a miss, the reader's move after which the goal was out of reach, and its number among theirs. */
  readonly slip?: { readonly number: number; readonly move: T['move'] };
}

export class Puzzle<T extends GameTypes = GameTypes> {
  /** Up to the reader's first move. */
  readonly record: GameRecord<T>;
  readonly seat: number;
  readonly goal: Goal<T>;
  private readonly start: Referee<T>;

  /** Any roll or draw that is due at the end of the record comes from `key`. Throws a `GameError` at a bad goal. */
  constructor(
    private readonly setter: Setter<T>,
    given: GameRecord<T>,
    private readonly key: Key,
    goal = 'best',
    seat?: number,
  ) {
    const match = openRecord({ ...given, comments: [], post: undefined, id: undefined }, { dice: 'manual' });
    for (let due; (due = replyTo(match.referee, undefined, key));) match.play(due.seat, due.move);
    const waited = match.toAct();
    const reader = seat ?? waited[0];
    if (match.result) throw new GameError(COMPLAINTS.over);
    if (typeof reader !== 'number') throw new GameError(COMPLAINTS.nobodyToMove);
    if (!waited.includes(reader)) throw new GameError(COMPLAINTS.notToMove(seatLabel(given.game, reader)));

    this.record = {
      ...match.record,
      bots: given.bots.map((level, own) => (own === reader ? null : (level ?? 'normal'))),
    };
    this.seat = reader;
    this.start = match.referee;
    this.goal =
      setter.goal(goal.toLowerCase(), this.start.walker, reader) ?? authorsGoal(setter, goal, this.start, reader, key);
  }

  /** The roll or the rival's move that follows these entries, if the game is not waiting for the reader. */
  reply(referee: Referee<T>, entries: readonly Entry<T>[]): Entry<T> | undefined {
    const others = (line: readonly Entry<T>[]): Entry<T>[] => line.filter(({ seat }) => seat !== this.seat);
    return replyTo(referee, this.seat, this.key, others(this.goal.solution)[others(entries).length]?.move);
  }

  /** The first verdict that these entries come to. Nothing while the try may go on. */
  judge(entries: readonly Entry<T>[]): Judgement<T> | undefined {
    const referee = this.start.clone();
    const lines: Line<T>[] = [];
    for (const [index, entry] of entries.entries()) {
      referee.take(entry);
      const walker = referee.walker.clone();
      const turnOver = !!referee.result || this.setter.endsTurn(entry, walker, this.seat);
      lines.push({ walker, entries: entries.slice(0, index + 1), turnOver });
      const verdict = this.goal.judge(lines[index]!);
      if (verdict) return verdict.solved ? verdict : { ...verdict, slip: this.slipIn(lines) };
    }
    return undefined;
  }

  private slipIn(lines: readonly Line<T>[]): Judgement<T>['slip'] {
    const own = lines.filter(({ entries }) => entries.at(-1)!.seat === this.seat);
    // A position with too many lines to search is given the benefit of the doubt.
    const lost = own.findIndex((line, index) => index === own.length - 1 || !attempt(() => this.goal.isOpen(line)));
    return own[lost] && { number: lost + 1, move: own[lost].entries.at(-1)!.move };
  }
}
