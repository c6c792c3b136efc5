import type { Aside } from '../core/asides.js';
import { framesAhead, type Chair } from '../core/chair.js';
import { attempt, GameError, type PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { Playhead } from '../core/playhead.js';
import { keyOf, Random } from '../core/random.js';
import type { GameRecord } from '../core/record.js';
import type { Seat } from '../core/seats.js';
import { firstDifference } from '../post/compare.js';
import { Correspondent } from '../post/correspondent.js';
import { newSecret, revealOf, secretsIn } from '../post/seals.js';
import { loadFrom, openRecord } from '../record/index.js';
import { moveBot } from './bots.js';
import { queued, still, type Reel } from './reel.js';
import type { Request, Seating } from './seating.js';
import { checkSeats } from './settings.js';
import type { Kept, PostBox, Stores } from './stores.js';
import { learntNothingSince } from './undo.js';
import { WORDS } from './words.js';

/** What must be answered before a game by post goes on. */
export type Question<T extends GameTypes> =
  | { readonly kind: 'lobby' | 'who' }
  /** A post differs from what was `seen` here, or with nothing seen, it has moves by the `seat` that was picked. */
  | {
      readonly kind: 'flagged';
      readonly difference: string;
      readonly seat: number | undefined;
      readonly seen?: GameRecord<T>;
    };

/** What a correspondence needs from its sitting. */
export interface PostOffice<T extends GameTypes> {
  readonly stores: Stores<T>;
  readonly saving: boolean;
  readonly mostPlayers: number;
  /** Puts another match on the table in place of this one. */
  open(match: Match<T>, mode: 'post' | 'replay', message?: string): void;
  /** The seat or the question has changed. */
  reseat(): void;
}

/** One player's side of a game in a forum thread, or a spectator's. */
export class Correspondence<T extends GameTypes> implements Seating<T> {
  /** Nothing for a spectator. */
  me: Correspondent<T> | undefined;
  /** The post may be in the thread by now. */
  copied = false;
  question: Question<T> | undefined;
  screen: Chair<T>;
  /** Where in the record each of this post's choices was made. */
  private choices: number[] = [];

  constructor(
    readonly match: Match<T>,
    readonly box: PostBox<T>,
    private readonly office: PostOffice<T>,
  ) {
    this.screen = match.chair();
  }

  /** The game's record. It holds no unsealed secret, since it is what is posted. */
  get posted(): GameRecord<T> {
    return this.match.record;
  }

  /** A player who is waited for, but not first, has no moves on show. */
  get seats(): number[] {
    const { me, match } = this;
    return me && !match.bots[me.seat] && (me.due || !match.toAct().includes(me.seat)) ? [me.seat] : [];
  }

  /** Nothing more will happen by itself. */
  get idle(): boolean {
    return !this.me?.rider && !this.me?.botDue;
  }

  /** This player's move that is sealed and not yet revealed. */
  get sealed(): string | undefined {
    return this.me && revealOf(this.match, this.me.seat, this.box.secrets)?.move;
  }

  /** This player's other games that are under way. */
  get others(): GameRecord<T>[] {
    const { id } = this.posted;
    return this.office.stores
      .posted()
      .flatMap(({ over, seat, record }) => (!over && seat !== undefined && record.id !== id ? record : []));
  }

  /** Takes back a choice that has not been copied, unless something was learnt from it. */
  get undo(): (() => boolean) | undefined {
    const { match } = this;
    const count = this.choices.at(-1);
    if (count === undefined || this.copied || !learntNothingSince(match, count)) return undefined;
    return () => {
      this.choices.pop();
      if (match.steps[count]!.seat === 'chance') {
        // A match never undoes a roll by itself.
        const earlier = { ...this.posted, entries: this.posted.entries.slice(0, count) };
        this.store(earlier);
        this.open(earlier);
      } else {
        while (match.steps.length > count) match.undo();
      }
      return true;
    };
  }

  chair(): Chair<T> {
    return this.screen;
  }

  async play({ move }: Request<T>): Promise<PlayResult> {
    return this.choose(() => this.me!.play(move));
  }

  async advance(signal: AbortSignal): Promise<undefined> {
    const { me, match } = this;
    if (!me || this.question || this.overtaken()) return;
    const { rider } = me;
    if (rider) match.play(rider.seat, rider.move);
    else if (me.botDue) await moveBot(match, signal);
  }

  keep(): boolean {
    if (!this.question && !this.box.stale) this.store(this.posted);
    return true;
  }

  /** Takes a seat, or none. With `kept`, it goes on with the post that was being written. */
  sit(seat: number | undefined, kept?: Kept<T>): void {
    const { box, match } = this;
    if (seat !== undefined && !box.secrets.length) box.addSecrets([newSecret()]);
    this.me = seat === undefined ? seat : new Correspondent(match, seat, () => box.secrets, kept?.from, kept?.inviting);
    this.screen = match.chair(seat);
    this.copied = !!kept?.copied;
    this.choices = [];
    this.question = undefined;
    this.store(this.posted);
  }

  /** Shows the entries after the first `count`, which are news to this player. */
  reelFrom(count: number): Reel<T> {
    const playhead = new Playhead(this.match);
    const { seat } = this.screen;
    const log = this.screen.log();
    const reel = still<T>(playhead.seek(count).view(seat), log.slice(0, count));
    return queued(reel, framesAhead(playhead, log, seat));
  }

  ask(question: Question<T>): void {
    this.question = question;
    this.office.reseat();
  }

  /** Ends a question by taking a seat, or none. Whoever stays in their seat keeps their post. */
  answer(seat: number | undefined): void {
    if (this.me && this.me.seat === seat) this.question = undefined;
    else this.sit(seat);
    this.office.reseat();
  }

  /** Takes a seat, unless the record has moves for it that this browser did not make. */
  claim(seat: number): void {
    const difference = firstDifference({ ...this.posted, entries: [] }, this.posted, seat);
    if (difference) this.ask({ kind: 'flagged', difference, seat });
    else this.answer(seat);
  }

  open(record: GameRecord<T>): void {
    this.office.open(openRecord(record, { dice: 'manual' }), 'post');
  }

  /** Starts a game, with this player in its first seat. */
  invite(terms: GameRecord<T>): void {
    const record = { ...terms, id: 100_000 + new Random(keyOf()).below(900_000) };
    const { stores, saving } = this.office;
    stores.postBox(record.id, saving).keep({ record, seat: 0, from: record.entries.length, inviting: true });
    this.open(record);
  }

  markCopied(): void {
    this.copied = true;
    this.keep();
  }

  /**
   * Opens a post or takes in a secret. Of the forms in which it was pasted, the first that can be read counts.
   * Gives `secret` if that was all, and throws a `GameError` if it was neither.
   */
  receive(plain: string, ...others: string[]): 'post' | 'secret' {
    const secrets = this.posted.post ? secretsIn(plain) : [];
    if (secrets.length) this.box.addSecrets(secrets);
    const failure = attempt(() => this.openPost(plain));
    if (!failure || others.some((form) => form && !attempt(() => this.openPost(form)))) return 'post';
    if (!secrets.length) throw failure;
    this.office.reseat();
    return 'secret';
  }

  may(aside: Aside): boolean {
    return !!this.me && !('code' in this.match.referee.clone().take({ seat: this.me.seat, move: aside }));
  }

  /** Makes a move that needs no turn: a typed roll, a resignation, or handing over a seat. */
  interject(seat: Seat, move: T['move'] | Aside): PlayResult {
    if (this.copied && !this.box.stale) this.sit(this.me!.seat);
    return this.choose(() => this.match.play(seat, move));
  }

  /** Follows another tab that has moved the game on, and says whether one had. */
  overtaken(): boolean {
    const kept = this.box.stale && this.box.load();
    if (kept) this.office.open(openRecord(kept.record, { dice: 'manual' }), 'post', WORDS.otherTab);
    return !!kept;
  }

  private openPost(text: string): undefined | GameError {
    const { match, office } = this;
    const known = [this.posted, ...office.stores.posted().map(({ record }) => record)];
    const posted = loadFrom([match.game], text, { dice: 'manual' }, known);
    checkSeats(posted.names.length, office.mostPlayers);
    const same = posted.toText() === match.toText();
    office.open(posted, posted.record.post ? 'post' : 'replay', same ? WORDS.nothingNew : undefined);
    return undefined;
  }

  private choose(make: () => PlayResult): PlayResult {
    if (this.overtaken()) return { ok: false, code: 'not-now', message: WORDS.otherTab };
    const count = this.match.steps.length;
    const answer = make();
    if (answer.ok) this.choices.push(count);
    return answer;
  }

  private store(record: GameRecord<T>): void {
    const { me, copied } = this;
    const over = !!this.match.result;
    const from = me?.from ?? record.entries.length;
    this.box.keep({ record, seat: me?.seat, from, inviting: me?.inviting, copied, over });
  }
}
