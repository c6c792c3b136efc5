import type { Level } from '../../machines/core/bots.js';
import { isAside } from '../../machines/core/asides.js';
import type { GameTypes, Happening } from '../../machines/core/game.js';
import type { LogEntry } from '../../machines/core/log.js';
import { describeAside } from '../../machines/core/log.js';
import { looksOf } from '../../machines/core/looks.js';
import { say, wording } from '../../machines/lang/say.js';
import { castOf, translated } from '../../machines/table/cast.js';
import { Lesson } from '../../machines/table/lesson.js';
import type { Seating } from '../../machines/table/seating.js';
import { addressed } from '../board/you.js';
import type { Kit } from './kit.js';

const lineupOf = <T extends GameTypes>({ screen, seats, match }: Seating<T>): string =>
  JSON.stringify([screen.names, seats, match?.bots, wording()]);

/** One game's seats as the screen names them, and its log in those names. */
export class Casting<T extends GameTypes> {
  readonly names: readonly string[];
  readonly levels: readonly (Level | null)[];
  private readonly lineup: string;
  /** The log as it comes is not what the screen should say. */
  private readonly differs: boolean;
  private looks: unknown;
  private retold = new WeakMap<LogEntry<T>, LogEntry<T>>();

  /** By post and in a diagram, the screen calls everyone what the record does. */
  constructor(
    private readonly kit: Kit<T>,
    private readonly seating: Seating<T>,
    asRecorded: boolean,
  ) {
    const { seats, screen, match } = seating;
    this.levels = (seating instanceof Lesson ? seating : match)?.bots ?? [];
    this.lineup = lineupOf(seating);
    const reader = seats.length === 1 ? seats[0] : undefined;
    this.names = asRecorded
      ? screen.names.map(translated)
      : castOf(kit, screen.names, match?.botNames ?? this.levels, reader);
    const renamed = this.names.some((name, seat) => name !== screen.names[seat]);
    this.differs = renamed || !!wording() || (match?.lang ?? 'en') !== 'en';
  }

  /** In mid-game a seat may go to a bot, in a room it may get another name, and the page may change its language. */
  fits(seating: Seating<T>): boolean {
    return seating === this.seating && lineupOf(seating) === this.lineup;
  }

  tell(log: readonly LogEntry<T>[], options: T['options']): readonly LogEntry<T>[] {
    if (looksOf(options) !== this.looks) [this.looks, this.retold] = [looksOf(options), new WeakMap()];
    const { kit, names, retold } = this;
    if (!this.differs && !this.looks) return log;
    return log.map((entry) => {
      if (!retold.has(entry)) {
        const { move, seat } = entry;
        const text = isAside(move)
          ? describeAside(move, seat, names)
          : kit.game.describe(entry as Happening<T>, names, options);
        retold.set(entry, { ...entry, text: addressed(say(text), names) });
      }
      return retold.get(entry)!;
    });
  }
}
