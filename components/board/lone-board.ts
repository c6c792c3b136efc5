import { html, type LitElement } from 'lit';
import type { Frame } from '../../machines/core/chair.js';
import type { GameTypes, View } from '../../machines/core/rulebook.js';
import { namesIn } from '../../machines/core/seats.js';
import { say, wording } from '../../machines/lang/say.js';
import { USUAL_PACE } from '../../machines/table/reel.js';
import { button } from '../theme/button.js';
import { Announcer } from './announcer.js';
import { fire } from './events.js';
import { framed } from './part.js';
import { Projector } from './projector.js';
import { stepOf, type Drawn, type Face, type Presenter, type Scene } from './scene.js';
import { shield } from './slips.js';
import { Surface } from './surface.js';
import { Wardrobe } from './wardrobe.js';
import { COMPLAINTS, WORDS } from './words.js';

type Host = LitElement & { readonly pace?: number; readonly theme?: string };

/** Stands in for a table, around a board that is given its view by a page. */
export class LoneBoard<T extends GameTypes> {
  /** As the page gave them, and so perhaps wrong. */
  view: View<T> | undefined;
  moves: readonly T['move'][] | undefined;
  seat: number | undefined;
  names: string | readonly string[] | undefined;

  readonly surface: Surface;
  private readonly presenter: Presenter<T>;
  private readonly projector: Projector<T>;
  private readonly announcer = new Announcer();
  private readonly wardrobe: Wardrobe;
  private sheet: ((scene: Scene<T>) => Drawn) | undefined;
  private message = '';
  /** How many moves it has asked for at this moment. */
  private requests = 0;

  constructor(
    private readonly host: Host,
    private readonly face: Face<T>,
    private readonly picture: (presenter: Presenter<T>, scene: Scene<T>) => Drawn,
  ) {
    this.presenter = face.createPresenter();
    this.wardrobe = new Wardrobe(host);
    this.projector = new Projector<T>({
      pace: () => (host.isConnected ? this.pace : 0),
      beats: face.beats,
      moved: () => {
        this.presenter.moved?.();
        this.requests = 0;
        this.say('');
      },
    });
    this.surface = new Surface(host, {
      roots: () => (host.shadowRoot ? [host.shadowRoot] : []),
      shortcut: (key) => this.shortcut(key),
      // Until its page answers, the same press again would ask for a second move.
      step: () => (this.projector.reel ? `${stepOf(this.scene() as Scene<GameTypes>)} ${this.requests}` : ''),
      refresh: () => host.requestUpdate(),
    });
  }

  setView(view: View<T> | undefined): void {
    this.view = view;
    this.projector.cut(this.face.isView(view) ? view : undefined);
    this.host.requestUpdate();
  }

  async show(frames: readonly Frame<T>[]): Promise<void> {
    const given = Array.isArray(frames) ? frames : [undefined];
    const stranger = given.findIndex((frame) => !this.face.isView(frame?.view) || !Array.isArray(frame.entry?.effects));
    if (stranger >= 0) return this.setView({} as View<T>);
    this.view = frames.at(-1)?.view ?? this.view;
    return this.projector.show(frames);
  }

  connect(): void {
    this.surface.connect();
  }

  disconnect(): void {
    this.surface.disconnect();
    this.projector.roll(0);
  }

  draw(): Drawn {
    const { host, face, presenter } = this;
    const scheme = host.theme === 'light' || host.theme === 'dark' ? host.theme : '';
    if (!this.projector.reel) {
      const lack =
        this.view === undefined
          ? COMPLAINTS.noView(host.localName)
          : COMPLAINTS.otherView(host.localName, say(face.title));
      return framed(scheme, undefined, html`<p class="lack" role="alert">${lack}</p>`);
    }
    this.wardrobe.refresh();
    const scene = this.scene();
    const plays = !!this.moves && scene.seats.length > 0 && scene.toAct.length > 0;
    const close = (): void => this.showSheet(undefined);
    const panel = (): Drawn =>
      this.sheet ? [this.sheet(scene), button(WORDS.close, close)] : presenter.controls(scene);
    return framed(
      `lone narrow ${scheme} ${this.pace ? '' : 'calm'} ${scene.turn === undefined ? '' : 'my-turn'}`,
      this.surface.keys,
      html`${this.picture(presenter, scene)}
        <p class=${plays ? 'prompt' : 'unseen'} part="status" role="status">
          ${this.message || (plays ? presenter.prompt(scene) : '')}
        </p>
        ${plays ? html`<div class="controls" part="controls" role="group" aria-label=${WORDS.controls}>${panel()}</div>` : ''}
        ${this.announcer.render(this, scene.log, (entry) => (wording() ? say(entry, entry.text) : entry.text))}${shield()}`,
    );
  }

  private get pace(): number {
    const { pace } = this.host;
    return typeof pace === 'number' && pace >= 0 ? pace : USUAL_PACE;
  }

  private scene(): Scene<T> {
    const { host, face } = this;
    const { view: plain, log, last, queue } = this.projector.reel!;
    const view = this.wardrobe.dress(plain);
    const given = typeof this.names === 'string' ? namesIn(this.names) : this.names;
    const names = face.labels(view).map((label, seat) => String(given?.[seat] ?? '').trim() || label);
    const toAct = face.waitedFor(view);
    const moves = Array.isArray(this.moves) && !queue.length ? this.moves : [];
    const named = this.seat ?? (moves.length ? toAct[0] : undefined);
    const seat = typeof named === 'number' && named in names ? named : undefined;
    return {
      ...this.surface.gauge.size,
      ...{ view, names, toAct, log, last, wide: false, framed: false, hint: undefined, marks: [], levels: [] },
      result: face.resultOf?.(view, log.at(-1)),
      seats: seat === undefined ? [] : [seat],
      viewer: seat,
      turn: moves.length && toAct.includes(seat!) ? seat : undefined,
      legal: (own) => (own === seat ? moves : []),
      play: (own, move) => {
        this.requests++;
        this.projector.expect();
        this.say('');
        fire(host, 'move-request', { move, seat: own });
      },
      say: (text) => this.say(text),
      sheet: (_, body) => this.showSheet(body),
      focus: (selector) => this.surface.find(selector)?.focus({ preventScroll: true }),
      refresh: () => host.requestUpdate(),
    };
  }

  private say(text: string): void {
    this.message = text;
    this.host.requestUpdate();
  }

  private showSheet(body: ((scene: Scene<T>) => Drawn) | undefined): void {
    this.sheet = body;
    this.say('');
  }

  private shortcut(key: string): boolean {
    if (key === 'Escape') {
      this.presenter.cancel?.();
      this.showSheet(undefined);
    } else if (key === 'n') this.say(this.presenter.nearby(this.scene()));
    else if (key === 'a') this.say(this.presenter.choices(this.scene()));
    else return false;
    return true;
  }
}
