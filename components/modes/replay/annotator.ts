import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { GameTypes } from '../../../machines/core/game.js';
import { noteAt, type Note } from '../../../machines/table/notes.js';
import type { Replay } from '../../../machines/table/replay.js';
import { Easel } from '../../board/easel.js';
import { readMarks, toggled, writeMarks, type Mark } from '../../board/marks.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import type { Tableside } from '../mode.js';
import { replayTag } from './sheets.js';
import { WORDS } from './words.js';

/** Leaves room in a comment for its marks. */
const MOST_TYPED = 1500;

/** A writer's tools in a replay: marks on the board, and a comment on the move. */
export class Annotator<T extends GameTypes> {
  readonly easel = new Easel(
    (mark) => this.write({ marks: writeMarks(toggled(this.marksIn(this.note.marks, []), mark)) }),
    () => this.table.refresh(),
  );
  /** The comment as it is being typed, with the spaces that a record does not keep. */
  private typed: { place: number; text: string } | undefined;

  constructor(
    private readonly table: Tableside<T>,
    private readonly replay: Replay<T>,
  ) {}

  status(): string {
    const { from } = this.easel;
    return from ? WORDS.markFrom({ place: from }) : WORDS.markHow;
  }

  panel({ log }: Scene<T>): Drawn {
    const { table, replay, note } = this;
    const text = this.typed?.place === log.length ? this.typed.text : note.texts.join(' ');
    const type = ({ target }: Event): void => {
      this.typed = { place: log.length, text: (target as HTMLTextAreaElement).value };
      this.write({ texts: [this.typed.text] });
    };
    const discard = (): void => {
      this.typed = undefined;
      replay.discardNotes();
      table.showSheet();
    };
    const confirm = (): void =>
      table.showSheet({
        title: WORDS.discard,
        body: () => [html`<p>${WORDS.discardAll}</p>`, button(WORDS.discard, discard)],
      });
    return html`<div class="annotator">
      <textarea
        rows="2"
        maxlength=${MOST_TYPED}
        aria-label=${WORDS.comment}
        placeholder=${WORDS.comment}
        .value=${live(text)}
        @input=${type}
      ></textarea>
      <p class="unseen" role="status">${note.marks && WORDS.marked({ marks: note.marks })}</p>
      <div class="row even">
        ${button(WORDS.copyTag, () => table.copy(replayTag(table, replay)), { primary: true })}
        ${button(WORDS.clearMarks, note.marks ? () => this.write({ marks: '' }) : undefined)}
        ${button(WORDS.discard, replay.annotated ? confirm : undefined)}
      </div>
    </div>`;
  }

  private get place(): number {
    return this.table.state.context.reel!.log.length;
  }

  private get note(): Note {
    return noteAt(this.replay.comments, this.place);
  }

  private marksIn(text: string, ifBad: Mark[]): Mark[] {
    const marks = attempt(() => readMarks(text, () => true));
    return marks instanceof GameError ? ifBad : marks;
  }

  private write(change: Partial<Note>): void {
    const kept = attempt(() => this.replay.annotate(this.place, { ...this.note, ...change }));
    this.table.say(kept instanceof GameError ? kept.message : kept ? '' : WORDS.notKept);
  }
}
