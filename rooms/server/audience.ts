/** Who is in a room, and what each is told. Whatever a client learns of a game is put together here, for its own seat. */
import type { BareView, Bookmark, News, Refusal, Sitter, Story, Turn, View } from '../shared/protocol.js';
import { botIn } from './clock.js';
import type { Copy } from './copy.js';

/** A client that has missed more than this is given the game as it stands, and no frames. */
const MOST_FRAMES = 500;

/** Milliseconds for which another process is believed about its visitors. */
const HEARSAY = 10_000;

export interface Visitor {
  readonly seat: number | undefined;
  bookmark: Bookmark | undefined;
  /** The version of the room, and the sitters as JSON, that it was last told of. */
  version?: number;
  sitters?: string;
  tell(news: News): void;
  shut(refusal: Refusal): void;
}

const bare = ({ options: _, ...view }: View): BareView => view;

function storyOf({ room, match }: Copy, seat: number | undefined): Story {
  const { edition, round } = room.state;
  const view = match.view(seat);
  return {
    game: match.game.id,
    seat,
    edition,
    round,
    clock: room.clock,
    options: view.options,
    log: match.log(seat),
    view: bare(view),
  };
}

function turnOf({ room: { state }, match }: Copy, seat: number | undefined): Turn {
  const { result } = match;
  return {
    moves: seat === undefined || botIn(state, match, seat) ? [] : match.legalMoves(seat),
    toAct: match.toAct(),
    ...(state.deadline && { left: Math.max(0, state.deadline - Date.now()) }),
    ...(result && { result, record: { text: match.toText(), code: match.toCode() } }),
  };
}

/** The moves after a visitor's bookmark, or the whole game if the bookmark is no good. Older frames take the database, so it may reject. */
async function movesFor(copy: Copy, visitor: Visitor): Promise<News> {
  const { seat, bookmark } = visitor;
  const log = copy.match.log(seat);
  const { edition } = copy.room.state;
  const textAt = (count: number): string | undefined => (count ? log[count - 1]?.text : '');
  const good = bookmark?.edition === edition && bookmark.last === textAt(bookmark.count);
  const missed = good ? log.length - bookmark.count : Infinity;
  const frames = missed <= MOST_FRAMES ? await copy.frames(seat, missed) : undefined;
  copy.feed(seat);
  visitor.bookmark = { edition, count: log.length, last: textAt(log.length)! };
  if (!frames) return { story: storyOf(copy, seat) };
  return missed ? { frames: frames.map(({ entry, view }) => ({ entry, view: bare(view) })) } : {};
}

export class Audience {
  readonly visitors = new Set<Visitor>();
  /** The seats that each other process has said that it serves. */
  private readonly elsewhere = new Map<string, { seats: readonly number[]; until: number }>();

  /** The seats that are connected to this process. */
  get seats(): number[] {
    return [...new Set([...this.visitors].flatMap(({ seat }) => seat ?? []))];
  }

  /** The seats that are connected to any. */
  get here(): Set<number> {
    return new Set([...this.seats, ...[...this.elsewhere.values()].flatMap(({ seats }) => seats)]);
  }

  /** Whether some visitor has yet to be told of this version. */
  lags(version: number | undefined): boolean {
    return [...this.visitors].some((visitor) => visitor.version !== version);
  }

  /** Says whether that process is new here. */
  hear(process: string, seats: readonly number[]): boolean {
    const isNew = !this.elsewhere.has(process);
    this.elsewhere.set(process, { seats, until: Date.now() + HEARSAY });
    return isNew;
  }

  /** Forgets the processes that have fallen silent, and says whether there were any. */
  forgetSilent(): boolean {
    const silent = [...this.elsewhere].filter(([, { until }]) => until < Date.now());
    for (const [process] of silent) this.elsewhere.delete(process);
    return silent.length > 0;
  }

  async tell(copy: Copy): Promise<void> {
    const { room, match } = copy;
    const { here } = this;
    const sitters = room.state.seats.map(({ taken, wantsRematch }, seat): Sitter => {
      const bot = botIn(room.state, match, seat);
      return { name: match.names[seat]!, bot, taken, here: here.has(seat), wantsRematch };
    });
    const sittersText = JSON.stringify(sitters);
    for (const visitor of this.visitors) {
      let news: News = {};
      if (visitor.version !== room.version) {
        const moves = await movesFor(copy, visitor).catch(() => undefined);
        // It stays behind until its frames can be read.
        if (!moves) continue;
        news = { ...moves, turn: turnOf(copy, visitor.seat) };
      }
      if (visitor.sitters !== sittersText) news.sitters = sitters;
      visitor.version = room.version;
      visitor.sitters = sittersText;
      if (news.turn || news.sitters) visitor.tell(news);
    }
    copy.emptyFeeds();
  }
}
