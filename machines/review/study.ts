/** Goes over a game's entries with its coach. */
import type { GameTypes } from '../core/game.js';
import { Random, type Key } from '../core/random.js';
import type { Referee, Step } from '../core/referee.js';
import type { Coach, Work } from './coach.js';
import { sharesOf } from './odds.js';

/** A mistake. */
export interface Moment {
  /** The entry of the log at which the move was chosen. For a sealed move, that is the seal. */
  readonly index: number;
  readonly seat: number;
  readonly played: string;
  readonly better: string;
  /** The chance of winning that it gave away, from 0 to 1. */
  readonly loss: number;
  /** Why the better move was better, in whole sentences. */
  readonly reason: string;
}

export interface Review {
  /** `chances[i]` is each seat's chance of winning after `i` entries of the log. */
  readonly chances: number[][];
  /** Worst first. */
  readonly moments: Moment[];
  /** By seat: what rolls, draws and rivals' hidden choices added to its chance. */
  readonly luck: number[];
  /** By seat: minus the losses of its moments. */
  readonly skill: number[];
}

/** A long game is sampled in stretches of this many entries. */
const STRETCH = 25;
const LONGEST_RUN = 100;

/** The open moves that one seat chose in a row, from this entry on. */
function runFrom<T extends GameTypes>(steps: readonly Step<T>[], index: number): T['move'][] {
  const run = steps.slice(index, index + LONGEST_RUN);
  const end = run.findIndex(
    ({ seat, move, charted, secret, automatic }) => seat !== run[0]!.seat || charted !== move || secret || automatic,
  );
  return (end < 0 ? run : run.slice(0, end)).map(({ charted }) => charted!);
}

/** `referee` stands before the first step. `report` hears how many have been gone over. */
export function* study<T extends GameTypes>(
  coach: Coach<T>,
  referee: Referee<T>,
  steps: readonly Step<T>[],
  key: Key,
  report: (done: number) => void,
): Work<Review> {
  const { game } = coach;
  const { walker } = referee;
  const seats = game.seats(referee.options);
  const stride = Math.ceil(steps.length / coach.span);
  const isStudied = (index: number): boolean => Math.floor((steps.length - 1 - index) / STRETCH) % stride === 0;

  // Every position is given the same draws, so that a sampled chance moves only when the position does.
  function* assess(): Work<number[]> {
    const { result } = referee;
    return result ? sharesOf(result.winners, seats) : yield* coach.chances(walker.clone(), new Random(key, 'chances'));
  }

  function* judge(seat: number, moves: readonly T['move'][], index: number): Work<Moment[]> {
    const known = walker.clone();
    game.conceal?.(known.position, seat);
    const verdict = yield* coach.judge(known, seat, moves, new Random(key, 'judge', index));
    if (!verdict || verdict.loss < coach.noise) return [];
    const { at, loss, reason } = verdict;
    const [played, better] = [game.format(moves[at]!), game.format(verdict.better)];
    return played === better ? [] : [{ index: index + at, seat, played, better, loss, reason }];
  }

  let row = yield* assess();
  const chances = [row];
  const moments: Moment[] = [];
  const luck = row.map(() => 0);
  /** Mistakes among the secret choices so far, which must not be told until all are shown. */
  const hidden: Moment[] = [];
  let judged = 0;
  /** Whether `row` is the coach's word on the position, rather than carried over from an earlier one. */
  let fresh = true;

  for (const [index, step] of steps.entries()) {
    const { seat, charted } = step;
    const studied = isStudied(index);
    const secret = charted && walker.waiting?.secret;
    if (studied && charted && seat !== 'chance') {
      if (secret) hidden.push(...(yield* judge(seat, [charted], (referee.seals.get(seat)?.number ?? index + 1) - 1)));
      else if (index >= judged && !step.automatic) {
        const run = runFrom(steps, index);
        judged = index + run.length;
        moments.push(...(yield* judge(seat, run, index)));
      }
    }
    const shows = charted && (!secret || walker.toAct().length === 1);
    referee.take(step);
    const shown = shows ? hidden.splice(0) : [];
    moments.push(...shown);
    if (referee.result || (shows && studied)) {
      const before = row;
      row = yield* assess();
      if (fresh && shows && (secret || seat === 'chance')) {
        row.forEach((chance, own) => (luck[own]! += chance - before[own]!));
        for (const { seat: own, loss } of shown) luck[own]! += loss;
      }
    }
    if (shows) fresh = studied;
    chances.push([...row]);
    if (studied) report(index + 1);
    yield;
  }
  moments.sort((one, other) => other.loss - one.loss || one.index - other.index);
  const skill = luck.map((_, own) => moments.reduce((sum, { seat, loss }) => (seat === own ? sum - loss : sum), 0));
  return { chances, moments, luck, skill };
}
