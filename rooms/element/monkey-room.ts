import { html, LitElement, nothing, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Chair } from 'monkey-games';
import { followLanguage, languageOf, manner, say, speaking } from 'monkey-games/lang';
import { createRoom } from '../client/create-room.js';
import { RoomError } from '../client/line.js';
import { claimOn, Visit } from '../client/visit.js';
import { readLink, shortened, writeLink, type Link } from '../shared/links.js';
import { COMPLAINTS, WORDS, SpokenError } from '../shared/words.js';
import { fetchLanguage, makeBoard } from './boards.js';
import { art, button, type Drawn } from './controls.js';
import { GAME_IDS, isGameId } from './games.js';
import { keep, keepSeat, recall, seatIn } from './memory.js';
import { Setup, type Settled } from './setup.js';
import { guardAgainstSlips } from './slips.js';
import { styles } from './styles.js';
import { Table } from './table.js';
import { wayIn, Whereabouts, type Way } from './whereabouts.js';

/** The folder that this script came from. */
const HOME = (document.currentScript as HTMLScriptElement | null)?.src.replace(/[^/]*$/, '');

const SETTLED = ['game', 'players', 'names', 'options', 'preset', 'clock'] as const;

/** Milliseconds between tries at a server that does not answer. */
const RETRY = 2_000;

const inWords = (error: Error): string =>
  error instanceof SpokenError ? say(error.phrase, error.message) : error.message;

type Screen =
  | { readonly kind: 'setup'; readonly problem?: string; readonly busy?: boolean }
  | { readonly kind: 'opening'; readonly retrying?: boolean }
  | { readonly kind: 'failed'; readonly error: Error }
  | { readonly kind: 'table'; readonly table: Table };

/** Makes a room or opens one, and plays its game. */
export class MonkeyRoom extends LitElement {
  static override styles: CSSResultGroup = styles;

  static override properties: PropertyDeclarations = {
    ...Object.fromEntries([...SETTLED, 'server', 'room', 'theme', 'pace'].map((name) => [name, {}])),
    address: { type: Boolean },
  };

  declare game?: string;
  declare players?: string;
  declare names?: string;
  declare options?: string;
  declare preset?: string;
  declare clock?: string;
  /** By default, the server that this script came from. */
  declare server?: string;
  /** The link of a room to open. */
  declare room?: string;
  declare theme?: string;
  declare pace?: string;
  /** The page is this element's own: its query gives the attributes, and its fragment the room. */
  declare address?: boolean;

  readonly #whereabouts = new Whereabouts(this);
  readonly #setup = new Setup();
  #screen: Screen = { kind: 'setup' };
  #listening: AbortController | undefined;
  /** What was last drawn, and whether the focus was in it. */
  #step = '';
  #focused = false;

  /** The chair at the room's game, once there is one. */
  get chair(): Chair | undefined {
    return this.#table?.board.chair;
  }

  constructor() {
    super();
    followLanguage(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const wake = (): void => this.#table?.visit.wake();
    addEventListener('online', wake, { signal });
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    if (this.address) {
      addEventListener('hashchange', () => this.#follow(), { signal });
      for (const [name, value] of new URLSearchParams(location.search)) {
        if ([...SETTLED, 'theme', 'pace', 'lang'].includes(name)) this.setAttribute(name, value);
      }
    }
    if (this.hasUpdated) this.#follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#show({ kind: 'setup' });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    guardAgainstSlips(root as ShadowRoot);
    return root;
  }

  protected override performUpdate(): void {
    speaking(languageOf(this), () => super.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.isConnected && (!this.hasUpdated || changed.has('room') || changed.has('game'))) this.#follow();
    fetchLanguage(this.server?.replace(/\/?$/, '/') ?? HOME, languageOf(this));
    const board = this.#table?.board;
    for (const name of ['theme', 'pace'] as const) {
      if (this[name]) board?.setAttribute(name, this[name]);
      else board?.removeAttribute(name);
    }
    this.#focused = this.matches(':focus-within');
  }

  protected override render(): unknown {
    const scheme = this.theme === 'light' || this.theme === 'dark' ? this.theme : '';
    return html`<div
        class="frame ${scheme}"
        part="room"
        lang=${manner().lang}
        dir=${manner().dir}
        role="group"
        aria-label=${WORDS.room}
        tabindex="-1"
      >
        ${this.#content()}
      </div>
      <slot></slot>`;
  }

  /** The focus follows a new screen only if it was here, so that a room never takes it from its page. */
  protected override updated(): void {
    const before = this.#step;
    const sheet = this.#table?.sheet;
    this.#step = sheet ?? this.#screen.kind;
    if (!this.#focused || (before === this.#step && this.matches(':focus-within'))) return;
    const wanted = sheet ? ['[data-first]', '.sheet'] : [`.opens-${before}`, '[data-first]', '.frame'];
    const found = wanted.map((selector) => this.renderRoot.querySelector<HTMLElement>(selector)).find(Boolean);
    found?.focus({ preventScroll: true });
  }

  get #table(): Table | undefined {
    return this.#screen.kind === 'table' ? this.#screen.table : undefined;
  }

  get #settled(): Settled {
    return Object.fromEntries(SETTLED.flatMap((name) => (this[name] ? [[name, String(this[name]).trim()]] : [])));
  }

  #content(): Drawn {
    const screen = this.#screen;
    switch (screen.kind) {
      case 'setup': {
        const { last } = this.#whereabouts;
        const settled = this.#settled;
        const unknown = settled.game && !isGameId(settled.game);
        return this.#setup.render({
          settled,
          problem: unknown ? COMPLAINTS.noSuchGame(GAME_IDS) : screen.problem,
          create: screen.busy || unknown ? undefined : () => void this.#create(),
          back: last ? () => this.#open(last) : undefined,
          refresh: () => this.requestUpdate(),
        });
      }
      case 'opening':
        return html`<div class="notice">
          ${art('thinking')}
          <p role="status">${screen.retrying ? WORDS.retrying : WORDS.opening}</p>
          ${screen.retrying ? button(WORDS.newRoom, () => this.#leave()) : nothing}
        </div>`;
      case 'failed':
        return this.#failure(screen.error);
      case 'table':
        return screen.table.render();
    }
  }

  #failure(error: Error): Drawn {
    const mendable = error instanceof RoomError && error.fault === 'outdated';
    const look = { class: 'primary', first: true };
    return html`<div class="notice">
      ${art('oops')}
      <h2>${WORDS.cannotOpen}</h2>
      <p role="alert">${inWords(error)}</p>
      ${mendable ? button(WORDS.reload, () => location.reload(), look) : button(WORDS.newRoom, () => this.#leave(), look)}
    </div>`;
  }

  /** Gives the screen, so that a task can tell later whether it is still the one on show. */
  #show(screen: Screen): Screen {
    const table = this.#table;
    this.#screen = screen;
    table?.close();
    this.requestUpdate();
    return screen;
  }

  #follow(): void {
    const { wanted } = this.#whereabouts;
    if (wanted) this.#open(wanted);
    else this.#show({ kind: 'setup' });
  }

  #leave(): void {
    this.#whereabouts.leave();
    this.#show({ kind: 'setup' });
  }

  async #create(): Promise<void> {
    const screen = this.#show({ kind: 'setup', busy: true });
    try {
      const server = this.server || HOME;
      if (!server) throw new Error(COMPLAINTS.noServer);
      const { seats, watch } = await createRoom(server, this.#setup.settings(this.#settled));
      if (screen === this.#screen) this.#open(seats.find(Boolean) ?? watch);
    } catch (error) {
      if (screen === this.#screen) this.#show({ kind: 'setup', problem: inWords(error as Error) });
    }
  }

  #open(text: string): void {
    try {
      void this.#enter(wayIn(text));
    } catch (error) {
      this.#show({ kind: 'failed', error: error as Error });
    }
  }

  /** The seat's key is kept before it is sent, so that a reload in between does not lose the seat. */
  #sit(invitation: Link, name: string): void {
    const way = wayIn(writeLink(invitation, 'invite'));
    const link = way.claim ? way.link : claimOn(invitation);
    keepSeat(link);
    keep('name', (this.#setup.name = name));
    void this.#enter({ link, claim: true });
  }

  async #enter(way: Way, retrying = false): Promise<void> {
    const screen = this.#show({ kind: 'opening', retrying });
    const { link, claim } = way;
    const visit = new Visit(link, { claim, name: this.#setup.name || recall('name') });
    try {
      await visit.opened;
      const board = await makeBoard(link.server, visit.known.game).catch(() =>
        Promise.reject(new Error(WORDS.noBoard)),
      );
      if (screen !== this.#screen) return visit.close();
      this.#whereabouts.arrive(link);
      const table = new Table(visit, board, {
        root: this.renderRoot,
        sit: link.kind === 'invite' ? (name) => this.#sit(link, name) : undefined,
        leave: () => this.#leave(),
        refresh: () => this.requestUpdate(),
      });
      const shown = this.#show({ kind: 'table', table });
      visit.until(() => false).catch((error: Error) => shown === this.#screen && this.#fail(way, error));
    } catch (error) {
      visit.close();
      if (screen === this.#screen) this.#fail(way, error as Error);
    }
  }

  #fail(way: Way, error: Error): void {
    const fault = error instanceof RoomError ? error.fault : undefined;
    if (fault === 'full') {
      keep(seatIn(way.link), undefined);
      void this.#enter({ link: { ...way.link, kind: 'invite', key: shortened(way.link.key, 'invite') }, claim: false });
    } else if (fault === 'unreachable' || fault === 'retry') {
      const screen = this.#show({ kind: 'opening', retrying: true });
      setTimeout(() => screen === this.#screen && this.#enter(way, true), RETRY);
    } else {
      const { last } = this.#whereabouts;
      if (fault === 'gone' && last && seatIn(readLink(last)) === seatIn(way.link)) this.#whereabouts.forget();
      this.#show({ kind: 'failed', error });
    }
  }
}
