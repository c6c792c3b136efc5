import type { Actor } from 'xstate';
import { language, say, speaking } from '../lang/say.js';
import type { Aside } from './asides.js';
import { isOwn, nameOfBot, type Level, type SeatedBot } from './bots.js';
import { createChair, type Allowances, type Chair } from './chair.js';
import { GameError, notUnderstood, REFUSALS, refuse, refused, type PlayResult } from './errors.js';
import type { Game, GameTypes, Result, View } from './game.js';
import { logEntry, type LogEntry } from './log.js';
import { MatchActor } from './match-actor.js';
import { keyOf, type Key, type Seed } from './random.js';
import type { Comment, Entry, GameRecord } from './record.js';
import { Referee, type Step } from './referee.js';
import { seatLabel, type Seat } from './seats.js';
import { shown } from './text.js';

export interface DiceSetup {
  /** `manual` waits for `play('chance', 'roll 4')`. By default the match plays chance's moves itself. */
  readonly dice?: 'auto' | 'manual';
  /** Fixes every roll and draw. Without it they come from the platform's secure source. */
  readonly seed?: Seed;
  /** The language of its log and its refusals, such as `de`. English by default, and for any phrase that has not been loaded. */
  readonly lang?: string;
}

/** How a record is written down. */
export interface RecordWriter {
  text<T extends GameTypes>(record: GameRecord<T>): string;
  code<T extends GameTypes>(record: GameRecord<T>): string;
}

/** One game in progress: where it stands, the record that led there, and what each seat may know of both. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** By seat. */
  readonly names: readonly string[];
  /** @internal */
  readonly lang: string;
  /** @internal Every accepted entry, secrets included. */
  readonly steps: Step<T>[] = [];
  /** @internal */
  readonly setup: DiceSetup;
  /** @internal Where the game stands. Replaced, never changed. */
  referee: Referee<T>;
  /** @internal From the seed, if there is one. */
  readonly key: Key | undefined;

  private heading: GameRecord<T>;
  private live: MatchActor<T> | undefined;
  private readonly views = new Map<number | undefined, View<T>>();
  private readonly logs = new Map<number | undefined, readonly LogEntry<T>[]>();
  private readonly listeners = new Set<() => void>();
  private ending: Result<T['reason']> | undefined;

  /** @internal Throws a `GameError` at the first illegal entry; `placeOf` says where that was written. */
  constructor(
    record: GameRecord<T>,
    private readonly writer: RecordWriter,
    { dice = 'auto', seed, lang = language() }: DiceSetup = {},
    placeOf = (index: number): string => `Move ${index + 1}`,
  ) {
    if (dice !== 'auto' && dice !== 'manual')
      throw new GameError(`The dice must be auto or manual, not ${shown(dice)}.`);
    this.game = record.game;
    this.names = record.names;
    this.lang = lang;
    this.setup = { dice, seed };
    this.key = seed === undefined ? undefined : keyOf(seed);
    this.heading = { ...record, entries: [] };
    this.referee = this.replay(record.entries, placeOf);
  }

  /** The live XState actor, for inspection. It holds secrets, and is a new one after `undo`. */
  get actor(): Actor<T['machine']> {
    return (this.live ??= new MatchActor(this.referee, (seat, move) => this.play(seat, move)));
  }

  get result(): Result<T['reason']> | undefined {
    return (this.ending ??= this.referee.result);
  }

  /** By seat: the level of the bot that is meant to play it, or `null` for a person. A resigned seat is `normal`, and so is a developer's own bot. */
  get bots(): readonly (Level | null)[] {
    return this.seatedBots.map((bot) => (isOwn(bot) ? 'normal' : bot));
  }

  /** The same, with the name of each bot that is a developer's own. */
  get botNames(): readonly (string | null)[] {
    return this.seatedBots.map((bot) => bot && nameOfBot(bot));
  }

  /** @internal */
  get seatedBots(): readonly (SeatedBot<T> | null)[] {
    const { gone } = this.referee;
    return this.heading.bots.map(
      (level, seat) => level ?? (this.names.length > 2 && gone.includes(seat) ? 'normal' : null),
    );
  }

  /** @internal */
  get record(): GameRecord<T> {
    return { ...this.heading, entries: this.steps.map(({ seat, move }) => ({ seat, move })) };
  }

  /** @internal An element's `players` says who plays a match that it is handed. */
  seatBots(bots: readonly (SeatedBot<T> | null)[]): void {
    this.heading = { ...this.heading, bots };
  }

  /** @internal */
  get comments(): readonly Comment[] {
    return this.heading.comments;
  }

  /** The seats that the game is waiting for, ascending; `['chance']`; or none when it is over. */
  toAct(): Seat[] {
    return [...this.referee.toAct()];
  }

  /** Every move that this seat may make now, in turn or out of it. */
  legalMoves(seat: Seat): T['move'][] {
    return this.referee.moves(seat).map((move) => ({ ...move }));
  }

  /** Makes a move, or all the moves that a text stands for. Never throws, and a refusal changes nothing. */
  play(seat: Seat, move: T['move'] | Aside | string): PlayResult {
    let moves: Entry<T>['move'][];
    try {
      // Spelling an object out and reading it back checks it, and drops whatever else it carries.
      moves = this.game.parse(typeof move === 'string' ? move : this.game.format(move));
      if (typeof move !== 'string' && moves.length > 1) throw new GameError(`${shown(move)} is not a move.`);
    } catch (error) {
      return speaking(this.lang, () =>
        notUnderstood(error instanceof GameError ? error.message : 'That is not a move.'),
      );
    }
    const trial = this.referee.clone();
    const steps: Step<T>[] = [];
    for (const one of moves) {
      const step = trial.take({ seat: seat === 0 ? 0 : seat, move: one });
      if ('code' in step) {
        const { code, ...why } = step;
        const placed = moves.length > 1 ? REFUSALS.at({ move: this.game.format(one), why }) : why;
        return speaking(this.lang, () => refused(refuse(code, placed)));
      }
      steps.push(step);
      this.playDue(trial, steps);
    }
    this.referee = trial;
    for (const step of steps) this.steps.push(step);
    this.forget();
    this.live?.follow(steps);
    this.announce();
    return { ok: true };
  }

  /** All that this seat may know, as plain JSON; with no seat, a spectator's. The same object until the match changes. */
  view(seat?: Seat): View<T> {
    const viewer = this.viewer(seat);
    let view = this.views.get(viewer);
    if (!view) {
      view = this.referee.view(viewer);
      this.views.set(viewer, view);
    }
    return view;
  }

  /** What happened, as this seat may know it. The same list until the match changes. */
  log(seat?: Seat): readonly LogEntry<T>[] {
    const viewer = this.viewer(seat);
    const known = this.logs.get(viewer);
    if (known?.length === this.steps.length) return known;
    const from = known?.length ?? 0;
    const other = [...this.logs.values()].find(({ length }) => length > from);
    const log = (known ?? []).concat(
      speaking(this.lang, () =>
        this.steps.slice(from).map((step, index) => logEntry(this.heading, step, viewer, other?.[from + index])),
      ),
    );
    this.logs.set(viewer, log);
    return log;
  }

  /** Takes back the last player's move and what the match played after it. Says whether there was one. */
  undo(): boolean {
    const kept = this.steps.findLastIndex((step) => step.seat !== 'chance' && !step.automatic);
    if (kept < 0) return false;
    this.heading = { ...this.heading, comments: this.heading.comments.filter(({ after }) => after <= kept) };
    this.referee = this.replay(this.steps.splice(0).slice(0, kept), String);
    this.live?.stop();
    this.live = undefined;
    this.logs.clear();
    this.forget();
    this.announce();
    return true;
  }

  /** Hears of every change, until the function that it returns is called. It works unbound. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const own = (): void => listener();
    this.listeners.add(own);
    return () => void this.listeners.delete(own);
  };

  /** One seat's whole access to this match; with no seat, a spectator's. */
  chair(seat?: number, allowed?: Allowances): Chair<T> {
    return createChair(this, seat, allowed);
  }

  /** The whole record as readable text. It holds moves not yet revealed, and never the seed. */
  toText(): string {
    return this.writer.text({ ...this.heading, entries: this.steps });
  }

  /** The same record as one word of letters and digits. */
  toCode(): string {
    return this.writer.code({ ...this.heading, entries: this.steps });
  }

  private viewer(seat: Seat | undefined): number | undefined {
    return typeof seat === 'number' && seat in this.names ? seat : undefined;
  }

  private replay(entries: readonly Entry<T>[], placeOf: (index: number) => string): Referee<T> {
    const referee = Referee.start(this.game, this.heading.options);
    const stepsBefore: number[] = [];
    entries.forEach((entry, index) => {
      stepsBefore.push(this.steps.length);
      // A record that somebody typed may leave out what the options play for them.
      const due = referee.automatic();
      if (due && due.move.type !== entry.move.type) this.steps.push(referee.take(due) as Step<T>);
      const step = referee.take(entry);
      if ('code' in step) {
        const written = `${seatLabel(this.game, entry.seat)}: ${this.game.format(entry.move)}`;
        throw new GameError(`${placeOf(index)}, "${written}": ${say(step)}`);
      }
      this.steps.push(step);
    });
    const comments = this.heading.comments.map(({ after, text }) => ({
      after: stepsBefore[after] ?? this.steps.length,
      text,
    }));
    this.heading = { ...this.heading, comments };
    this.playDue(referee, this.steps);
    return referee;
  }

  /** Plays what is no player's choice: automatic moves, and chance unless the dice are manual. */
  private playDue(referee: Referee<T>, steps: Step<T>[]): void {
    for (;;) {
      const rolls = this.setup.dice === 'auto' && referee.walker.waiting?.chance;
      const due = referee.automatic() ?? (rolls ? referee.draw(this.key ?? keyOf()) : undefined);
      const step = due && referee.take(due);
      if (!step || 'code' in step) return;
      steps.push(step);
    }
  }

  private forget(): void {
    this.views.clear();
    this.ending = undefined;
  }

  private announce(): void {
    for (const listener of [...this.listeners]) {
      try {
        listener();
      } catch (error) {
        // The move stands and the other listeners must hear of it.
        console.error(error);
      }
    }
  }
}
