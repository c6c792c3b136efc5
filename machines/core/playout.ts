import { say } from '../lang/say.js';
import { botOf, consult, isOwn, isThinking, randomFor, type Bot, type SeatedBot } from './bots.js';
import type { Note } from './chart.js';
import type { Game, GameTypes, Result } from './game.js';
import { askOwn, type NamedBot } from './own-bot.js';
import { keyOf, Random, type Seed } from './random.js';
import type { Step } from './referee.js';
import { resolveNames, type Seat } from './seats.js';
import { awaited, type Task } from './slices.js';
import { Walker } from './walker.js';

export const MAX_MOVES = 100_000;

export interface Playout<T extends GameTypes> {
  /** Resolved, with as many players as there are bots. */
  readonly options: T['options'];
  readonly bots: readonly (SeatedBot<T> | Bot<T>)[];
  readonly seed: Seed;
  readonly maxMoves?: number;
  /** Stops a developer's own bot. */
  readonly signal?: AbortSignal | undefined;
  readonly note?: Note<T['effect']>;
  /** Hears of each move once it is made. */
  readonly onMove?: (seat: Seat, move: T['move'], walker: Walker<T>) => void;
}

export interface Outcome<T extends GameTypes> {
  /** Nothing if the game was stopped unfinished. */
  readonly result: Result<T['reason']> | undefined;
  readonly moves: number;
  readonly walker: Walker<T>;
}

/** Bots play one whole game on a walker, with the dice of a match of the same seed. It yields where it can be paused. */
export function* playOut<T extends GameTypes>(game: Game<T>, playout: Playout<T>): Task<Outcome<T>> {
  const { options, maxMoves = MAX_MOVES, note, onMove, signal } = playout;
  const bots = playout.bots.map((bot) => botOf(game.bots, bot));
  const key = keyOf(playout.seed);
  const walker = Walker.start(game, options);
  const draws = new Map<string, number>();
  let moves = 0;
  let mover: Seat = 'chance';

  /** Kept only for the log that a developer's own bot is given. */
  const steps: Step<T>[] | undefined = bots.some(isOwn) ? [] : undefined;
  const names = resolveNames(game, bots.length);

  function noting(seat: Seat, move: T['move']): Note<T['effect']> {
    const effects: T['effect'][] = [];
    steps!.push({ seat, move, charted: move, effects, secret: walker.waiting!.secret });
    return (effect) => {
      effects.push(effect);
      note?.(effect);
    };
  }

  function* ask(bot: NamedBot<T>, seat: number): Task<{ move: T['move'] } | undefined> {
    const standing = { game, names, steps: steps!, view: walker.view(seat), moves: walker.moves(seat) };
    const move = yield* awaited(askOwn(bot, standing, seat, randomFor(key, moves, seat), signal));
    return move && { move };
  }

  function make(seat: Seat, move: T['move']): void {
    const refusal = walker.play(seat, move, steps ? noting(seat, move) : note);
    if (refusal) throw new Error(`Seat ${seat} chose "${game.format(move)}" in ${walker.phase}: ${say(refusal)}`);
    moves++;
    onMove?.(seat, move, walker);
  }

  /** Seats out of turn get their chance first. Of several that are waited for, one goes on until it has finished. */
  function askingOrder(outOfTurn: boolean | undefined): number[] {
    const waited = walker.toAct();
    if (!waited.includes(mover)) mover = waited.length > 1 ? new Random(key, 'order', moves).pick(waited) : waited[0]!;
    const others = outOfTurn
      ? [...bots.keys()].filter((seat) => !waited.includes(seat) && walker.moves(seat).length)
      : [];
    return mover === 'chance' ? others : [...others, mover];
  }

  for (let waiting = walker.waiting; waiting && moves < maxMoves; waiting = walker.waiting) {
    const before = moves;
    const automatic = waiting.automatic?.(walker.position);
    if (waiting.chance) {
      const count = draws.get(waiting.chance) ?? 0;
      draws.set(waiting.chance, count + 1);
      make('chance', new Random(key, waiting.chance, count).pick(walker.moves('chance')));
    } else if (automatic) {
      make(walker.toAct()[0]!, automatic);
    } else {
      for (const seat of askingOrder(waiting.outOfTurn)) {
        const bot = bots[seat]!;
        const answer = isOwn(bot) ? yield* ask(bot, seat) : consult(walker, seat, bot, key, moves);
        const choice = isThinking(answer) ? yield* answer : answer;
        if (!choice) continue;
        make(seat, choice.move);
        break;
      }
    }
    // Nobody moved, as when the game waits for a person who keeps its calendar.
    if (moves === before) break;
    if (moves % 8 === 0) yield;
  }
  return { result: walker.result, moves, walker };
}
