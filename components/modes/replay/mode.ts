import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Moment } from '../../../machines/review/review.js';
import type { Coaching } from '../../../machines/table/coaching.js';
import { noteAt } from '../../../machines/table/notes.js';
import type { Jump, Replay } from '../../../machines/table/replay.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { ending } from '../end-screen.js';
import { icon } from '../../theme/icons.js';
import type { Tool } from '../../board/context.js';
import type { Mode, Tableside } from '../mode.js';
import { momentAt, reviewPanel } from '../review/panel.js';
import { WORDS as REVIEW_WORDS } from '../review/words.js';
import { Annotator } from './annotator.js';
import { playOnSheet, shareSheet } from './sheets.js';
import { WORDS } from './words.js';

const ICONS = {
  first: 'M6 5v14M18 6l-7 6 7 6',
  turnBack: 'm11 6-7 6 7 6m8-12-7 6 7 6',
  back: 'm15 6-7 6 7 6',
  play: 'm7 4 13 8-13 8z',
  pause: 'M8 5v14m8-14v14',
  forward: 'm9 6 7 6-7 6',
  turnForward: 'm13 6 7 6-7 6M5 6l7 6-7 6',
  last: 'M18 5v14M6 6l7 6-7 6',
  annotate: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  share: 'M12 15V3M7 8l5-5 5 5M5 13v8h14v-8',
};

const KEYS: Readonly<Record<string, Jump>> = {
  Home: 'first',
  PageUp: 'turnBack',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  PageDown: 'turnForward',
  End: 'last',
};

/** The buttons and keys of a replay. */
export class ReplayMode<T extends GameTypes> implements Mode<T> {
  private annotator: Annotator<T> | undefined;

  constructor(
    private readonly table: Tableside<T>,
    private readonly replay: Replay<T>,
  ) {}

  get easel(): EventListenerObject | undefined {
    return this.annotator?.easel;
  }

  /** An arrow that has been begun shows as a ring. */
  marks({ view }: Scene<T>): string {
    const { kit } = this.table;
    const { moment } = this;
    if (moment) return kit.marksOf(this.moveOf(moment.better), moment.seat, view);
    return [noteAt(this.replay.comments, this.place).marks, this.annotator?.easel.from].join();
  }

  hint(scene: Scene<T>): T['move'] | undefined {
    const { moment } = this;
    return moment && !this.marks(scene) ? this.moveOf(moment.better) : undefined;
  }

  cancel(): void {
    if (this.annotator) this.annotator.easel.from = undefined;
  }

  seek(place: number): void {
    this.cancel();
    this.table.send({ type: 'seek', place });
  }

  key(key: string): boolean {
    const jump = KEYS[key];
    if (jump) this.seek(this.replay.landing(jump, this.place));
    else if (key === ' ') this.toggle();
    return !!jump || key === ' ';
  }

  tools(): Tool[] {
    const close = (): void => this.table.send({ type: 'coached', review: undefined });
    return [
      this.review === undefined
        ? { label: WORDS.annotate, icon: ICONS.annotate, pressed: !!this.annotator, run: () => this.annotate() }
        : { label: REVIEW_WORDS.close, icon: ICONS.back, run: close },
      { label: WORDS.share, icon: ICONS.share, run: () => this.pausedFor(shareSheet) },
    ];
  }

  status(scene: Scene<T>): string | undefined {
    const { result, log, names } = scene;
    const { moment } = this;
    const advice = (text: string): string => this.table.kit.advice(this.moveOf(text), { ...scene, turn: moment!.seat });
    if (moment)
      return REVIEW_WORDS.better({
        name: names[moment.seat]!,
        played: advice(moment.played),
        better: advice(moment.better),
      });
    if (typeof this.review === 'number') return REVIEW_WORDS.reviewing;
    if (this.annotator) return this.annotator.status();
    return result ? undefined : (log.findLast(({ text }) => text)?.text ?? WORDS.begin);
  }

  panel(scene: Scene<T>): Drawn {
    const { replay, table } = this;
    if (this.annotator) return this.annotator.panel(scene);
    if (this.review !== undefined) return reviewPanel(table, this.review, scene);
    const nextComment = replay.nextComment(this.place);
    const { texts } = noteAt(replay.comments, this.place);
    return html`<div class="notes">
      <div role="status">${texts.map((text) => html`<p class="comment">${text}</p>`)}</div>
      ${scene.result && ending(table.kit, scene, scene.result).summary}
      <div class="row even">
        ${nextComment === undefined ? '' : button(WORDS.nextComment, () => this.seek(nextComment))}
        ${scene.result ? '' : button(WORDS.playOn, () => this.pausedFor(playOnSheet))}
        ${replay.length && table.kit.coach ? button(REVIEW_WORDS.review, () => table.send({ type: 'review' })) : ''}
      </div>
    </div>`;
  }

  bar(): Drawn {
    const { place } = this;
    const { length } = this.replay;
    const playing = this.table.state.hasTag('playing');
    const jump = (name: Jump): Drawn => {
      const count = this.replay.landing(name, this.place);
      return button(icon(ICONS[name]), count === place ? undefined : () => this.seek(count), { label: WORDS[name] });
    };
    const toggle = playing ? 'pause' : 'play';
    const scrub = (event: Event): void => this.seek(Number((event.target as HTMLInputElement).value));
    return html`<div class="transport">
      <div>
        ${(['first', 'turnBack', 'back'] as const).map(jump)}
        ${button(icon(ICONS[toggle]), () => this.toggle(), { label: WORDS[toggle], primary: true })}
        ${(['forward', 'turnForward', 'last'] as const).map(jump)}
      </div>
      <label>
        <input
          type="range"
          aria-label=${WORDS.scrub}
          aria-valuetext=${WORDS.place({ at: place, all: length })}
          max=${length}
          .value=${`${place}`}
          @input=${scrub}
        />
        <span aria-hidden="true">${place} / ${length}</span>
      </label>
    </div>`;
  }

  private get place(): number {
    return this.table.state.context.reel!.log.length;
  }

  private get review(): Coaching | undefined {
    return this.table.state.context.review;
  }

  private get moment(): Moment | undefined {
    return momentAt(this.review, this.place);
  }

  private moveOf(text: string): T['move'] {
    return this.table.kit.game.parse(text)[0]!;
  }

  private annotate(): void {
    this.annotator = this.annotator ? undefined : new Annotator(this.table, this.replay);
    this.table.send({ type: 'pause' });
    this.table.refresh();
  }

  private toggle(): void {
    this.table.send({ type: 'toggle' });
  }

  private pausedFor(sheetOf: typeof shareSheet): void {
    this.table.send({ type: 'pause' });
    this.table.showSheet(sheetOf(this.table, this.replay, this.place));
  }
}
