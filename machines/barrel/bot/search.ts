/** Where the game is not worked out exactly: tries each way of making this post, and plays the rest out many times. */
import type { Choice, Thinking } from '../../core/bots.js';
import { Random } from '../../core/random.js';
import type { Move } from '../notation.js';
import { leaders } from '../rules/week.js';
import { post, type Line } from './plans.js';
import { careful, follow, patient, type Style } from './style.js';

const FUTURES = 72;
/** Shares no factor with the number of futures, so that a search cut short has still sampled all over them. */
const STRIDE = 31;
const LONGEST_FUTURE = 400;
/** For one move, in moves played, each weighted by the players and barrels that there are to look at. */
const WORK = 500_000;
const WORK_BETWEEN_PAUSES = 1000;

const BUILDS = [{ margin: 2 }, { margin: 1 }, { margin: 1, lurks: true }];

/** The safest first, since the first of equally good plans is chosen. */
const STYLES: readonly Style[] = [false, true].flatMap((gambles) =>
  [false, true].flatMap((smashes) =>
    [0, Infinity].flatMap((barrels) => BUILDS.map((build) => ({ ...build, gambles, smashes, barrels }))),
  ),
);

/** Rent may make it worth leaving one's barrel to a rival, leaving a rival's alone, or shooting after an invasion. */
const WITH_RENT = [...STYLES, ...STYLES.map((style) => ({ ...style, margin: 0 }))].flatMap((style): Style[] => [
  style,
  { ...style, spurns: 'leave' },
  { ...style, spurns: 'smash' },
  { ...style, spurns: 'leave', snipes: true },
]);

/**
 * Plays one future out, and gives this seat's share of the win. The nearest draws are dealt evenly over the futures,
 * so that each outcome has its true weight; the later ones are random, but the same for every plan.
 */
function playFuture(line: Line, seat: number, future: number): [share: number, moves: number] {
  const { position } = line;
  const random = new Random([1, 2, 3, 4], `${position.week}`, future);
  let place = (future + 0.5) / FUTURES;
  let spread = FUTURES;
  let moves = 0;
  const draw = (count: number): number => {
    if (count < 2) return 0;
    if ((spread /= count) < 1) return random.below(count);
    const index = Math.floor((place *= count));
    place -= index;
    return index;
  };
  while (!line.over && moves++ < LONGEST_FUTURE) {
    const waited = line.toAct();
    const mover = waited[draw(waited.length)]!;
    if (mover === 'chance') {
      const outcomes = line.moves(mover);
      // Rent leaves close choices, which the same few futures would settle differently for each seat.
      const before = position.options.rent
        ? outcomes.filter((own) => own.type === 'next' && own.player < seat).length
        : 0;
      line.play(mover, outcomes[(before + draw(outcomes.length)) % outcomes.length]!);
    } else moves += post(line, mover, mover === seat ? patient : careful);
  }
  const winners = line.result?.winners ?? leaders(position);
  return [winners.includes(seat) ? 1 / winners.length : 0, moves];
}

export function* search(walker: Line, seat: number): Thinking<Move> {
  const { position } = walker;
  const styles = position.options.rent ? WITH_RENT : STYLES;
  const openings = styles.map((style) => follow(position, seat, style));
  if (openings.every(({ move }) => move === openings[0]!.move)) return openings[0];

  const plans = new Map<string, { choice: Choice<Move>; line: Line; wins: number }>();
  for (const [index, style] of styles.entries()) {
    const line = walker.clone();
    post(line, seat, () => style);
    const key = JSON.stringify([line.position.barrels, line.position.players[seat]]);
    if (!plans.has(key)) plans.set(key, { choice: openings[index]!, line, wins: 0 });
    yield;
  }

  const weight = position.players.length + position.barrels.length;
  let work = 0;
  let paused = 0;
  for (let future = 0; future < FUTURES && work < WORK; future++) {
    for (const plan of plans.values()) {
      const [share, moves] = playFuture(plan.line.clone(), seat, (future * STRIDE) % FUTURES);
      plan.wins += share;
      work += moves * weight;
      if (work - paused < WORK_BETWEEN_PAUSES) continue;
      paused = work;
      yield;
    }
  }
  return [...plans.values()].reduce((best, plan) => (plan.wins > best.wins ? plan : best)).choice;
}
