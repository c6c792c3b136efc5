import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Drawn, Scene } from '../board.js';
import { button } from '../button.js';
import { ending } from '../end-screen.js';
import { icon } from '../icons.js';
import type { Mode, Tool } from '../mode.js';
import type { Session } from '../session.js';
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
  share: 'M12 15V3M7 8l5-5 5 5M5 13v8h14v-8',
};

type Jump = 'first' | 'turnBack' | 'back' | 'forward' | 'turnForward' | 'last';

const KEYS: Readonly<Record<string, Jump>> = {
  Home: 'first',
  PageUp: 'turnBack',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  PageDown: 'turnForward',
  End: 'last',
};

/** A recorded game, as a spectator may know it. */
export class ReplayMode<T extends GameTypes> implements Mode<T> {
  readonly seats = [];
  /** Where the reader has put it, while it is not playing. */
  private place: number;
  private playing: boolean;

  constructor(private readonly session: Session<T>) {
    const { move, autoplay } = session.stage.settings;
    const linked = /^#\w+&move=(\d+)/.exec(location.hash)?.[1];
    this.place = Math.min(linked ? Number(linked) : (move ?? 0), this.length);
    this.playing = autoplay;
    session.seek(this.place);
  }

  get target(): number {
    return this.place;
  }

  private get length(): number {
    return this.session.match.steps.length;
  }

  seek(count: number): void {
    this.playing = false;
    this.show(count);
  }

  /** A move at a time, so that it rests off screen. It stops at a comment, to be read. */
  advance(): void {
    if (!this.playing) return;
    const next = this.session.stage.pace ? this.place + 1 : (this.nextComment ?? this.length);
    this.playing = next < this.length && (this.session.stage.settings.autoplay || next !== this.nextComment);
    this.show(next);
  }

  key(key: string): boolean {
    const jump = KEYS[key];
    if (jump) this.seek(this.landing(jump));
    else if (key === ' ') this.toggle();
    return !!jump || key === ' ';
  }

  tools(): Tool[] {
    return [{ label: WORDS.share, icon: ICONS.share, run: () => this.pausedFor(shareSheet) }];
  }

  status({ result, log }: Scene<T>): string | undefined {
    return result ? undefined : (log.at(-1)?.text ?? WORDS.begin);
  }

  panel(scene: Scene<T>): Drawn {
    const { session, nextComment } = this;
    const comments = session.match.comments.filter(({ after }) => after === this.place);
    return html`<div class="notes">
      <div role="status">${comments.map(({ text }) => html`<p class="comment">${text}</p>`)}</div>
      ${scene.result && ending(session, scene, scene.result).summary}
      <div class="row even">
        ${nextComment === undefined ? '' : button(WORDS.nextComment, () => this.seek(nextComment))}
        ${scene.result ? '' : button(WORDS.playOn, () => this.pausedFor(playOnSheet))}
      </div>
    </div>`;
  }

  bar(): Drawn {
    const { place, length, playing } = this;
    const jump = (name: Jump): Drawn => {
      const count = this.landing(name);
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
          aria-valuetext=${WORDS.place(place, length)}
          max=${length}
          .value=${`${place}`}
          @input=${scrub}
        />
        <span aria-hidden="true">${place} / ${length}</span>
      </label>
    </div>`;
  }

  private get nextComment(): number | undefined {
    return this.session.match.comments.find(({ after }) => after > this.place)?.after;
  }

  private show(count: number): void {
    this.session.seek((this.place = Math.min(count, this.length)));
    this.session.wake();
  }

  private toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.place === this.length) this.show(0);
    this.session.wake();
    this.session.stage.refresh();
  }

  private pausedFor(sheetOf: typeof shareSheet): void {
    this.playing = false;
    this.session.stage.showSheet(sheetOf(this.session));
  }

  /** A turn runs until another player makes a choice. */
  private landing(jump: Jump): number {
    const { place, length } = this;
    let mover: number | undefined;
    const turns = this.session.match.steps.flatMap(({ seat, automatic }, index) => {
      if (seat === 'chance' || automatic || seat === mover) return [];
      mover = seat;
      return index;
    });
    return {
      first: 0,
      turnBack: turns.findLast((start) => start < place) ?? 0,
      back: Math.max(0, place - 1),
      forward: Math.min(length, place + 1),
      turnForward: turns.find((start) => start > place) ?? length,
      last: length,
    }[jump];
  }
}
