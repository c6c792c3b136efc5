/** Turns taps on places into moves. */

export interface Offer<Move> {
  readonly move: Move;
  readonly taps: readonly string[];
}

export class Choosing<Move> {
  constructor(
    private readonly offers: readonly Offer<Move>[],
    readonly tapped: readonly string[] = [],
  ) {}

  /** The offers that the taps so far leave. */
  get open(): Offer<Move>[] {
    return this.offers.filter(({ taps }) => this.tapped.every((name, index) => taps[index] === name));
  }

  /** The places that may be tapped next. */
  get next(): Set<string> {
    return new Set(this.open.flatMap(({ taps }) => taps[this.tapped.length] ?? []));
  }

  /** The moves that take no more taps, which buttons offer. */
  get ready(): Move[] {
    return this.open.filter(({ taps }) => taps.length === this.tapped.length).map(({ move }) => move);
  }

  /** The one move that the taps have made, if they have. */
  get made(): Move | undefined {
    return this.tapped.length && this.open.length === 1 ? this.ready[0] : undefined;
  }

  /** A tap that leads nowhere begins another move if it can, and else lets go. */
  after(name: string): Choosing<Move> {
    if (this.next.has(name)) return new Choosing(this.offers, [...this.tapped, name]);
    const begins = this.tapped.at(-1) !== name && this.offers.some(({ taps }) => taps[0] === name);
    return new Choosing(this.offers, begins ? [name] : []);
  }

  /** There is a move to make, and this tap is neither towards one nor a second tap to let go. */
  isStray(name: string): boolean {
    return this.open.length > 0 && !this.after(name).tapped.length && this.tapped.at(-1) !== name;
  }
}
