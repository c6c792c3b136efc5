/** Brings squads onto given hexes in one move phase, if any order of moves can. */
import { GameError } from '../../core/errors.js';
import { COMPLAINTS } from '../../puzzle/words.js';
import type { Move } from '../notation.js';
import { hexesOf, nameOf, type Field } from '../position.js';
import { reach } from '../rules/move.js';

/** A squad is known by the hex that it begins on. */
interface March {
  readonly squad: number;
  readonly to: number;
}

/** In the order of their moves. One that is to stay where it is has a march of no length. */
type Marches = readonly March[];

const MOST_STEPS = 50_000;

export class Manoeuvres {
  /** By squad, the hexes that it could end on if its friends made room, its own first. They never bar its way. */
  readonly ends = new Map<number, readonly number[]>();
  private steps = 0;

  constructor(
    private readonly field: Field,
    side: number,
    mayMove: boolean,
  ) {
    for (const squad of hexesOf(field, side)) {
      const alone = field.at.map((other, hex) => (other?.side === side && hex !== squad ? null : other));
      const free = mayMove && !field.at[squad]!.moved;
      this.ends.set(squad, [squad, ...(free ? reach({ options: field.options, at: alone }, squad) : [])]);
    }
  }

  /** Moves that put one squad on `post`, and any others on all of `blocks`. */
  find(squad: number, post: number, blocks: readonly number[]): Move[] | undefined {
    if (!this.areEnough(blocks, [squad])) return undefined;
    for (const begun of this.send([], squad, post, [])) {
      for (const marches of this.fill(begun, blocks)) {
        const name = (hex: number): string => nameOf(this.field, hex);
        return marches
          .filter((march) => march.squad !== march.to)
          .map((march) => ({ type: 'move', from: name(march.squad), to: name(march.to) }));
      }
    }
    return undefined;
  }

  /** Each hex has a squad of its own within reach. This rules out most plans before any order is tried. */
  private areEnough([hex, ...rest]: readonly number[], busy: readonly number[]): boolean {
    if (hex === undefined) return true;
    return [...this.ends].some(
      ([squad, ends]) => !busy.includes(squad) && ends.includes(hex) && this.areEnough(rest, [...busy, squad]),
    );
  }

  private *fill(marches: Marches, [hex, ...rest]: readonly number[]): Generator<Marches> {
    if (hex === undefined) return yield marches;
    if (marches.some(({ to }) => to === hex)) return yield* this.fill(marches, rest);
    const squads = [...this.ends.keys()].sort((one, other) => Number(other === hex) - Number(one === hex));
    for (const squad of squads) for (const next of this.send(marches, squad, hex, [])) yield* this.fill(next, rest);
  }

  /** Every way to get a squad to a hex. A friend who stands there moves off first, unless it is `waiting` itself. */
  private *send(marches: Marches, squad: number, to: number, waiting: readonly number[]): Generator<Marches> {
    if (++this.steps > MOST_STEPS) throw new GameError(COMPLAINTS.tooOpen);
    const settled = (own: number): boolean => marches.some((march) => march.squad === own);
    const taken = (all: Marches): boolean => all.some((march) => march.to === to);
    if (settled(squad) || waiting.includes(squad) || taken(marches) || !this.ends.get(squad)!.includes(to)) return;
    if (to === squad || !this.ends.has(to) || settled(to)) return yield [...marches, { squad, to }];
    const aside = this.ends.get(to)!.slice(1);
    for (const end of aside.toSorted((one, other) => Number(this.ends.has(one)) - Number(this.ends.has(other)))) {
      for (const cleared of this.send(marches, to, end, [...waiting, squad])) {
        if (!taken(cleared)) yield [...cleared, { squad, to }];
      }
    }
  }
}
