import type { Aside } from '../core/asides.js';
import { framesAhead, type Chair } from '../core/chair.js';
import { attempt, GameError, refuse, refused, type PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { Playhead } from '../core/playhead.js';
import { keyOf, Random } from '../core/random.js';
import type { GameRecord } from '../core/record.js';
import type { Seat } from '../core/seats.js';
import { isDealt } from '../core/step.js';
import { firstDifference } from '../post/compare.js';
import { Correspondent } from '../post/correspondent.js';
import { newSecret, revealOf, secretsIn } from '../post/seals.js';
import { rollerOf } from '../post/turns.js';
import { loadFrom, openRecord } from '../record/index.js';
import { moveBot } from './bots.js';
import { lobbyPlace, ownPlace } from './places.js';
import { queued, still, type Reel } from './reel.js';
import type { Request, Seating } from './seating.js';
import { takeSecrets } from './secrets.js';
import { checkSeats } from './settings.js';
import type { PostBox, PostStore, Written } from './stores.js';
import { learntNothingSince } from './undo.js';
import { aboutSecret, WORDS } from './words.js';

/** What must be answered before a game by post goes on. */
export type Question<T extends GameTypes> =
  | { readonly kind: 'lobby' | 'who' }
  /**
   * A post rewrites what was `seen` here, and is `flagged`; or it has moves for `seat` that this browser did not make,
   * which its player may have made `elsewhere`.
   */
  | {
      readonly kind: 'flagged' | 'elsewhere';
      readonly difference: string;
      readonly seat: number | undefined;
      readonly seen?: GameRecord<T>;
    };

/** What a correspondence needs from its sitting. */
export interface PostOffice<T extends GameTypes> {
  readonly posts: PostStore<T>;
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
    /** The latest post that was written here. It outlasts a change of seat, and the answer to it. */
    private written?: Written,
  ) {
    this.screen = match.chair();
  }

  /** The game's record. It holds no unsealed secret, since it is what is posted. */
  get posted(): GameRecord<T> {
    return this.match.record;
  }

  /** Until the game is safely kept, only its code can bring it back. */
  get place(): string {
    const { id, post, game } = this.posted;
    if (!post) return lobbyPlace(game.id);
    const unanswered = this.question && this.question.kind !== 'lobby' && !this.me;
    return unanswered || !this.box.lasting ? this.match.toCode() : ownPlace(game.id, id!);
  }

  /** This player is the one who is asked for the forum's roll. */
  get rolling(): boolean {
    return !!this.me && rollerOf(this.match) === this.me.seat;
  }

  /** A secret has been pasted that fits no game yet. */
  get hasLooseSecret(): boolean {
    return this.office.posts.looseSecrets.length > 0;
  }

  /** This player's latest post, with the game as it stood then. */
  get lastPost(): (Written & { readonly match: Match<T> }) | undefined {
    const { written, posted, match } = this;
    if (!written || written.seat !== this.me?.seat) return undefined;
    const earlier = { ...posted, entries: posted.entries.slice(0, written.to) };
    return { ...written, match: written.to === match.steps.length ? match : openRecord(earlier, { dice: 'manual' }) };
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
    return this.office.posts
      .all()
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
    let { rider } = me;
    if (!rider && me.botDue) await moveBot(match, signal);
    // Nobody sees a secret deal, so it has no pause between cards.
    while (rider && match.play(rider.seat, rider.move).ok) rider = isDealt(match.steps.at(-1)) ? me.rider : undefined;
  }

  keep(): boolean {
    if (!this.question && !this.box.stale) this.store(this.posted);
    return this.box.lasting || !this.office.saving;
  }

  /** Takes a seat, or none. It goes on with a post that was being written in that seat, unless that is to be `afresh`. */
  sit(seat: number | undefined, afresh = false): void {
    const { box, match, written } = this;
    const own = !afresh && written?.seat === seat && written?.to === match.steps.length ? written : undefined;
    if (seat !== undefined && !box.secrets.length) box.addSecrets([newSecret()]);
    this.me = seat === undefined ? seat : new Correspondent(match, seat, () => box.secrets, own?.from, own?.inviting);
    this.screen = match.chair(seat);
    this.copied = !!own?.copied;
    this.choices = [...(own?.choices ?? [])];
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
    if (difference && this.written?.seat !== seat) this.ask({ kind: 'elsewhere', difference, seat });
    else this.answer(seat);
  }

  open(record: GameRecord<T>): void {
    this.office.open(openRecord(record, { dice: 'manual' }), 'post');
  }

  /** Starts a game, and gives its record. */
  found(terms: GameRecord<T>, seat: number): GameRecord<T> {
    const record = { ...terms, id: 100_000 + new Random(keyOf()).below(900_000) };
    const { length } = record.entries;
    this.office.posts
      .box(record.id)
      .keep({ record, seat, written: { seat, from: length, to: length, inviting: true, choices: [] } });
    return record;
  }

  /** Starts a game with this player in its first seat, and opens it. */
  invite(terms: GameRecord<T>): void {
    this.open(this.found(terms, 0));
  }

  markCopied(): void {
    this.copied = !!this.me?.holding;
    this.keep();
  }

  /**
   * Opens a post or takes in a secret. Of the forms in which it was pasted, the first that can be read counts.
   * Gives what became of a secret that came alone, and throws a `GameError` if nothing could be used.
   */
  receive(plain: string, ...others: string[]): string | undefined {
    const secrets = secretsIn(plain);
    const home = secrets.length ? takeSecrets(this.office.posts, secrets, this.match) : undefined;
    const failure = attempt(() => this.openPost(plain));
    if (!failure || others.some((form) => form && !attempt(() => this.openPost(form)))) return undefined;
    if (!secrets.length) throw failure;
    if (this.me?.lockedOut && (!home || home.id === this.posted.id)) throw new GameError(WORDS.wrongSecret);
    this.office.reseat();
    return aboutSecret(home);
  }

  may(aside: Aside): boolean {
    return !!this.me && !('code' in this.match.referee.clone().take({ seat: this.me.seat, move: aside }));
  }

  /** Makes a move that needs no turn: a typed roll, a resignation, or handing over a seat. */
  interject(seat: Seat, move: T['move'] | Aside): PlayResult {
    if (this.copied && !this.box.stale) this.sit(this.me!.seat, true);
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
    const known = [this.posted, ...office.posts.all().map(({ record }) => record)];
    const posted = loadFrom([match.game], text, { dice: 'manual' }, known);
    checkSeats(posted.names.length, office.mostPlayers);
    const same = posted.toText() === match.toText();
    office.open(posted, posted.record.post ? 'post' : 'replay', same ? WORDS.nothingNew : undefined);
    return undefined;
  }

  private choose(make: () => PlayResult): PlayResult {
    if (this.overtaken()) return refused(refuse('not-now', WORDS.otherTab));
    const count = this.match.steps.length;
    // The game is stored as the move is made, and its choices with it.
    this.choices.push(count);
    const answer = make();
    if (!answer.ok) this.choices.pop();
    return answer;
  }

  private store(record: GameRecord<T>): void {
    const { me, copied } = this;
    const to = record.entries.length;
    if (me && (me.inviting || to > me.from)) {
      this.written = { seat: me.seat, from: me.from, to, inviting: me.inviting, copied, choices: [...this.choices] };
    } else if (this.written && this.written.to > to) {
      this.written = undefined;
    }
    this.box.keep({
      record,
      seat: me?.seat,
      written: this.written,
      over: !!this.match.result && to === this.match.steps.length,
    });
  }
}
