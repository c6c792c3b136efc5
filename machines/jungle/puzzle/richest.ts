/** The most poo that a monkey can be sure of before it says `done`, by a search of every line. */
import { GameError } from '../../core/errors.js';
import type { Walker } from '../../core/walker.js';
import { COMPLAINTS } from '../../puzzle/words.js';
import type { Move } from '../notation.js';
import type { Jungle } from '../types.js';

export interface Haul {
  /** The monkey's whole count at the end of the line. */
  readonly poo: number;
  readonly moves: readonly Move[];
}

interface Node {
  readonly walker: Walker<Jungle>;
  readonly before?: Node;
  readonly move?: Move;
}

const MOST_POSITIONS = 40_000;
/** A chest is a gamble, and the beetle's poo is nobody's. */
const USELESS: readonly Move['type'][] = ['done', 'open', 'beetle'];

const lineTo = ({ before, move }: Node): Move[] => (before ? [...lineTo(before), move!] : []);

/** All that bears on the rest of the turn, but for stamina, of which more is never worse. */
function situation({ position: { card, monkeys }, phase }: Walker<Jungle>, seat: number): string {
  const { square, poo, covered, landingLoss } = monkeys[seat]!;
  return `${card}${phase}${square} ${poo}${covered}${landingLoss} ${monkeys.map(({ hand }) => hand)}`;
}

/** The shortest of the richest lines, or the shortest that comes to `enough`. Throws a `GameError` past `effort` positions. */
export function richest(start: Walker<Jungle>, seat: number, enough = Infinity, effort = MOST_POSITIONS): Haul {
  const pooAt = ({ walker }: Node): number => walker.position.monkeys[seat]!.poo;
  const freshest = new Map<string, number>();
  const queue: Node[] = [{ walker: start }];
  let best = queue[0]!;
  for (const node of queue) {
    if (pooAt(node) > pooAt(best)) best = node;
    if (pooAt(best) >= enough) break;
    if (queue.length > effort) throw new GameError(COMPLAINTS.tooOpen);
    for (const move of node.walker.moves(seat)) {
      if (USELESS.includes(move.type)) continue;
      const walker = node.walker.clone();
      walker.play(seat, move);
      const key = situation(walker, seat);
      const { stamina } = walker.position.monkeys[seat]!;
      if (stamina <= (freshest.get(key) ?? -1)) continue;
      freshest.set(key, stamina);
      queue.push({ walker, before: node, move });
    }
  }
  return { poo: pooAt(best), moves: lineTo(best) };
}
