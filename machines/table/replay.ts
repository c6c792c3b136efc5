import * as v from 'valibot';
import type { Chair } from '../core/chair.js';
import type { PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { Playhead } from '../core/playhead.js';
import type { Comment, GameRecord } from '../core/record.js';
import { dealsInSecret } from '../core/rulebook.js';
import { isDealt } from '../core/step.js';
import { writeCode } from '../record/index.js';
import { withNote, type Note } from './notes.js';
import { still, type Reel } from './reel.js';
import type { Request, Seating } from './seating.js';
import type { Pad } from './stores.js';

export type Jump = 'first' | 'turnBack' | 'back' | 'forward' | 'turnForward' | 'last';

const NOTES = v.object({ version: v.literal(1), comments: v.array(v.object({ after: v.number(), text: v.string() })) });

/** A recorded game, as a spectator may know it. A place in it is the number of entries before that place. */
export class Replay<T extends GameTypes> implements Seating<T> {
  readonly seats = [];
  readonly screen: Chair<T>;
  private readonly playhead: Playhead<T>;
  /** The place that is on screen. */
  private shown = 0;
  private code: string | undefined;

  /** A writer's own, in place of the record's. */
  private notes: readonly Comment[] | undefined;

  /** The `pad` keeps a writer's notes. */
  constructor(
    readonly match: Match<T>,
    private readonly pad?: Pad,
  ) {
    this.notes = pad?.read(NOTES)?.comments;
    this.screen = match.chair();
    this.playhead = new Playhead(match);
  }

  get length(): number {
    return this.match.steps.length;
  }

  /** Once a game of hands is over, each place shows the hand of whoever is about to choose. */
  get viewer(): number | undefined {
    const { steps, result, game } = this.match;
    const seat = steps[this.shown]?.seat;
    return result && dealsInSecret(game) && seat !== 'chance' ? seat : undefined;
  }

  get comments(): readonly Comment[] {
    return this.notes ?? this.match.comments;
  }

  get annotated(): boolean {
    return !!this.notes;
  }

  get place(): string {
    return `${(this.code ??= writeCode(this.shared))}&move=${this.shown}`;
  }

  /** For anyone to watch, rather than to answer by post. */
  get shared(): GameRecord<T> {
    return { ...this.match.record, comments: this.comments, post: undefined, id: undefined };
  }

  chair(): Chair<T> {
    return this.screen;
  }

  play({ move }: Request<T>): Promise<PlayResult> {
    return this.screen.play(move);
  }

  reelAt(wanted: number): Reel<T> {
    const place = (this.shown = Math.max(0, Math.min(wanted, this.length)));
    return still(this.playhead.seek(place).view(this.viewer), this.screen.log().slice(0, place));
  }

  /** Says whether the note is as safe as the tag asks. Throws a `GameError` if it is too long. */
  annotate(place: number, note: Note): boolean {
    this.notes = withNote(this.comments, place, note);
    this.code = undefined;
    return this.pad?.write({ version: 1, comments: this.notes }) ?? true;
  }

  discardNotes(): void {
    this.notes = this.code = undefined;
    this.pad?.write(undefined);
  }

  nextComment(place: number): number | undefined {
    return this.comments.find(({ after }) => after > place)?.after;
  }

  /** The place that is one move on or back. A secret deal is one move, however many cards it has. */
  beside(place: number, by: 1 | -1): number {
    const { steps } = this.match;
    let next = place + by;
    while (isDealt(steps[next - 1]) && isDealt(steps[next])) next += by;
    return Math.max(0, Math.min(next, this.length));
  }

  /** A turn runs until another player makes a choice. */
  landing(jump: Jump, place: number): number {
    const { length } = this;
    let mover: number | undefined;
    const turns = this.match.steps.flatMap(({ seat, automatic }, index) => {
      if (seat === 'chance' || automatic || seat === mover) return [];
      mover = seat;
      return index;
    });
    return {
      first: 0,
      turnBack: turns.findLast((start) => start < place) ?? 0,
      back: this.beside(place, -1),
      forward: this.beside(place, 1),
      turnForward: turns.find((start) => start > place) ?? length,
      last: length,
    }[jump];
  }

  /** The seats that have not resigned by then. */
  playersAt(place: number): number[] {
    const { gone } = this.playhead.seek(place);
    return [...this.match.names.keys()].filter((seat) => !gone.includes(seat));
  }

  /** The game up to a place, for one person against bots, or with no seat for people alone. */
  branch(place: number, person?: number): GameRecord<T> {
    // Nobody here could reveal what is sealed, so those choices are made again.
    const sealed = [...this.playhead.seek(place).seals.values()].map(({ number }) => number - 1);
    const { shared } = this;
    return {
      ...shared,
      bots: shared.bots.map((level, seat) => (person === undefined || person === seat ? null : (level ?? 'normal'))),
      entries: shared.entries.slice(0, Math.min(place, ...sealed)),
      comments: [],
    };
  }
}
