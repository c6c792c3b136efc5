import type { Level } from '../../machines/core/bots.js';
import { isAside } from '../../machines/core/asides.js';
import type { GameTypes, Happening } from '../../machines/core/game.js';
import type { LogEntry } from '../../machines/core/log.js';
import { looksOf } from '../../machines/core/looks.js';
import { castOf } from '../../machines/table/cast.js';
import { Lesson } from '../../machines/table/lesson.js';
import type { Seating } from '../../machines/table/seating.js';
import { addressed } from '../board/you.js';
import type { Kit } from './kit.js';

const lineupOf = <T extends GameTypes>({ screen, seats, match }: Seating<T>): string =>
  JSON.stringify([screen.names, seats, match?.bots]);

/** One game's seats as the screen names them, and its log in those names. */
export class Casting<T extends GameTypes> {
  readonly names: readonly string[];
  readonly levels: readonly (Level | null)[];
  private readonly lineup: string;
  private readonly renamed: boolean;
  private looks: unknown;
  private retold = new WeakMap<LogEntry<T>, LogEntry<T>>();

  /** By post and in a diagram, the screen calls everyone what the record does. */
  constructor(
    private readonly kit: Kit<T>,
    private readonly seating: Seating<T>,
    asRecorded: boolean,
  ) {
    const { seats, screen } = seating;
    this.levels = (seating instanceof Lesson ? seating : seating.match)?.bots ?? [];
    this.lineup = lineupOf(seating);
    const reader = seats.length === 1 ? seats[0] : undefined;
    this.names = asRecorded ? screen.names : castOf(kit, screen.names, this.levels, reader);
    this.renamed = this.names.some((name, seat) => name !== screen.names[seat]);
  }

  /** In mid-game a seat may go to a bot, and in a room it may get another name. */
  fits(seating: Seating<T>): boolean {
    return seating === this.seating && lineupOf(seating) === this.lineup;
  }

  tell(log: readonly LogEntry<T>[], options: T['options']): readonly LogEntry<T>[] {
    if (looksOf(options) !== this.looks) [this.looks, this.retold] = [looksOf(options), new WeakMap()];
    const { kit, names, retold } = this;
    if (!this.renamed && !this.looks) return log;
    return log.map((entry) => {
      if (isAside(entry.move)) return entry;
      if (!retold.has(entry))
        retold.set(entry, {
          ...entry,
          text: addressed(kit.game.describe(entry as Happening<T>, names, options), names),
        });
      return retold.get(entry)!;
    });
  }
}
