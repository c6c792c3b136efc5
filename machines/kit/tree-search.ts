/** Monte Carlo tree search over any chart. Chance's moves are drawn and the players' chosen, each for its own gain. */
import type { Draws } from '../core/own-bot.js';
import type { GameTypes } from '../core/rulebook.js';
import type { Seat } from '../core/seats.js';
import type { Task } from '../core/slices.js';
import type { Walker } from '../core/walker.js';

/** A line of play as the searcher could tell it from others. Under another guess at the secrets it may not be open. */
interface Node {
  readonly children: Map<string, Node>;
  /** Who made the move that leads here. */
  readonly seat: Seat;
  visits: number;
  /** How often it could have been chosen. */
  offered: number;
  /** That seat's shares of the games that went through here. */
  won: number;
}

/** A game that goes on for longer than this is scored as a draw. */
const LONGEST_PLAYOUT = 3_000;
/** On average a playout may cost this many moves, so that a long game gets fewer playouts and no more time. */
const MOVES_A_PLAYOUT = 400;
const CURIOSITY = 0.55;

const newNode = (seat: Seat): Node => ({ children: new Map(), seat, visits: 0, offered: 0, won: 0 });

/** A fourth root stands in for the usual logarithm, which differs between engines. */
const promise = ({ won, visits, offered }: Node): number =>
  won / visits + CURIOSITY * Math.sqrt(Math.sqrt(offered) / visits);

class Search<T extends GameTypes> {
  readonly root = newNode('chance');
  /** Moves made or looked up. */
  work = 0;

  constructor(
    private readonly seat: number,
    private readonly seats: number,
    private readonly random: Draws,
  ) {}

  /** Goes down the tree to a new node, plays on at random, and credits the nodes on the way. */
  *playOnce(walker: Walker<T>): Task<void> {
    const path: Node[] = [];
    let node: Node | undefined = this.root;
    for (let made = 0; made < LONGEST_PLAYOUT && !walker.over; made++) {
      const { secret, automatic } = walker.waiting!;
      const seat = made ? walker.toAct()[0]! : this.seat;
      const due = automatic?.(walker.position);
      const moves = due ? [due] : walker.moves(seat);
      if (!moves.length) break;
      let move: T['move'];
      // What the searcher would not see cannot lead it to answer in another way.
      if (!node || (secret && seat !== this.seat)) {
        move = this.random.pick(moves);
      } else {
        const step: [T['move'], Node] = this.choose(
          walker,
          node,
          seat,
          seat === 'chance' ? [this.random.pick(moves)] : moves,
        );
        move = step[0];
        path.push(step[1]);
        node = step[1].visits ? step[1] : undefined;
      }
      walker.play(seat, move, undefined, true);
      if (++this.work % 64 === 0) yield;
    }
    const winners = walker.result?.winners ?? [];
    for (const own of path) {
      own.visits++;
      own.won += winners.length ? Number(winners.includes(own.seat as number)) / winners.length : 1 / this.seats;
    }
  }

  /** A move that has not been tried, or else the most promising. */
  private choose({ game }: Walker<T>, node: Node, seat: Seat, moves: readonly T['move'][]): [T['move'], Node] {
    const keys = moves.map((move) => `${seat} ${game.format(move)}`);
    const untried: number[] = [];
    let best: [T['move'], Node] | undefined;
    keys.forEach((key, index) => {
      const child = node.children.get(key);
      if (!child) return untried.push(index);
      child.offered++;
      if (!best || promise(child) > promise(best[1])) best = [moves[index]!, child];
    });
    this.work += moves.length >> 2;
    if (!untried.length) return best!;
    const index = this.random.pick(untried);
    const child = newNode(seat);
    node.children.set(keys[index]!, child);
    return [moves[index]!, child];
  }
}

/** Gives the move that was tried most. `imagine` gives a fresh walker for each playout, with its own guess at any secrets. */
export function* bestMove<T extends GameTypes>(
  imagine: () => Walker<T>,
  { seat, moves, random }: { seat: number; moves: readonly T['move'][]; random: Draws },
  seats: number,
  playouts: number,
): Task<T['move']> {
  const search = new Search<T>(seat, seats, random);
  let walker: Walker<T> | undefined;
  for (let played = 0; played < playouts && search.work < playouts * MOVES_A_PLAYOUT; played++)
    yield* search.playOnce((walker = imagine()));
  const merits = moves.map((move) => {
    const { visits = 0, won = 0 } = search.root.children.get(`${seat} ${walker!.game.format(move)}`) ?? {};
    return visits + won / (visits + 1);
  });
  return moves[merits.indexOf(Math.max(...merits))]!;
}
