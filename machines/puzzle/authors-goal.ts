/** A goal that is given as moves. It is the position that they lead to, however the reader gets there. */
import { attempt, GameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Key } from '../core/random.js';
import type { Entry } from '../core/record.js';
import type { Referee } from '../core/referee.js';
import type { Walker } from '../core/walker.js';
import { say } from '../lang/say.js';
import { replyTo } from './replies.js';
import type { Goal, Setter } from './setter.js';
import { COMPLAINTS, WORDS } from './words.js';

/** Moves may be parted by commas too, and lines copied from a record may keep their labels. */
function movesIn<T extends GameTypes>({ game, goals }: Setter<T>, text: string): Entry<T>['move'][] {
  const moves = attempt(() => game.parse(text.replace(/\w+ ?:|,/g, ';')));
  if (moves instanceof GameError) throw new GameError(COMPLAINTS.badGoal(goals, text, moves.message));
  return moves;
}

/** The author's moves, with whatever dice and answers they leave out. */
function rehearse<T extends GameTypes>(
  setter: Setter<T>,
  referee: Referee<T>,
  seat: number,
  key: Key,
  moves: readonly Entry<T>['move'][],
): Entry<T>[] {
  const entries: Entry<T>[] = [];
  let turnOver = false;
  moves.forEach((move, index) => {
    const failure = (cause: string): GameError =>
      new GameError(COMPLAINTS.fails(index + 1, setter.game.format(move), cause));
    while (entries.at(-1)?.move !== move) {
      if (turnOver) throw failure(COMPLAINTS.afterTurn);
      const entry = replyTo(referee, seat, key, move) ?? { seat, move };
      const step = referee.take(entry);
      if ('code' in step) throw failure(say(step));
      entries.push(entry);
      turnOver = setter.endsTurn(entry, referee.walker, seat);
    }
  });
  return entries;
}

export function authorsGoal<T extends GameTypes>(
  setter: Setter<T>,
  text: string,
  start: Referee<T>,
  seat: number,
  key: Key,
): Goal<T> {
  const { game, detours } = setter;
  const end = start.clone();
  const solution = rehearse(setter, end, seat, key, movesIn(setter, text));
  const spelled = (entries: readonly Entry<T>[]): string[] =>
    entries.flatMap((entry) => (entry.seat === seat ? game.format(entry.move) : []));
  const own = spelled(solution);
  if (!own.length) throw new GameError(COMPLAINTS.noOwnMove);

  function positionOf(walker: Walker<T>): string {
    const { result } = walker;
    return result ? `${result.winners}` : JSON.stringify(setter.gist(walker.view(seat)));
  }
  const wanted = positionOf(end.walker);

  return {
    task: () => WORDS.findTheMoves({ count: own.length }),
    solution,
    clue: () => WORDS.firstMove,
    judge({ walker, entries, turnOver }) {
      if (positionOf(walker) === wanted) return { solved: true, reason: WORDS.found };
      const spent = !detours && entries.length >= solution.length;
      return turnOver || spent ? { solved: false, reason: WORDS.elsewhere } : undefined;
    },
    isOpen: ({ entries }) => spelled(entries).every((move) => own.includes(move)),
  };
}
