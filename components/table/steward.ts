import { createActor, type Actor, type SnapshotFrom } from 'xstate';
import type { GameTypes, View } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { say, speak } from '../../machines/lang/say.js';
import { Attempt } from '../../machines/table/attempt.js';
import type { Correspondence } from '../../machines/table/correspondence.js';
import type { Lesson } from '../../machines/table/lesson.js';
import { sitting } from '../../machines/table/machine.js';
import { Mirror } from '../../machines/table/mirror.js';
import type { Replay } from '../../machines/table/replay.js';
import type { Seating } from '../../machines/table/seating.js';
import type { Settings } from '../../machines/table/settings.js';
import { paceOf, type Given, type Sitting, type SittingEvent } from '../../machines/table/sitting.js';
import { Announcer } from '../board/announcer.js';
import type { Display } from '../board/context.js';
import { fire } from '../board/events.js';
import { stepOf, type Drawn, type Presenter, type Scene } from '../board/scene.js';
import type { Surface } from '../board/surface.js';
import type { Wardrobe } from '../board/wardrobe.js';
import { addressed } from '../board/you.js';
import { languageOf } from '../lang/follow.js';
import { DiagramMode } from '../modes/diagram.js';
import { ending, endScreen } from '../modes/end-screen.js';
import type { Mode, Remarks, Sheet, Tableside } from '../modes/mode.js';
import { curtain, curtainOf } from '../modes/play/curtain.js';
import { LessonMode } from '../modes/play/lesson.js';
import { PlayMode } from '../modes/play/mode.js';
import { startSheet } from '../modes/play/start-screen.js';
import { PostMode } from '../modes/post/mode.js';
import { PuzzleMode } from '../modes/puzzle/mode.js';
import { ReplayMode } from '../modes/replay/mode.js';
import { storesFor } from '../storage/index.js';
import { Address } from './address.js';
import { Casting } from './casting.js';
import { copyByHand, copyText } from './copy.js';
import { noticeBar, sheetOver } from './covers.js';
import type { Kit } from './kit.js';
import { marksOn } from './marking.js';
import { momentOf, sceneOf } from './scene-of.js';
import { Speaker, type Sound } from './sound.js';
import { tableStyles } from './styles.js';
import { seekOf, toolsOf } from './tools.js';
import { WORDS } from './words.js';

export type Host = HTMLElement & { requestUpdate(): void };

/** What a table draws itself. */
export interface Covers {
  readonly notice: Drawn;
  readonly sheet: Drawn;
  readonly announcements: Drawn;
}

/**
 * Runs one game's sitting for a table, and turns its state into what the parts draw. It keeps only what is no part of
 * the game: the open sheet, and what is being chosen.
 */
export class Steward<T extends GameTypes = GameTypes> implements Tableside<T> {
  /** The address that links open. */
  page: string | undefined;
  remarks: Remarks = {};
  wardrobe: Wardrobe | undefined;
  readonly address = new Address();
  readonly speaker = new Speaker();

  private readonly actor: Actor<typeof sitting>;
  private readonly announcer = new Announcer();
  private presenter: Presenter<T>;
  private casting: Casting<T> | undefined;
  private mode: Mode<T> = {};
  private opened: Sheet<T> | undefined;
  /** How many entries lie before the position that the tag asked for, while its game is on the table. */
  private opening: number | undefined;
  /** The context that the screen last followed. */
  private followed: Sitting;

  constructor(
    readonly kit: Kit<T>,
    private readonly host: Host,
    private readonly surface: Surface,
  ) {
    const input = { terms: kit, stores: storesFor(kit.game), now: () => performance.now() } as object as Given;
    this.presenter = kit.createPresenter();
    // An event may come from a timer or a promise, long after another element has spoken.
    const inspect = ({ type }: { type: string }): unknown => type === '@xstate.event' && speak(languageOf(host));
    this.actor = createActor(sitting, { input, inspect });
    this.actor.on('*', ({ type, detail }) => fire(host, type, detail));
    this.actor.subscribe(({ context }) => this.follow(context));
    this.followed = this.state.context;
    this.actor.start();
  }

  get state(): SnapshotFrom<typeof sitting> {
    return this.actor.getSnapshot();
  }

  get settings(): Settings<T> {
    return this.state.context.dealer!.settings as object as Settings<T>;
  }

  /** The match as the page knows it. */
  get match(): Match<T> | undefined {
    const match = this.state.context.seating?.match as Match<T> | undefined;
    return match instanceof Mirror ? match.original : match;
  }

  send(event: SittingEvent): void {
    this.actor.send(event);
  }

  refresh(): void {
    this.host.requestUpdate();
  }

  say(text: string): void {
    // A screen reader repeats a message only if it differs.
    this.send({ type: 'say', message: text && text === this.state.context.message ? `${text}\u00a0` : text });
  }

  copy(text: string): void {
    void copyText(text, this.host.ownerDocument).then((copied) =>
      copied ? this.say(WORDS.copied) : this.showSheet({ title: WORDS.copy, body: () => copyByHand(text) }),
    );
  }

  showSheet(sheet?: Sheet<T>): void {
    this.opened = sheet;
    this.refresh();
  }

  linkTo(code: string): string | undefined {
    return this.page && `${this.page}#${code}`;
  }

  find(selector: string): Element | undefined {
    return this.surface.find(selector);
  }

  /** Nothing until there is a game. A `sketch` is the board and the words around it, with nothing to press. */
  display(sketch = false): Display<T> | undefined {
    const { kit, presenter, mode, state } = this;
    if (!state.context.seating) return undefined;
    const bare = this.scene();
    const { marks, complaint } = marksOn(this, mode, bare, this.opening);
    const scene = { ...bare, marks, easel: mode.easel, hint: mode.hint?.(bare) ?? bare.hint };
    const sample = state.context.mode === 'start';
    const pending = state.hasTag('pending');
    return {
      ...{ scene, presenter, sample, sketch, pending, complaint, title: say(kit.title), logo: kit.logo },
      moment: momentOf(kit.id, scene, pending),
      styles: [...tableStyles, kit.styles],
      calm: !paceOf(state.context) || !!mode.figure,
      status: sample ? '' : this.status(scene),
      message: state.context.message,
      figure: mode.figure && (() => mode.figure!(scene)),
      tools: sketch || mode.figure ? [] : toolsOf(this.host, this, mode, scene, this.speaker),
      seek: seekOf(this, mode),
      panel: (own) => this.panel(own),
      bar: () => mode.bar?.(),
    };
  }

  /** With `unattended`, no part draws the controls, so a curtain that is down comes as a sheet. */
  covers({ scene, status, sketch }: Display<T>, unattended: boolean): Covers {
    const { notice, seating } = this.state.context;
    const hung = unattended && curtainOf(this) !== undefined;
    const sheet = this.sheet ?? (hung ? { title: status, fixed: true, body: () => this.panel(scene) } : undefined);
    return {
      notice: notice && noticeBar(this, notice),
      sheet: sheet && !sketch ? sheetOver(this, sheet, scene) : undefined,
      announcements: this.announcer.render(seating, scene.log),
    };
  }

  /** See `stepOf`. A sheet or a curtain is a step of its own. */
  step(): string {
    if (!this.state.context.seating) return '';
    return [stepOf(this.scene() as Scene<GameTypes>), this.sheet?.title, curtainOf(this)].join();
  }

  /** A request with no seat is for whoever may move. */
  request(move: T['move'] | string, seat: number | undefined): void {
    if (!this.state.context.seating) return;
    const { turn, viewer } = this.scene();
    const own = seat ?? turn ?? viewer;
    if (own !== undefined) this.send({ type: 'play', seat: own, move });
  }

  /** Does what a single key stands for, and says whether it stands for anything. */
  shortcut(key: string, held: boolean): boolean {
    const { presenter, mode, sheet } = this;
    const display = this.display();
    if (!display) return false;
    const { scene, status, tools } = display;
    if (key === 'Escape') {
      if (sheet && !sheet.fixed) this.showSheet();
      else presenter.cancel?.();
      mode.cancel?.();
      if (this.state.context.peeker !== undefined) this.send({ type: 'peek' });
      this.say('');
      return true;
    }
    if (sheet) return false;
    const tool = tools.find((own) => own.key === key);
    const choosing = !scene.result && scene.seats.length && curtainOf(this) === undefined;
    if (key === 'n') this.say(addressed(presenter.nearby(scene), scene.names));
    else if (key === 'a') this.say(choosing ? addressed(presenter.choices(scene), scene.names) : status);
    else if (!tool) return !!mode.key?.(key);
    else if (!held) tool.run?.();
    return true;
  }

  private get sheet(): Sheet<T> | undefined {
    return this.opened ?? this.mode.sheet?.();
  }

  private scene(): Scene<T> {
    const { seating, mode } = this.state.context;
    if (!this.casting?.fits(seating as Seating<T>))
      this.casting = new Casting(this.kit, seating as Seating<T>, mode === 'post' || mode === 'diagram');
    return sceneOf(this, this.casting, this.surface.gauge.size);
  }

  private status(scene: Scene<T>): string {
    const { result } = scene;
    const line =
      this.mode.status?.(scene) ?? (result ? ending(this.kit, scene, result).headline : this.presenter.prompt(scene));
    return addressed(line, scene.names);
  }

  private panel(scene: Scene<T>): Drawn {
    const { presenter, mode } = this;
    if (curtainOf(this) !== undefined) return curtain(this, presenter, scene);
    return mode.panel?.(scene) ?? (scene.result ? endScreen(this, scene) : presenter.controls(scene));
  }

  private follow(context: Sitting): void {
    const { seating, reel, hint } = context;
    const before = this.followed;
    this.followed = context;
    if (seating !== before.seating) {
      this.presenter = this.kit.createPresenter();
      this.mode = this.modeFor(context);
      this.opened = undefined;
      this.opening =
        seating instanceof Attempt
          ? seating.puzzle.record.entries.length
          : context.origin === 'tag'
            ? reel?.log.length
            : undefined;
      this.surface.gauge.forget();
    } else if (reel?.log !== before.reel?.log) {
      this.presenter.moved?.();
      if (!context.resting) this.speaker.play(this.soundOf(context));
    }
    this.address.follow(context, seating !== before.seating);
    if (hint && hint !== before.hint)
      this.say(WORDS.hinted({ advice: this.kit.advice(hint.move, this.scene()), reason: hint.reason ?? '' }));
    this.refresh();
  }

  private soundOf({ reel }: Sitting): Sound | undefined {
    if (!reel?.last) return undefined;
    const { move, effects } = reel.last;
    if (!this.kit.waitedFor(reel.view as View<T>).length) return 'fanfare';
    return [move, ...effects].map(({ type }) => this.kit.sounds[type]).findLast(Boolean);
  }

  private modeFor({ mode, seating }: Sitting): Mode<T> {
    switch (mode) {
      case 'start': {
        const sheet = startSheet(this);
        return { sheet: () => sheet };
      }
      case 'play':
        return new PlayMode(this, seating as Seating<T>);
      case 'diagram':
        return new DiagramMode(this, seating as Seating<T>);
      case 'puzzle':
        return new PuzzleMode(this, seating as object as Attempt<T>);
      case 'lesson':
        return new LessonMode(this, seating as object as Lesson<T>);
      case 'replay':
        return new ReplayMode(this, seating as object as Replay<T>);
      case 'post':
        return new PostMode(this, seating as object as Correspondence<T>);
      case undefined:
        return {};
    }
  }
}
