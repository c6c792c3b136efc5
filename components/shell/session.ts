import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import type { Board, Scene } from './board.js';
import type { Mode, ModeFactory, Stage } from './mode.js';
import { Playhead } from './playhead.js';

export type Room = Pick<Scene<GameTypes>, 'width' | 'height' | 'wide'>;

/** One match on screen: it shows the entries at a pace that a person can follow, and then lets its mode go on. */
export class Session<T extends GameTypes> {
  readonly board: Board<T>;
  readonly playhead: Playhead<T>;
  readonly mode: Mode<T>;
  /** There is no waiting until a person here has a choice to make. */
  hurried = false;
  hint: T['move'] | undefined;
  /** The last entry has had its time on screen. */
  settled = true;
  /** The seat that has asked to look behind the curtain, and the one that has lifted it. */
  private peeker: number | undefined;
  private lifted: number | undefined;
  private shownAt = -Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waiting: AbortController | undefined;

  constructor(
    readonly stage: Stage<T>,
    readonly match: Match<T>,
    createMode: ModeFactory,
  ) {
    this.board = stage.kit.createBoard();
    this.playhead = new Playhead(match);
    this.mode = createMode(this);
  }

  /** The screen shows the match as it stands. */
  get caughtUp(): boolean {
    return this.playhead.at === this.match.steps.length;
  }

  /** The seat for which the curtain waits to be lifted, if it is down. */
  get curtain(): number | undefined {
    if (this.mode.seats.length < 2 || !this.caughtUp) return undefined;
    const wanted = this.peeker ?? (this.playhead.referee.walker.waiting?.secret ? this.waitedFor : undefined);
    return wanted === this.lifted ? undefined : wanted;
  }

  private get waitedFor(): number | undefined {
    return this.mode.seats.find((seat) => this.playhead.referee.toAct().includes(seat));
  }

  liftCurtain(): void {
    this.lifted = this.curtain;
    this.stage.refresh();
  }

  /** Shows the position after this many entries, at once. */
  seek(count: number): void {
    this.playhead.seek(count);
    this.shownAt = performance.now();
    this.settled = !this.playhead.stepped;
    this.hint = this.peeker = this.lifted = undefined;
    this.board.moved?.();
    this.stage.refresh();
  }

  /** Looks again at what is due. Call it after a change to the match, the mode's target or the pace. */
  wake(): void {
    this.stop();
    const { playhead, stage } = this;
    const target = Math.min(this.mode.target ?? Infinity, this.match.steps.length);
    const pace = this.hurried ? 0 : stage.pace;
    if (playhead.stale || playhead.at > target || (!pace && playhead.at < target)) this.seek(target);
    const entry = playhead.stepped ? this.match.log()[playhead.at - 1] : undefined;
    const behind = playhead.at < target;
    const beats = Math.max(entry ? this.board.beats(entry) : 0, behind ? 0 : 1);
    const delay = this.shownAt + beats * pace - performance.now();
    if (behind && delay <= 0) this.showNext();
    else this.timer = setTimeout(() => (behind ? this.showNext() : void this.advance()), Math.max(0, Math.ceil(delay)));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.waiting?.abort();
  }

  scene(room: Room): Scene<T> {
    const { match, mode, playhead, stage } = this;
    const { referee, at } = playhead;
    const { seats } = mode;
    const viewer = seats.length === 1 ? seats[0] : this.lifted;
    const open = this.caughtUp && this.curtain === undefined;
    const log = match.log(viewer).slice(0, at);
    return {
      ...room,
      view: playhead.view(viewer),
      names: match.names,
      bots: match.bots,
      toAct: referee.toAct(),
      result: referee.result,
      log,
      last: playhead.stepped ? log.at(-1) : undefined,
      seats,
      viewer,
      turn: open ? this.waitedFor : undefined,
      hint: this.hint,
      legal: (seat) => (open && seats.includes(seat) ? referee.moves(seat) : []),
      play: (seat, move) => this.play(seat, move),
      imagine: () => {
        const walker = referee.walker.clone();
        match.game.conceal?.(walker.position, viewer ?? -1);
        return walker;
      },
      peek: (seat) => {
        this.peeker = seat;
        this.lifted = undefined;
        stage.refresh();
      },
      say: (text) => stage.say(text),
      copy: (text) => stage.copy(text),
      sheet: (title, body) => stage.showSheet({ title, body }),
      refresh: () => stage.refresh(),
    };
  }

  /** A person's own move is shown without waiting. */
  play(seat: number, move: T['move'] | string): boolean {
    if (!this.mode.seats.includes(seat)) return false;
    this.shownAt = -Infinity;
    this.hurried = false;
    const answer = this.mode.play?.(seat, move) ?? this.match.play(seat, move);
    this.stage.say(answer.ok ? '' : answer.message);
    return answer.ok;
  }

  private showNext(): void {
    this.seek(this.playhead.at + 1);
    this.wake();
  }

  private async advance(): Promise<void> {
    if (!this.settled) this.stage.refresh();
    this.settled = true;
    if (this.stage.resting) return;
    const { signal } = (this.waiting = new AbortController());
    try {
      await this.mode.advance?.(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
