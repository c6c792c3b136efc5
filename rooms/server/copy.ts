import type { Frame, Match } from 'monkey-games';
import type { Standing } from './changes.js';
import { blankMatch, replay } from './matches.js';
import type { StoredRoom } from './store/rows.js';
import type { Store } from './store/store.js';

/** A process's copy of one version of a room. It can be thrown away at any time. */
export class Copy implements Standing {
  /** For each seat that has a visitor, the frames that have not been handed out. */
  private readonly feeds = new Map<number | undefined, Frame[]>();

  private constructor(
    private readonly store: Store,
    public room: StoredRoom,
    readonly match: Match,
  ) {}

  static async load(store: Store, room: StoredRoom): Promise<Copy> {
    const match = blankMatch(room.heading, room.state.seats);
    await replay(match, await store.moves(room));
    return new Copy(store, room, match);
  }

  /** This copy brought up to a later version, or a new one if the log has been rewritten. */
  async follow(room: StoredRoom): Promise<Copy> {
    const { state } = this.room;
    if (room.state.edition !== state.edition || room.version < this.room.version) return Copy.load(this.store, room);
    await replay(this.match, await this.store.moves(room, state.next));
    this.room = room;
    return this;
  }

  /** The last frames of the game, as this seat may know them. */
  async frames(seat: number | undefined, count: number): Promise<Frame[]> {
    const feed = this.feed(seat);
    return count <= feed.length ? feed.slice(feed.length - count) : this.replayed(seat, count);
  }

  /** From now on the seat's frames are gathered as the moves are made. */
  feed(seat: number | undefined): Frame[] {
    if (!this.feeds.has(seat)) this.feeds.set(seat, gather(this.match, seat));
    return this.feeds.get(seat)!;
  }

  emptyFeeds(): void {
    for (const feed of this.feeds.values()) feed.length = 0;
  }

  /** Each row has at least one entry, so the last `count` rows have enough. */
  private async replayed(seat: number | undefined, count: number): Promise<Frame[]> {
    const rows = await this.store.moves(this.room);
    const match = blankMatch(this.room.heading, this.room.state.seats);
    await replay(match, rows.slice(0, -count));
    const frames = gather(match, seat);
    await replay(match, rows.slice(-count));
    return frames.slice(-count);
  }
}

function gather(match: Match, seat: number | undefined): Frame[] {
  const gathered: Frame[] = [];
  match.chair(seat).subscribe((frames) => gathered.push(...frames));
  return gathered;
}
