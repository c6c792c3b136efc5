import type { Chair } from '../core/chair.js';
import type { PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { dealsInSecret } from '../core/rulebook.js';
import { moveBot } from './bots.js';
import { ownPlace } from './places.js';
import { onlyMove, type Request, type Seating } from './seating.js';
import type { Progress, Saves } from './stores.js';
import { undoDepth } from './undo.js';

/** People at one screen, and bots. */
export class OneScreen<T extends GameTypes> implements Seating<T> {
  private readonly chairs: readonly Chair<T>[];
  private readonly gallery: Chair<T>;
  /** See `undoDepth`. */
  protected joined: readonly number[];
  private idle: boolean;
  /** How many entries there were when the game was last kept. */
  private kept: number;

  constructor(
    readonly match: Match<T>,
    /** Nothing for a game that is not saved. */
    readonly saves?: Saves,
    { joined = [], idle = false }: Pick<Progress, 'joined' | 'idle'> = {},
  ) {
    this.joined = joined;
    this.idle = idle;
    this.kept = match.steps.length;
    this.chairs = match.names.map((_, seat) => match.chair(seat, { hint: true }));
    this.gallery = match.chair();
  }

  get seats(): number[] {
    const { bots } = this.match;
    return [...bots.keys()].filter((seat) => !bots[seat]);
  }

  get screen(): Chair<T> {
    const { seats } = this;
    return seats.length === 1 ? this.chair(seats[0]!) : this.gallery;
  }

  get place(): string | undefined {
    const id = this.saves?.id;
    return id && ownPlace(this.match.game.id, id);
  }

  /** Where chance deals in secret, every choice is made with a hand in sight. */
  get secret(): boolean {
    const { referee, game } = this.match;
    return !!referee.walker.waiting?.secret || dealsInSecret(game);
  }

  /** What chance may play, in a match with manual dice that waits to be told. */
  get outcomes(): T['move'][] {
    return this.match.referee.walker.waiting?.chance ? this.match.legalMoves('chance') : [];
  }

  get undo(): (() => boolean) | undefined {
    return this.undoing(undoDepth(this.match, this.seats, this.joined));
  }

  chair(seat: number): Chair<T> {
    return this.chairs[seat]!;
  }

  play({ seat, move, forced }: Request<T>): Promise<PlayResult> {
    const { steps } = this.match;
    const first = steps.length + (forced ? 0 : 1);
    // A chair of this page's own match has made the move by the time that it gives its promise.
    const answer = this.chair(seat).play(move);
    const made = Array.from({ length: Math.max(0, steps.length - first) }, (_, index) => first + index);
    this.joined = [...this.joined, ...made];
    return answer;
  }

  /** Among several people, a secret is always left to its owner. */
  async advance(signal: AbortSignal): Promise<Request<T> | undefined> {
    const { match, seats } = this;
    if ((await moveBot(match, signal)) || (seats.length > 1 && this.secret)) return undefined;
    return seats.map((seat) => onlyMove(this.chair(seat))).find(Boolean);
  }

  keep(): boolean {
    const { match, saves } = this;
    // No undo goes back over another seat's move.
    const seat = match.steps.at(-1)?.seat;
    const bound = match.steps.findLastIndex((step) => step.seat !== seat);
    const joined = (this.joined = this.joined.filter((place) => place > bound && place < match.steps.length));
    const chosen = match.steps.slice(this.kept).some((step) => this.seats.includes(step.seat as number));
    const idle = (this.idle &&= !chosen);
    const safe =
      !saves ||
      saves.write({ record: match.toText(), over: !!match.result, seed: match.setup.seed, joined, idle }, chosen);
    if (safe) this.kept = match.steps.length;
    return safe;
  }

  protected undoing(depth: number): (() => boolean) | undefined {
    if (!depth) return undefined;
    return () => {
      for (let count = 0; count < depth; count++) this.match.undo();
      return true;
    };
  }
}
