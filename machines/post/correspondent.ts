import { isAside } from '../core/asides.js';
import { attempt, GameError, notUnderstood, REFUSALS, refuse, refused, type PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { keyOf } from '../core/random.js';
import type { Entry } from '../core/record.js';
import { revealOf, sealOf } from './seals.js';
import { forcedEntry, nextPoster, peopleDue } from './turns.js';

/** One player's side of a game by post. The match has manual dice, and never holds an unsealed secret. */
export class Correspondent<T extends GameTypes> {
  constructor(
    readonly match: Match<T>,
    readonly seat: number,
    /** The first one seals. The others were made on other devices. */
    private readonly secrets: () => readonly string[],
    /** How many entries were in the thread before this player's post. */
    public from = match.steps.length,
    /** The post is this player's though they have added nothing yet, as an invitation is. */
    public inviting = false,
  ) {}

  /** There is something to post. */
  get holding(): boolean {
    return this.inviting || this.match.steps.length > this.from;
  }

  /** The game waits for this player. Whoever has begun a post goes on for as long as they can. */
  get due(): boolean {
    return this.holding ? peopleDue(this.match).includes(this.seat) : nextPoster(this.match) === this.seat;
  }

  /** The game waits for a reveal that none of this player's secrets can make. */
  get lockedOut(): boolean {
    return this.due && this.match.referee.seals.has(this.seat) && !revealOf(this.match, this.seat, this.secrets());
  }

  /** A bot should move now. It makes a secret choice in the open, and so only after every person. */
  get botDue(): boolean {
    const waited = this.match.toAct().filter((seat) => seat !== 'chance');
    return waited.length > 0 && !peopleDue(this.match).length;
  }

  /** The next entry that needs no choice of this player's: a reveal, a forced move, or a roll on trust. */
  get rider(): Entry<T> | undefined {
    const { match, seat } = this;
    if (!this.holding && !this.due && peopleDue(match).length) return undefined;
    const reveal = this.due && revealOf(match, seat, this.secrets());
    if (reveal) return { seat, move: reveal };
    return (
      forcedEntry(match.referee, seat) ?? (match.record.post === 'trust' ? match.referee.draw(keyOf()) : undefined)
    );
  }

  /** Makes this player's move. A secret one is sealed, unless every other person has chosen. */
  play(move: T['move'] | string): PlayResult {
    const { match, seat } = this;
    if (!this.due) return refused(refuse('not-your-turn', REFUSALS.wait));
    if (!match.referee.walker.waiting?.secret || peopleDue(match).length < 2) return match.play(seat, move);
    const moves = attempt(() => match.game.parse(typeof move === 'string' ? move : match.game.format(move)));
    if (moves instanceof GameError) return notUnderstood(moves.message);
    if (moves.length > 1) return refused(refuse('not-understood', REFUSALS.secretAlone));
    const chosen = moves[0]!;
    if (isAside(chosen)) return match.play(seat, chosen);
    const trial = match.referee.clone().take({ seat, move: chosen });
    if ('code' in trial) return refused(trial);
    return match.play(seat, sealOf(match, seat, match.game.format(chosen), this.secrets()[0]!));
  }
}
