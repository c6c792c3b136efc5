import type { GameTypes, Result } from '../core/game.js';
import type { Seat } from '../core/seats.js';
import type { Catalogue } from './catalogue.js';
import { gapAtTop, winShare, type Measures, type Sheet, type Watcher } from './measures.js';

/** All that the lab keeps of one game. It crosses from a worker as it is. */
export interface Sample {
  /** For each figure of the catalogue, its amount and then what that is out of. */
  readonly values: Float64Array;
  readonly finished: boolean;
  readonly moves: number;
  readonly length: number;
  readonly margin: number;
  readonly leadChanges: number;
}

/** Follows one game, between bots or from a record, and makes its sample. */
export class Observer<T extends GameTypes> implements Sheet {
  private readonly values: Float64Array;
  private readonly watcher: Watcher<T>;
  /** After each card, week or round: the sole leader, if there is one. */
  private readonly leaders: (number | undefined)[] = [];
  private moves = 0;

  constructor(
    measures: Measures<T>,
    options: T['options'],
    private readonly catalogue: Catalogue,
  ) {
    this.values = new Float64Array(2 * catalogue.specs.length);
    catalogue.specs.forEach(({ ratio }, place) => (this.values[2 * place + 1] = ratio ? 0 : 1));
    this.watcher = measures.watch(options, this);
  }

  add(id: string, amount: number, outOf = 0): void {
    const place = this.catalogue.places.get(id);
    if (place === undefined) return;
    this.values[2 * place]! += amount;
    this.values[2 * place + 1]! += outOf;
  }

  standing(scores: readonly number[]): void {
    this.leaders.push(gapAtTop(scores) > 0 ? scores.indexOf(Math.max(...scores)) : undefined);
  }

  see(seat: Seat, move: T['move'], effects: readonly T['effect'][], position: T['position']): void {
    this.moves++;
    this.watcher.see(seat, move, effects, position);
  }

  end(position: T['position'], result: Result<T['reason']> | undefined): Sample {
    const { first, length, margin } = this.watcher.end(position, result);
    const led = this.leaders.filter((seat) => seat !== undefined);
    const leadChanges = led.filter((seat, index) => index && seat !== led[index - 1]).length;
    if (first !== undefined) this.add('wins.first', winShare(result, first), 1);
    if (result) this.noteFinish(result, length, leadChanges);
    else this.add('unfinished', 1);
    return { values: this.values, finished: !!result, moves: this.moves, length, margin, leadChanges };
  }

  private noteFinish(result: Result, length: number, leadChanges: number): void {
    for (const seat of result.winners) this.add(`wins.${seat}`, winShare(result, seat));
    if (!result.winners.length) this.add('draws', 1);
    this.add(`ends.${result.reason}`, 1);
    this.add('length', length, 1);
    if (this.leaders.length) this.add('leadChanges', leadChanges, 1);
    const atHalfTime = this.leaders[Math.floor(this.leaders.length / 2) - 1];
    if (atHalfTime !== undefined) this.add('halfTime', winShare(result, atHalfTime), 1);
  }
}
