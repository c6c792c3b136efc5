import { setTimeout as sleep } from 'node:timers/promises';
import type { Note, Peers } from './peers.js';
import { COURTESY, Room } from './room.js';
import type { Services } from './services.js';
import { DAY } from './store/store.js';

/** Milliseconds for which a room that nobody is in stays in memory. */
const LINGER = 5_000;

/** The rooms that this process has in memory, and the rounds that keep them true. */
export class Hall {
  private readonly rooms = new Map<string, Room>();
  private readonly closing = new AbortController();
  private readonly rounds: Promise<void>[];

  constructor(
    private readonly services: Services,
    private readonly peers: Peers,
  ) {
    peers.listen((process, note) => this.hear(process, note));
    this.rounds = [
      this.every(500, () => this.tendOverdue()),
      this.every(3_000, () => this.checkCopies()),
      this.every(Math.min(services.limits.idleDays * DAY, DAY / 24), () => this.dropIdle()),
    ];
  }

  get size(): number {
    return this.rooms.size;
  }

  /** There need be no such room in the database: its first task finds that out. */
  room(id: string): Room {
    if (!this.rooms.has(id)) this.rooms.set(id, new Room(id, this.services, (room) => this.announce(room)));
    return this.rooms.get(id)!;
  }

  /** Lets the tasks that have begun come to their end. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([...this.rounds, ...[...this.rooms.values()].map(({ settled }) => settled)]);
  }

  private announce({ id, version = -1, audience }: Room): void {
    this.peers.say([id, version, audience.seats]);
  }

  private hear(process: string, [id, version, seats]: Note): void {
    const room = this.rooms.get(id);
    if (!room?.audience.visitors.size) return;
    if (room.audience.hear(process, seats)) this.announce(room);
    (version > (room.version ?? -1) ? room.refresh() : room.retell()).catch((err) => this.warn(err));
  }

  /** Moves that were due in an outage, or in a room that nobody is in. They wait while the bots have work. */
  private async tendOverdue(): Promise<void> {
    if (this.services.bots.waiting) return;
    for (const id of await this.services.store.dueBefore(Date.now() - COURTESY)) void this.room(id).tend();
  }

  /** A note from another process may be lost, so each copy is compared with the database as well. */
  private async checkCopies(): Promise<void> {
    for (const room of this.rooms.values()) {
      if (room.idle && room.usedAt < Date.now() - LINGER) this.rooms.delete(room.id);
    }
    const visited = [...this.rooms.values()].filter(({ audience }) => audience.visitors.size);
    for (const room of visited) {
      this.announce(room);
      if (room.audience.forgetSilent() || room.audience.lags(room.version)) await room.retell();
    }
    const versions = await this.services.store.versions(visited.map(({ id }) => id));
    for (const room of visited) {
      if (versions.get(room.id) !== (room.version ?? -1)) await room.refresh().catch((err) => this.warn(err));
    }
  }

  private async dropIdle(): Promise<void> {
    const { store, limits } = this.services;
    const since = Math.round(Date.now() - limits.idleDays * DAY);
    while (!this.closing.signal.aborted && (await store.dropIdle(since))) await sleep(50);
  }

  private async every(milliseconds: number, round: () => Promise<void>): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      await round().catch((err) => this.warn(err));
      await sleep(milliseconds, undefined, { signal }).catch(() => {});
    }
  }

  private warn(err: unknown): void {
    this.services.log.warn({ err }, 'the database could not be read');
  }
}
