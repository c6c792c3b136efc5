import { attempt, GameError } from '../../../machines/core/errors.js';
import type { Aside } from '../../../machines/core/asides.js';
import type { GameTypes } from '../../../machines/core/game.js';
import type { PlayResult } from '../../../machines/core/match.js';
import type { GameRecord } from '../../../machines/core/record.js';
import type { Seat } from '../../../machines/core/seats.js';
import { firstDifference } from '../../../machines/post/compare.js';
import { Correspondent } from '../../../machines/post/correspondent.js';
import { newSecret, secretsIn } from '../../../machines/post/seals.js';
import { loadFrom, openRecord } from '../../../machines/record/index.js';
import type { Drawn, Scene } from '../board.js';
import type { Mode, Sheet, Tool } from '../mode.js';
import type { Session } from '../session.js';
import { checkSeats } from '../settings.js';
import { moveBot } from '../turns.js';
import { lobbySheet } from './lobby.js';
import { panelOf, statusOf, toolsOf } from './panel.js';
import { flaggedSheet, whoSheet } from './sheets.js';
import { playing, postedGames, Shelf, type Kept } from './store.js';
import { WORDS } from './words.js';

/** One player's side of a game in a forum thread, or a spectator's. */
export class PostMode<T extends GameTypes> implements Mode<T> {
  readonly shelf: Shelf<T>;
  /** Nothing for a spectator. */
  me: Correspondent<T> | undefined;
  /** The post may be in the thread by now. */
  copied = false;
  /** Why the last thing pasted or typed was refused. */
  complaint: string | undefined;
  /** A sheet that must be answered before the game goes on. */
  question: Sheet<T> | undefined;
  /** Where in the record each of this post's choices was made. */
  private choices: number[] = [];

  /** Compares the match, which came from a post, with what this browser has seen of it. */
  constructor(readonly session: Session<T>) {
    const { match, stage } = session;
    const { record } = match;
    const posted = record.entries.length;
    // A mode cannot replace the session that is still making it.
    const later = queueMicrotask;
    this.shelf = this.shelfOf(record.post ? record.id : playing(match.game));
    const kept = this.shelf.load();
    if (!record.post) {
      this.question = { ...lobbySheet(this), fixed: true };
      if (kept && !kept.over && stage.settings.mode === 'post') later(() => this.open(kept.record));
      return;
    }
    if (stage.settings.save !== false) playing(match.game, record.id);
    const difference = kept && firstDifference(kept.record, record, kept.seat);
    if (!kept) {
      if (match.result) later(() => stage.open(match, 'replay'));
      else this.question = whoSheet(this);
    } else if (difference) {
      this.question = flaggedSheet(
        difference,
        () => this.answer(kept.seat),
        () => this.open(kept.record),
      );
    } else if (posted < kept.record.entries.length) {
      later(() => {
        this.open(kept.record);
        if (posted < kept.from) stage.say(WORDS.older);
      });
    } else if (posted > kept.record.entries.length) {
      this.sit(kept.seat);
      session.seek(kept.record.entries.length);
    } else this.sit(kept.seat, kept);
    match.subscribe(() => this.question || this.shelf.stale || this.keep());
  }

  /** A player who is waited for, but not first, has no moves on show. */
  get seats(): number[] {
    const { me, session } = this;
    return me && !session.match.bots[me.seat] && (me.due || !session.match.toAct().includes(me.seat)) ? [me.seat] : [];
  }

  /** Nothing more will happen by itself. */
  get idle(): boolean {
    return this.session.caughtUp && !this.me?.rider && !this.me?.botDue;
  }

  /** Takes back a choice that has not been copied, unless something was learnt from it. */
  get undo(): (() => void) | undefined {
    const { match } = this.session;
    const { record, steps, bots } = match;
    const count = this.choices.at(-1);
    const teaches = ({ seat, move }: (typeof steps)[number]): boolean =>
      seat === 'chance' ? record.post === 'trust' : move.type === 'reveal' || !!bots[seat];
    if (count === undefined || this.copied || steps.slice(count).some(teaches)) return undefined;
    return () => {
      this.choices.pop();
      if (steps[count]!.seat !== 'chance') while (steps.length > count) match.undo();
      else {
        // A match never undoes a roll by itself.
        const earlier = { ...record, entries: record.entries.slice(0, count) };
        this.keep(earlier);
        this.open(earlier);
      }
    };
  }

  shelfOf(id: number | undefined): Shelf<T> {
    const { match, stage } = this.session;
    return new Shelf(match.game, id, stage.settings.save !== false);
  }

  open(record: GameRecord<T>): void {
    this.session.stage.open(openRecord(record, { dice: 'manual' }), 'post');
  }

  ask(question: Sheet<T>): void {
    this.question = question;
    this.session.stage.showSheet();
  }

  /** Ends a question by taking a seat, or none. Whoever stays in their seat keeps their post. */
  answer(seat: number | undefined): void {
    if (this.me && this.me.seat === seat) this.question = undefined;
    else this.sit(seat);
    this.session.stage.refresh();
    this.session.wake();
  }

  /** Takes a seat, or none. */
  private sit(seat: number | undefined, kept?: Kept<T>): void {
    const { shelf, session } = this;
    if (seat !== undefined && !shelf.secrets.length) shelf.addSecrets([newSecret()]);
    this.me =
      seat === undefined
        ? seat
        : new Correspondent(session.match, seat, () => shelf.secrets, kept?.from, kept?.inviting);
    this.copied = !!kept?.copied;
    this.choices = [];
    this.question = undefined;
    this.keep();
  }

  keep(record = this.session.match.record): void {
    const { me, copied } = this;
    const over = !!this.session.match.result;
    this.shelf.keep({
      record,
      seat: me?.seat,
      from: me?.from ?? record.entries.length,
      inviting: me?.inviting,
      copied,
      over,
    });
  }

  /** Opens a post or takes in a secret. Of the forms in which it was pasted, the first that can be read counts. */
  receive(...forms: string[]): void {
    const { match, stage } = this.session;
    const secrets = match.record.post ? secretsIn(forms[0]!) : [];
    if (secrets.length) this.shelf.addSecrets(secrets);
    const read = (text: string): unknown =>
      attempt(() => {
        const posted = loadFrom([match.game], text, { dice: 'manual' }, [match.record, ...postedGames(match.game)]);
        checkSeats(posted.names.length, stage.kit.mostPlayers);
        const same = posted.toText() === match.toText();
        stage.open(posted, posted.record.post ? 'post' : 'replay');
        if (same) stage.say(WORDS.nothingNew);
      });
    const failure = read(forms[0]!);
    if (!(failure instanceof GameError) || (forms[1] && !read(forms[1]))) return;
    this.complaint = secrets.length ? undefined : failure.message;
    if (secrets.length) {
      stage.showSheet();
      stage.say(WORDS.secretAdded);
      this.session.wake();
    }
    stage.refresh();
  }

  play(_seat: number, move: T['move'] | string): PlayResult {
    return this.choose(() => this.me!.play(move));
  }

  /** Makes a move that needs no turn: a typed roll, a resignation, or handing over a seat. */
  interject(seat: Seat, move: T['move'] | Aside): void {
    const { match, stage } = this.session;
    if (this.copied && !this.shelf.stale) this.sit(this.me!.seat);
    this.complaint = undefined;
    stage.showSheet();
    const answer = this.choose(() => match.play(seat, move));
    if (!answer.ok) stage.say(answer.message);
  }

  async advance(signal: AbortSignal): Promise<void> {
    const { me, session } = this;
    if (!me || this.question || this.overtaken()) return;
    const { rider } = me;
    if (rider) session.match.play(rider.seat, rider.move);
    else if (me.botDue) await moveBot(session.match, signal);
  }

  sheet(): Sheet<T> | undefined {
    return this.question;
  }

  status(): string | undefined {
    return statusOf(this);
  }

  panel(scene: Scene<T>): Drawn {
    return panelOf(this, scene);
  }

  tools(): Tool[] {
    return this.session.match.record.post ? toolsOf(this) : [];
  }

  newGame(): void {
    this.session.stage.showSheet(lobbySheet(this));
  }

  /** Follows another tab that has moved the game on, and says whether one had. */
  overtaken(): boolean {
    const kept = this.shelf.stale && this.shelf.load();
    if (kept) this.open(kept.record);
    return !!kept;
  }

  private choose(make: () => PlayResult): PlayResult {
    if (this.overtaken()) return { ok: false, code: 'not-now', message: WORDS.otherTab };
    const count = this.session.match.steps.length;
    const answer = make();
    if (answer.ok) this.choices.push(count);
    return answer;
  }
}
