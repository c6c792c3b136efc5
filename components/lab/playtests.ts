import { GameError } from '../../machines/core/errors.js';
import type { Game } from '../../machines/core/game.js';
import { inSlices } from '../../machines/core/slices.js';
import { counted } from '../../machines/core/text.js';
import { GAMES } from '../../machines/games.generated.js';
import { peopleColumn, type Column } from '../../machines/lab/columns.js';
import { playtestsOf, readPlaytests, type Playtest } from '../../machines/lab/playtests.js';
import { faultOf } from './attempt.js';
import type { LabKit } from './lab-kit.js';
import { Run } from './run.js';
import { simulationOf, type Trial } from './trial.js';

const TYPING_MS = 250;

/** As much of a bench as its playtests use. */
interface Workplace {
  readonly game: Game;
  readonly kit: LabKit;
  readonly trial: Trial;
  readonly refresh: () => void;
  save(): void;
}

/** A pasted thread, the games in it by variant, and the bots' games of the variant that is chosen. */
export class Playtests {
  groups: readonly Playtest[] = [];
  /** What was left out, and why. */
  remarks: readonly string[] = [];
  chosen: Playtest | undefined;
  bots: Run | undefined;
  state: 'unread' | 'reading' | 'read' = 'unread';

  private reading = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private shown: { readonly of: readonly unknown[]; readonly columns: Column[] } | undefined;

  constructor(
    private readonly bench: Workplace,
    public text: string,
  ) {}

  /** People, then bots. The same list until either changes, so that charts are not drawn again for nothing. */
  get columns(): readonly Column[] {
    const { chosen, bots } = this;
    if (!this.shown || this.shown.of[0] !== chosen || this.shown.of[1] !== bots?.findings) {
      const columns = chosen ? [peopleColumn(chosen.figures), ...(bots?.columns ?? [])] : [];
      this.shown = { of: [chosen, bots?.findings], columns };
    }
    return this.shown.columns;
  }

  take(text: string): void {
    this.rest();
    this.text = text;
    this.state = 'reading';
    this.timer = setTimeout(() => void this.read(), TYPING_MS);
    this.bench.save();
  }

  wake(): void {
    if (this.state === 'unread') void this.read();
  }

  choose(group: Playtest | undefined): void {
    const { game, kit, trial, refresh } = this.bench;
    this.bots?.stop();
    this.bots = undefined;
    this.chosen = group;
    if (group) {
      const simulation = simulationOf(game, group.figures.options, { ...trial, against: 'nothing', skill: false });
      const fault = faultOf(() => (this.bots = new Run(kit.measures, simulation, refresh)));
      if (fault) this.remarks = [...new Set([...this.remarks, `No bots played. In the Measure tab, ${fault}`])];
    }
    refresh();
  }

  rest(): void {
    clearTimeout(this.timer);
    this.reading.abort();
    this.bots?.stop();
    if (this.state === 'reading') this.state = 'unread';
  }

  private async read(): Promise<void> {
    const { signal } = (this.reading = new AbortController());
    const { game, kit } = this.bench;
    this.state = 'reading';
    try {
      const { records, faults } = await inSlices(readPlaytests([...new Set([...GAMES, game])], this.text), signal);
      const own = records.filter((record) => record.game === game);
      const { playtests, unfinished } = await inSlices(
        playtestsOf(() => kit.measures, own),
        signal,
      );
      const others = records.length - own.length;
      this.groups = playtests;
      this.remarks = [
        ...faults,
        ...(unfinished ? [`Left out: ${counted(unfinished, 'game')} not yet over.`] : []),
        ...(others ? [`Left out: ${counted(others, 'record')} of another game than ${game.title}.`] : []),
      ];
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof GameError)) throw error;
      this.groups = [];
      this.remarks = [error.message];
    }
    this.state = 'read';
    this.choose(this.groups[0]);
  }
}
