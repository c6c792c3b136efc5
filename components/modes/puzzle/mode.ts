import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Judgement } from '../../../machines/puzzle/puzzle.js';
import type { Attempt, Help } from '../../../machines/table/attempt.js';
import { isCaughtUp } from '../../../machines/table/sitting.js';
import type { Tool } from '../../board/context.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { ICONS } from '../../theme/icons.js';
import type { Mode, Tableside } from '../mode.js';
import { undoTool } from '../play/mode.js';
import { WORDS } from './words.js';

/** The task, the verdict, and what is offered after a miss. */
export class PuzzleMode<T extends GameTypes> implements Mode<T> {
  readonly fixed = true;

  constructor(
    private readonly table: Tableside<T>,
    private readonly attempt: Attempt<T>,
  ) {}

  tools(): Tool[] {
    const { table, attempt } = this;
    const begun = attempt.entries.length > 0 && !attempt.verdict;
    const offered = attempt.tries.misses > 1 && attempt.tries.help === 'none' && !attempt.verdict;
    const stuck = attempt.tries.help !== 'none' && !attempt.question;
    return [
      undoTool(table),
      { label: WORDS.retry, icon: ICONS.retry, run: begun ? this.again() : undefined },
      ...(offered ? [{ label: WORDS.hint, icon: ICONS.hint, key: 'h', run: this.again('hint') }] : []),
      ...(stuck ? [{ label: WORDS.solution, icon: ICONS.hint, run: this.again('solution') }] : []),
    ];
  }

  /** A hint marks the first move. */
  marks(scene: Scene<T>): string | undefined {
    const { tries, entries, puzzle } = this.attempt;
    const hinted = tries.help !== 'none' && !tries.shown && !entries.length;
    return hinted ? this.table.kit.marksOf(puzzle.goal.solution[0]!.move, puzzle.seat, scene.view) : undefined;
  }

  status({ log }: Scene<T>): string {
    const { tries, puzzle, entries } = this.attempt;
    const { task, clue } = puzzle.goal;
    const { verdict } = this;
    if (tries.shown) return entries.length && !verdict ? log.at(-1)!.text : WORDS.showing;
    if (verdict) return verdict.solved ? WORDS.solved : WORDS.missed;
    return tries.help === 'none' ? task() : `${task()} ${clue()}`;
  }

  panel(scene: Scene<T>): Drawn {
    const { verdict, table } = this;
    if (!verdict) return undefined;
    const { reason, slip } = verdict;
    return html`<div class="ending verdict">
      <p role="status">
        ${reason} ${slip && WORDS.slip({ number: slip.number, move: table.kit.advice(slip.move, scene) })}
      </p>
      <div class="row">${this.offers(verdict)}</div>
    </div>`;
  }

  private get verdict(): Judgement<T> | undefined {
    return isCaughtUp(this.table.state.context) ? this.attempt.verdict : undefined;
  }

  private offers({ solved }: Judgement<T>): Drawn {
    const { tries, offer } = this.attempt;
    const share = (primary: boolean): Drawn => button(WORDS.share, () => this.share(), { primary });
    if (tries.shown) return [button(WORDS.tryIt, this.again(), { primary: true }), share(false)];
    if (solved) return [share(true), button(WORDS.replay, this.again())];
    return [
      button(WORDS.retry, this.again(), { primary: true }),
      offer !== 'none' && tries.help === 'none' ? button(WORDS.hint, this.again('hint')) : '',
      offer === 'solution' ? button(WORDS.solution, this.again('solution')) : '',
    ];
  }

  private again(help?: Help): () => void {
    return () => this.table.send({ type: 'again', help });
  }

  /** It names no move, no place and not even the goal. */
  private share(): void {
    const { kit, settings, page } = this.table;
    const { misses, help, shown } = this.attempt.tries;
    const name = settings.day ? WORDS.daily({ game: kit.title, day: settings.day }) : WORDS.name({ game: kit.title });
    const line = shown ? WORDS.beaten({ name, tries: misses }) : WORDS.result[help]({ name, tries: misses + 1 });
    this.table.copy(page ? `${line} ${page}` : line);
  }
}
