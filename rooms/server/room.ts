import { GameError } from 'monkey-games';
import { OK, refuse, type Answer } from '../shared/protocol.js';
import { PHRASES } from '../shared/words.js';
import { Audience, type Visitor } from './audience.js';
import { play, type Change, type Outcome, type Standing } from './changes.js';
import { errandsOf } from './clock.js';
import { Copy } from './copy.js';
import type { Services } from './services.js';

export const GONE = refuse('not-allowed', PHRASES.noRoom, 'gone');

/** Milliseconds that a process leaves a bot's move to the process that wrote the move before it. */
export const COURTESY = 1_000;

/** Milliseconds until a room that cannot be opened is tried again. */
const SHELVED = 60_000;

/**
 * One room, as one process serves it. The database is the truth: a change is stored before anyone hears of it, and is
 * thought out again if another process stored one first. Its tasks run one at a time, so none sees an unstored move.
 */
export class Room {
  readonly audience = new Audience();
  /** When its last task was given. */
  usedAt = Date.now();

  private copy: Copy | undefined;
  private lastTask: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private alarm: NodeJS.Timeout | undefined;
  private tending = false;

  constructor(
    readonly id: string,
    private readonly services: Services,
    /** Tells the other processes of this one's version and visitors. */
    private readonly announce: (room: Room) => void,
  ) {}

  get version(): number | undefined {
    return this.copy?.room.version;
  }

  get idle(): boolean {
    return !this.tasks && !this.tending && !this.audience.visitors.size;
  }

  /** Resolves when the tasks so far are done. */
  get settled(): Promise<unknown> {
    return this.lastTask;
  }

  /** A refusal may come of an old copy, so it stands only once the copy has been checked against the database. */
  change(decide: (standing: Standing) => Outcome): Promise<Answer> {
    return this.inTurn(async () => {
      for (let checked = !this.copy; ; checked = true) {
        const copy = this.copy ?? (await this.read());
        if (!copy) return GONE;
        // While the match may be ahead of the database, there is no copy for a failure to leave behind.
        this.copy = undefined;
        const outcome = decide(copy);
        if ('state' in outcome) {
          if (await this.store(copy, outcome)) return OK;
        } else {
          this.copy = copy;
          if (checked) return outcome;
          await this.read();
        }
      }
    });
  }

  /** Catches up with the database, and tells the visitors. */
  refresh(): Promise<unknown> {
    return this.inTurn(() => this.read());
  }

  /** Tells the visitors who is here. */
  retell(): Promise<void> {
    return this.inTurn(async () => this.copy && this.audience.tell(this.copy));
  }

  admit(visitor: Visitor): Promise<void> {
    return this.inTurn(async () => {
      this.audience.visitors.add(visitor);
      await (this.copy ? this.audience.tell(this.copy) : this.read());
      this.announce(this);
      this.setAlarm(0);
    });
  }

  dismiss(visitor: Visitor): Promise<void> {
    return this.inTurn(async () => {
      this.audience.visitors.delete(visitor);
      this.announce(this);
      if (this.copy) await this.audience.tell(this.copy);
      if (!this.audience.visitors.size) clearTimeout(this.alarm);
    });
  }

  /** Has a bot make one move, if one is due. Processes that do so at once store one move between them. */
  async tend(): Promise<void> {
    if (this.tending) return;
    this.tending = true;
    let delay = 0;
    try {
      await this.askBots();
    } catch (err) {
      this.services.log.warn({ err, room: this.id }, 'a bot’s move failed');
      delay = COURTESY;
      // Its game is not served here, and it must not stand at the head of the line of overdue rooms.
      if (err instanceof GameError) await this.services.store.postpone(this.id, Date.now() + SHELVED).catch(() => {});
    }
    this.tending = false;
    this.setAlarm(delay);
  }

  private async askBots(): Promise<void> {
    const { bots, limits } = this.services;
    const question = await this.inTurn(async () => {
      const copy = await this.read();
      if (!copy?.room.due || copy.room.due > Date.now()) return undefined;
      const { room, match } = copy;
      const spent = match.log().length >= limits.gameLength;
      return { room, spent, record: match.toText(), errands: spent ? [] : errandsOf(room.state, match) };
    });
    if (!question) return;
    const { room, spent, record, errands } = question;
    const choice = errands.length ? await bots.choose({ record, errands }, this.audience.seats.length > 0) : undefined;
    if (choice?.fault)
      this.services.log.warn({ room: this.id, fault: choice.fault }, 'a bot failed, and moved at random');
    await this.change((standing) => {
      const { state, version } = standing.room;
      if (choice) return state.next === room.state.next ? play(standing, choice.seat, [choice.move], null) : OK;
      return version === room.version ? { state, due: spent ? null : state.deadline } : OK;
    });
  }

  /** The hall looks after the rooms that nobody is in. */
  private setAlarm(delay: number): void {
    clearTimeout(this.alarm);
    const due = this.copy?.room.due;
    if (!due || !this.audience.visitors.size) return;
    this.alarm = setTimeout(() => void this.tend(), Math.max(0, due - Date.now()) + delay);
  }

  private async store(copy: Copy, { state, due, move }: Change): Promise<boolean> {
    const before = copy.room;
    const room = { ...before, state, due, version: before.version + 1 };
    if (!(await this.services.store.save(room, move))) return false;
    if (state.edition === before.state.edition) {
      copy.room = room;
      this.copy = copy;
      await this.audience.tell(copy);
    } else {
      if (state.round !== before.state.round) await this.services.store.dropEarlierGames(room);
      await this.read();
    }
    if (move?.move && copy.match.result) this.services.log.info({ room: this.id, ...copy.match.result }, 'game over');
    this.announce(this);
    this.setAlarm(0);
    return true;
  }

  private async read(): Promise<Copy | undefined> {
    const { store } = this.services;
    const room = await store.room(this.id);
    const before = this.copy;
    if (room && before?.room.version === room.version) return before;
    this.copy = undefined;
    if (!room) {
      for (const visitor of this.audience.visitors) visitor.shut(GONE);
      return undefined;
    }
    const copy = (this.copy = await (before?.follow(room) ?? Copy.load(store, room)));
    await this.audience.tell(copy);
    this.setAlarm(COURTESY);
    return copy;
  }

  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    this.tasks++;
    this.usedAt = Date.now();
    const done = this.lastTask.then(task).finally(() => this.tasks--);
    this.lastTask = done.catch(() => {});
    return done;
  }
}
