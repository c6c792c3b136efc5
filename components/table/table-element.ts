import { ContextProvider } from '@lit/context';
import { html, LitElement, type CSSResult, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Chair } from '../../machines/core/chair.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import type { Given } from '../../machines/core/options.js';
import type { OwnBot } from '../../machines/core/own-bot.js';
import { speaking } from '../../machines/lang/say.js';
import { plain, present } from '../../machines/table/attributes.js';
import type { Order } from '../../machines/table/dealer.js';
import { tagText } from '../../machines/table/settings.js';
import { tableContext, type Display } from '../board/context.js';
import { fire } from '../board/events.js';
import type { Keys } from '../board/keys.js';
import type { Drawn } from '../board/scene.js';
import { Surface } from '../board/surface.js';
import { Wardrobe } from '../board/wardrobe.js';
import { followLanguage, languageOf } from '../lang/follow.js';
import { adoptStyles } from '../theme/adopt.js';
import { sameChildren, sortChildren, type Children } from './children.js';
import { FirstPaint } from './first-paint.js';
import { linkedCode } from './links.js';
import { readManner, readRemarks, type Manner } from './manner.js';
import type { Host, Steward } from './steward.js';
import { tableStyles } from './styles.js';
import { Surroundings } from './surroundings.js';
import { turnstile } from './turnstile.js';
// The declarations keep this line, and with it the types of the events.
export type {} from '../board/events.js';

/** @internal Comes from the script that has the game, which may not be the one that defined the table. */
export type Hire = (host: Host, surface: Surface) => Steward;

/** @internal What a kind of table is given to lay out. */
export interface Spread {
  readonly steward: Steward | undefined;
  readonly display: Display | undefined;
  /** Why there is no game, or what is wrong with an attribute. */
  readonly complaint: string | undefined;
  /** The classes of a frame. */
  readonly look: string;
  readonly keys: Keys;
}

/** Text that is no number stays as it is, so that the error can show it. */
const numeric = {
  converter: (text: string | null) => (text && /^\d+$/.test(text) ? Number(text) : (text ?? undefined)),
};

function lookOf(scheme: string, display: Display | undefined): string {
  if (!display) return scheme;
  const { scene, calm, pending, sample } = display;
  const states = { calm, pending, sample, over: scene.result, 'my-turn': scene.turn !== undefined };
  const names = Object.entries(states).flatMap(([name, holds]) => (holds ? name : []));
  return [scheme, scene.wide ? 'wide' : 'narrow', ...names].join(' ');
}

/**
 * What `<monkey-table>` and the three whole elements share.
 *
 * @fires {CustomEvent<{ names: string[], options: object }>} game-start - A game has begun, or a saved one has resumed.
 * @fires {CustomEvent<LogEntry>} game-move - A move was made, chance's too. `detail` is the spectator's log entry; with a `chair`, that chair's.
 * @fires {CustomEvent<Result>} game-end - The game has ended. `detail` is the result.
 * @fires {CustomEvent<{ solved: boolean, tries: number, help: 'none' | 'hint' | 'solution' }>} puzzle-end - A try at a puzzle has ended.
 * @fires {CustomEvent<{ message: string }>} game-error - An attribute, a record or a save is bad, or a bot of your own has failed.
 *
 * @slot fallback - For feeds and readers without scripts. Hidden once the game runs.
 * @slot - Any other child that is not a record or a piece's picture. A whole element shows it below the game.
 *
 * @cssprop [--mg-accent] - The toolbar and the main buttons.
 * @cssprop [--mg-on-accent] - Text on the accent colour.
 * @cssprop [--mg-background] - The table that the board lies on.
 * @cssprop [--mg-surface] - Buttons, cards and sheets.
 * @cssprop [--mg-text] - Text on the background and on surfaces.
 * @cssprop [--mg-font=system-ui] - The font family.
 * @cssprop [--mg-radius=14px] - The frame's corners. Buttons follow it.
 *
 * @csspart sheet - The start screen, the rules, and anything else that opens over the game.
 * @csspart button - Each button.
 */
export abstract class TableElement<T extends GameTypes> extends LitElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  static override properties: PropertyDeclarations = {
    players: {},
    names: {},
    options: {},
    preset: {},
    seed: {},
    record: {},
    link: {},
    mode: {},
    move: numeric,
    seat: numeric,
    marks: {},
    caption: {},
    alt: {},
    goal: {},
    daily: { type: Boolean },
    autoplay: { type: Boolean },
    address: { type: Boolean },
    pace: numeric,
    save: {},
    theme: {},
    sound: { type: Boolean },
    match: { attribute: false, noAccessor: true },
    chair: { attribute: false, noAccessor: true },
  };

  /** `human, bot, bot:hard`; or a number, for one person and the rest bots. With it the game starts at once. The property also takes a list, in which a function is a bot of your own. */
  declare players?: string | number | readonly (string | OwnBot<T>)[];
  /** By seat: `Ana, Bo`. */
  declare names?: string | readonly string[];
  /** JSON, or the short form `cards=12, ruins`. The property also takes an object. */
  declare options?: string | Given<T['options']>;
  /** A named set of options, such as `quick`. */
  declare preset?: string;
  /** Gives every reader the same dice. */
  declare seed?: string | number;
  /** A code or a record to start from. A code with no moves is a variant, and keeps the start screen. */
  declare record?: string;
  /** The page that posts and replay links open. By default this page, if it is public. */
  declare link?: string;
  /** `play` (the default), `replay`, `post` for a game in a forum thread, `diagram` for a still position, or `puzzle`. */
  declare mode?: 'play' | 'replay' | 'post' | 'diagram' | 'puzzle';
  /** How many moves into the record a replay starts. For a diagram or a puzzle, the default is its end. */
  declare move?: number;
  /** Whose secrets a diagram shows, or who solves a puzzle: a number from 0, or a label such as `P2`. */
  declare seat?: number | string;
  /** Arrows and rings on the opening position, as `c4>e4, f5`. In Barrel the places are barrels' numbers and players: `P1>2`. */
  declare marks?: string | readonly string[];
  /** The words under a diagram. By default, the record's comment on that move. */
  declare caption?: string;
  /** A diagram for those who cannot see it. By default, a list of its pieces and marks. */
  declare alt?: string;
  /** What solves a puzzle: `win`, `poo 6`, `best` (the default), or the moves of a solution. */
  declare goal?: string;
  /** Adds the date in UTC to the seed, so that every reader has the same puzzle or game for a day. */
  declare daily?: boolean;
  /** A replay plays by itself. */
  declare autoplay?: boolean;
  /** The page is this game's own: its address names each new game, for Back and for bookmarks. Without it, only an address that a game was read from is changed. */
  declare address?: boolean;
  /** Milliseconds between bot moves: 450 by default, and `0` for no waiting. */
  declare pace?: number;
  /** `off`, or the name to save under. By default each element on each page has its own save. */
  declare save?: string;
  /** `auto` (the default) follows the reader's setting; `light` and `dark` do not. */
  declare theme?: 'auto' | 'light' | 'dark';
  /** Sound is on, unless the reader has turned it off. Without it, it is off until they turn it on. */
  declare sound?: boolean;

  /** The trees of the parts that stand among its children. */
  readonly #parts = new Set<ShadowRoot>();
  readonly #surface: Surface = new Surface(this, {
    // A board with a view of its own looks after itself.
    roots: () =>
      [this.shadowRoot, ...this.#parts].filter((root): root is ShadowRoot => !!root && !root.querySelector('.lone')),
    shortcut: (key, held) => !!this.#steward?.shortcut(key, held),
    step: () => this.#steward?.step() ?? '',
    refresh: () => this.requestUpdate(),
  });
  readonly #provider = new ContextProvider(this, { context: tableContext });
  readonly #join = (root: ShadowRoot): (() => void) => {
    this.#parts.add(root);
    this.requestUpdate();
    return () => {
      this.#parts.delete(root);
      this.requestUpdate();
    };
  };

  #hired: Hire | undefined;
  #steward: Steward | undefined;
  #display: Display | undefined;
  #manner: Manner | undefined;
  #children: Children | undefined;
  /** A match that the page has set, until it is on the table. */
  #handed: Match<T> | undefined;
  #chair: Chair<T> | undefined;
  /** What the tag said when the game began. */
  #begun: string | undefined;
  #resting = true;
  readonly #wardrobe = new Wardrobe(this);
  readonly #firstPaint = new FirstPaint(this);

  constructor() {
    super();
    followLanguage(this);
    this.#provide();
    new Surroundings(this, {
      children: () => {
        if (this.#wardrobe.refresh()) this.requestUpdate();
        // A page's own part redraws itself at each update, which must not bring on another.
        if (this.#children && sameChildren(this.#children, sortChildren(this))) return;
        this.#children = undefined;
        this.requestUpdate();
      },
      fragment: () => {
        const steward = this.#chair ? undefined : this.#steward;
        const left = steward?.address.wasLeft();
        const code = left ? steward!.address.unnamed : linkedCode(this);
        if (code) return steward?.send({ type: 'link', code });
        if (!left) return;
        this.#begun = undefined;
        this.requestUpdate();
      },
      resting: (resting) => {
        this.#resting = resting;
        this.#steward?.send({ type: 'sight', resting });
      },
    });
    this.addEventListener('move-request', (event) => {
      event.stopPropagation();
      this.#steward?.request(event.detail?.move, event.detail?.seat);
    });
  }

  /** The running match; nothing on the start screen, or with a `chair`. Setting one puts it on the table, unsaved. */
  get match(): Match<T> | undefined {
    return this.#handed ?? (this.#steward?.match as Match<T> | undefined);
  }

  set match(match: Match<T> | undefined) {
    if ((match ?? undefined) === this.match) return;
    this.#handed = match ?? undefined;
    if (match) this.#chair = undefined;
    this.#begun = undefined;
    this.requestUpdate();
  }

  /** A seat at a game that is run elsewhere. The table then shows that chair's game, and has no match, bots or saves. */
  get chair(): Chair<T> | undefined {
    return this.#chair;
  }

  set chair(chair: Chair<T> | undefined) {
    if ((chair ?? undefined) === this.#chair) return;
    this.#chair = chair ?? undefined;
    if (chair) this.#handed = undefined;
    this.#begun = undefined;
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#children = undefined;
    this.#surface.connect();
    this.#steward?.send({ type: 'return' });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#surface.disconnect();
    this.#steward?.send({ type: 'leave' });
  }

  /** @internal The game to hold, or why there is none. */
  protected abstract hire(): Hire | string;

  /** @internal */
  protected abstract layOut(spread: Spread, slots: Drawn): Drawn;

  /** @internal */
  protected abstract ownStyles(): CSSResult;

  /** @internal Whether any of the parts among its children draws a node. */
  protected hasPart(tag: string): boolean {
    return [...this.#parts].some(({ host }) => host.localName === tag);
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const queues = plain(this.mode).toLowerCase() === 'diagram';
    return queues ? turnstile().then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  /** @internal */
  protected override performUpdate(): void {
    speaking(languageOf(this), () => super.performUpdate());
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!this.#manner || ['pace', 'theme', 'link'].some((name) => changed.has(name))) {
      this.#manner = readManner(this);
      for (const message of this.#manner.complaints) fire(this, 'game-error', { message });
    }
    // While the page is being parsed, a record inside the tag may be only half there.
    if (this.isConnected && this.ownerDocument.readyState !== 'loading') this.#followTag(this.#manner);
    const complained = this.#display?.complaint;
    this.#display = this.#steward?.display(this.#firstPaint.awaited);
    if (this.#display) this.#firstPaint.expect();
    const message = this.#display?.complaint;
    if (message && message !== complained) fire(this, 'game-error', { message });
    this.#surface.beforeDrawing();
  }

  /** @internal */
  protected override render(): unknown {
    const display = this.#display;
    const { scheme, complaints } = this.#manner!;
    const failure = this.#failure;
    adoptStyles(this.shadowRoot!, [...(display?.styles ?? tableStyles), this.ownStyles()]);
    return this.layOut(
      {
        steward: this.#steward,
        display,
        complaint: failure ?? complaints[0] ?? display?.complaint,
        look: `${lookOf(scheme, display)} ${failure ? 'failed' : ''}`,
        keys: this.#surface.keys,
      },
      html`<slot name="fallback"></slot><slot></slot>`,
    );
  }

  /** @internal */
  protected override updated(): void {
    const [fallback, others] = this.shadowRoot!.querySelectorAll('slot');
    fallback!.assign(...((this.#failure && this.#children?.fallback) || []));
    others!.assign(...(this.#children?.others ?? []));
    this.#provide();
    if (this.#display) this.#surface.afterDrawing();
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#firstPaint.painted;
    return super.getUpdateComplete();
  }

  get #failure(): string | undefined {
    const hire = this.#children && this.hire();
    return typeof hire === 'string' ? hire : this.#steward?.state.context.error;
  }

  #provide(): void {
    const display = this.#display;
    const look = lookOf(this.#manner?.scheme ?? '', display);
    this.#provider.setValue({ moment: display?.moment, display, look, keys: this.#surface.keys, join: this.#join });
  }

  /** Starts over if the game that is asked for has changed. */
  #followTag({ pace, page }: Manner): void {
    if (!this.#children) this.#wardrobe.refresh();
    this.#children ??= sortChildren(this);
    const steward = this.#stewardFor(this.hire());
    if (!steward) return;
    steward.page = page;
    steward.wardrobe = this.#wardrobe;
    steward.remarks = readRemarks(this);
    steward.speaker.wanted = !!this.sound;
    if (pace !== steward.state.context.pace) steward.send({ type: 'pace', pace });
    const { players, names, options, preset, seed, mode, save, move, autoplay, address, seat, goal, daily } = this;
    const record = present(this.record) ? this.record : this.#children.record;
    const tag = {
      players,
      names,
      options,
      preset,
      seed,
      record,
      mode,
      save,
      move,
      autoplay,
      address,
      seat,
      goal,
      daily,
    };
    const text = tagText(Object.values(tag));
    if (text === this.#begun) return;
    const order = { tag, match: this.#handed, chair: this.#chair, code: linkedCode(this) } as Order;
    this.#begun = text;
    this.#handed = undefined;
    steward.send({ type: 'lay', ...order });
  }

  #stewardFor(wanted: Hire | string): Steward | undefined {
    const hire = typeof wanted === 'string' ? undefined : wanted;
    if (hire !== this.#hired) {
      this.#steward?.send({ type: 'leave' });
      this.#hired = hire;
      this.#begun = undefined;
      this.#steward = hire?.(this, this.#surface);
      this.#steward?.send({ type: 'sight', resting: this.#resting });
    }
    return this.#steward;
  }
}
