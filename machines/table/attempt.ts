import * as v from 'valibot';
import type { Chair } from '../core/chair.js';
import type { GameTypes } from '../core/game.js';
import type { Entry } from '../core/record.js';
import type { Judgement, Puzzle } from '../puzzle/puzzle.js';
import { openRecord } from '../record/index.js';
import { OneScreen } from './one-screen.js';
import type { Pad } from './stores.js';
import { undoDepth } from './undo.js';

export const HELP = ['none', 'hint', 'solution'] as const;
export type Help = (typeof HELP)[number];

/** How a reader has got on with a puzzle. It is stored as it is. */
const TRIES = v.object({
  version: v.literal(1),
  /** Before this try. */
  misses: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The most that they have asked for. */
  help: v.picklist(HELP),
  /** This try is the solution, played for them. */
  shown: v.boolean(),
  entries: v.array(v.tuple([v.union([v.number(), v.literal('chance')]), v.string()])),
});

type Tries = v.InferOutput<typeof TRIES>;

const FIRST: Tries = { version: 1, misses: 0, help: 'none', shown: false, entries: [] };

/** One try at a puzzle. */
export class Attempt<T extends GameTypes> extends OneScreen<T> {
  private judged: { last: unknown; verdict: Judgement<T> | undefined } | undefined;

  /** By default it goes on from what the pad holds. */
  constructor(
    readonly puzzle: Puzzle<T>,
    private readonly pad: Pad | undefined,
    readonly tries: Tries = pad?.read(TRIES) ?? FIRST,
  ) {
    super(openRecord(puzzle.record, { dice: 'manual' }));
    for (const [seat, move] of tries.entries) this.match.play(seat, move);
  }

  override get seats(): number[] {
    return [this.puzzle.seat];
  }

  override get screen(): Chair<T> {
    return this.chair(this.puzzle.seat);
  }

  /** Since the puzzle's start. */
  get entries(): readonly Entry<T>[] {
    return this.match.steps.slice(this.puzzle.record.entries.length);
  }

  get verdict(): Judgement<T> | undefined {
    const last = this.match.steps.at(-1);
    if (!this.judged || this.judged.last !== last) this.judged = { last, verdict: this.puzzle.judge(this.entries) };
    return this.judged.verdict;
  }

  /** The reader has no move to make. */
  get question(): boolean {
    return this.tries.shown || !!this.verdict;
  }

  /** The most that is on offer: another try after one miss, a hint after two, and the solution after the hint. */
  get offer(): Help {
    const { misses, help } = this.tries;
    if (help !== 'none' || misses > 1) return 'solution';
    return misses ? 'hint' : 'none';
  }

  override get undo(): (() => boolean) | undefined {
    const depth = this.question ? 0 : Math.min(undoDepth(this.match, this.seats, this.joined), this.entries.length);
    return this.undoing(depth);
  }

  /** Another try, which counts this one as a miss. After a success it is the first again. */
  next(asked: Help = 'none'): Attempt<T> {
    const { puzzle, pad, tries } = this;
    if (this.verdict?.solved && !tries.shown && asked === 'none') return new Attempt(puzzle, pad, FIRST);
    const help = HELP.findLast((own) => own === asked || own === tries.help)!;
    const misses = tries.misses + Number(!tries.shown);
    return new Attempt(puzzle, pad, { ...FIRST, misses, help, shown: asked === 'solution' });
  }

  /** The reader's only move is not made for them, so that a solution can be followed word for word. */
  override async advance(): Promise<undefined> {
    const { match, puzzle, entries } = this;
    if (this.verdict) return;
    const next = this.tries.shown ? puzzle.goal.solution[entries.length] : puzzle.reply(match.referee, entries);
    if (next) match.play(next.seat, next.move);
  }

  /** A puzzle that cannot be kept is no great loss, so the reader is not warned. */
  override keep(): boolean {
    const { tries, match } = this;
    const entries = this.entries.map(({ seat, move }) => [seat, match.game.format(move)]);
    this.pad?.write(entries.length || tries.misses ? { ...tries, entries } : undefined);
    return true;
  }
}
