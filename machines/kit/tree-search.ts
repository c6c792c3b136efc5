/** Monte Carlo tree search over any chart. Chance's moves are drawn and the players' chosen, each for its own gain. */
import type { AnyMove } from '../core/notation.js';
import type { Draws, Question } from '../core/own-bot.js';
import type { GameTypes, Rulebook } from '../core/rulebook.js';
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

/** By type, so that one `pass` is not lost among a hundred bids. */
function byType<Move extends AnyMove>(moves: readonly Move[]): Move[][] {
  const groups: Move[][] = [];
  for (const move of moves) {
    const group = groups.find(([first]) => first!.type === move.type);
    if (group) group.push(move);
    else groups.push([move]);
  }
  return groups;
}

/** Each choice is two steps in the tree: the type of move, and then the move. */
class Search<T extends GameTypes> {
  private readonly root = newNode('chance');
  /** Moves made or looked up. */
  work = 0;

  constructor(
    private readonly game: Rulebook<T>,
    private readonly seat: number,
    private readonly seats: number,
    private readonly random: Draws,
  ) {}

  /** Goes down the tree to a new node, plays on at random, and credits the nodes on the way. */
  *playOnce(walker: Walker<T>): Task<void> {
    const { random } = this;
    const path = [this.root];
    for (let made = 0; made < LONGEST_PLAYOUT && !walker.over; made++) {
      const { secret, automatic } = walker.waiting!;
      const seat = made ? walker.toAct()[0]! : this.seat;
      const due = automatic?.(walker.position);
      const moves = due ? [due] : walker.moves(seat);
      if (!moves.length) break;
      const groups = seat === 'chance' ? [[random.pick(moves)]] : byType(moves);
      // What the searcher would not see cannot lead it to answer in another way.
      const blind = (made && !path.at(-1)!.visits) || (secret && seat !== this.seat);
      const group = blind ? random.pick(groups) : this.descend(path, seat, groups, ([first]) => first!.type);
      const move = blind ? random.pick(group) : this.descend(path, seat, group, this.game.format);
      walker.play(seat, move, undefined, true);
      this.work += 1 + (moves.length >> 5);
      if (made % 32 === 0) yield;
    }
    const winners = walker.result?.winners ?? [];
    for (const node of path) {
      node.visits++;
      node.won += winners.length ? Number(winners.includes(node.seat as number)) / winners.length : 1 / this.seats;
    }
  }

  /** Of the type that was tried most, the move that was. */
  favourite(moves: readonly T['move'][]): T['move'] {
    let node: Node | undefined = this.root;
    const mostTried = <Item>(items: readonly Item[], nameOf: (item: Item) => string): Item => {
      const children = items.map((item) => node?.children.get(`${this.seat} ${nameOf(item)}`));
      const merits = children.map((child) => (child ? child.visits + child.won / (child.visits + 1) : 0));
      const best = merits.indexOf(Math.max(...merits));
      node = children[best];
      return items[best]!;
    };
    return mostTried(
      mostTried(byType(moves), ([first]) => first!.type),
      this.game.format,
    );
  }

  /** Adds to the path an item that has not been tried from its end, or else the most promising. */
  private descend<Item>(path: Node[], seat: Seat, items: readonly Item[], nameOf: (item: Item) => string): Item {
    const { children } = path.at(-1)!;
    const keys = items.map((item) => `${seat} ${nameOf(item)}`);
    for (const key of keys) if (children.has(key)) children.get(key)!.offered++;
    const untried = keys.filter((key) => !children.has(key));
    const key = untried.length
      ? this.random.pick(untried)
      : keys.reduce((best, other) => (promise(children.get(other)!) > promise(children.get(best)!) ? other : best));
    if (untried.length) children.set(key, newNode(seat));
    path.push(children.get(key)!);
    this.work += items.length >> 2;
    return items[keys.indexOf(key)]!;
  }
}

/** `imagine` gives a fresh walker for each playout, with its own guess at any secrets. */
export function* bestMove<T extends GameTypes>(
  game: Rulebook<T>,
  { seat, view, moves, random }: Question<T>,
  imagine: () => Walker<T>,
  playouts: number,
): Task<T['move']> {
  const search = new Search(game, seat, game.seats(view.options), random);
  for (let played = 0; played < playouts && search.work < playouts * MOVES_A_PLAYOUT; played++)
    yield* search.playOnce(imagine());
  return search.favourite(moves);
}
