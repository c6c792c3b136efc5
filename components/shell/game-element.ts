import { html, LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import type { Given } from '../../machines/core/options.js';
import { Announcer } from './announcer.js';
import type { Kit } from './board.js';
import { sortChildren, type Children } from './children.js';
import { Director, tagText } from './director.js';
import './events.js';
import { FocusKeeper } from './focus.js';
import { frame, noticeBar } from './frame.js';
import { frameStyles } from './frame.styles.js';
import { Keys } from './keys.js';
import { linkedCode, linkPage } from './links.js';
import { postStyles } from './post/styles.js';
import { replayStyles } from './replay/styles.js';
import { oneOf, present, wholeNumber } from './settings.js';
import { Surroundings } from './surroundings.js';
import { themeStyles } from './theme.styles.js';
import { shortcut } from './toolbar.js';
import { WORDS } from './words.js';

const USUAL_PACE = 450;

/** Text that is no number stays as it is, so that the error can show it. */
const numeric = {
  converter: (text: string | null) => (text && /^\d+$/.test(text) ? Number(text) : (text ?? undefined)),
};

/**
 * What the three games' elements share.
 *
 * @fires {CustomEvent<{ names: string[], options: object }>} game-start - A game has begun, or a saved one has resumed.
 * @fires {CustomEvent<LogEntry>} game-move - A move was made, chance's too. `detail` is the spectator's log entry.
 * @fires {CustomEvent<Result>} game-end - The game has ended. `detail` is the result.
 * @fires {CustomEvent<{ message: string }>} game-error - An attribute, a record or a save is bad.
 *
 * @slot fallback - For feeds and readers without scripts. Hidden once the game runs.
 * @slot - Any other child that is not a record. Shown below the game.
 *
 * @cssprop [--mg-accent] - The toolbar and the main buttons.
 * @cssprop [--mg-on-accent] - Text on the accent colour.
 * @cssprop [--mg-background] - The table that the board lies on.
 * @cssprop [--mg-surface] - Buttons, cards and sheets.
 * @cssprop [--mg-text] - Text on the background and on surfaces.
 * @cssprop [--mg-font=system-ui] - The font family.
 * @cssprop [--mg-radius=14px] - The frame's corners. Buttons follow it.
 * @cssprop [--mg-height=680px] - The height, which is the same at every width and never changes in a game.
 *
 * @csspart frame - The whole game.
 * @csspart toolbar - The title and the tools.
 * @csspart status - The line that says whose turn it is.
 * @csspart board - The room for the board.
 * @csspart controls - The moves on offer, and the end screen.
 * @csspart log - The list of moves.
 * @csspart sheet - The start screen, the rules, and anything else that opens over the game.
 * @csspart button - Each button.
 */
export abstract class GameElement<T extends GameTypes> extends LitElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  static override styles: CSSResultGroup = [themeStyles, frameStyles, replayStyles, postStyles];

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
    autoplay: { type: Boolean, converter: (text) => text !== null },
    pace: numeric,
    save: {},
    theme: {},
    match: { attribute: false, noAccessor: true },
  };

  /** `human, bot, bot:hard`; or a number, for one person and the rest bots. With it the game starts at once. */
  declare players?: string | number | readonly string[];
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
  /** `play` (the default), `replay`, or `post` for a game in a forum thread. */
  declare mode?: 'play' | 'replay' | 'post';
  /** How many moves in a replay starts. */
  declare move?: number;
  /** A replay plays by itself. */
  declare autoplay?: boolean;
  /** Milliseconds between bot moves: 450 by default, and `0` for no waiting. */
  declare pace?: number;
  /** `off`, or the name to save under. By default each element on each page has its own save. */
  declare save?: string;
  /** `auto` (the default) follows the reader's setting; `light` and `dark` do not. */
  declare theme?: 'auto' | 'light' | 'dark';

  readonly #director: Director<T>;
  readonly #surroundings: Surroundings;
  readonly #announcer = new Announcer();
  readonly #focus = new FocusKeeper();
  readonly #keys = new Keys((key) => {
    const { session } = this.#director;
    return !!session && shortcut(this.#director, session, session.scene(this.#surroundings.room), key);
  });
  /** A match that the page has set, until it is on the table. */
  #handed: Match<T> | undefined;
  /** What the tag said when the game began. */
  #begun: string | undefined;
  #children: Children | undefined;
  #measuredFor: unknown;
  #scheme = 'auto';
  #complaint: string | undefined;

  /** @internal */
  constructor(kit: Kit<T>) {
    super();
    const director = (this.#director = new Director(kit, this));
    this.#surroundings = new Surroundings(this, {
      children: () => {
        this.#children = undefined;
        this.requestUpdate();
      },
      fragment: () => {
        const code = this.#begun && !director.error && linkedCode(this);
        if (code) director.openLinked(code);
      },
      resting: (resting) => {
        director.resting = resting;
        director.wake();
      },
    });
  }

  /** The running match; nothing on the start screen. Setting one puts it on the table, unsaved. */
  get match(): Match<T> | undefined {
    return this.#handed ?? this.#director.match;
  }

  set match(match: Match<T> | undefined) {
    if ((match ?? undefined) === this.match) return;
    this.#handed = match ?? undefined;
    this.#begun = undefined;
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#children = undefined;
    this.#director.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#director.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const director = this.#director;
    if (!this.hasUpdated || ['pace', 'theme', 'link'].some((name) => changed.has(name))) this.#readManner();
    // While the page is being parsed, a record inside the tag may be only half there.
    if (this.isConnected && document.readyState !== 'loading') {
      this.#children ??= sortChildren(this);
      const { players, names, options, preset, seed, mode, save, move, autoplay } = this;
      const record = present(this.record) ? this.record : this.#children.record;
      const tag = { players, names, options, preset, seed, record, mode, save, move, autoplay };
      const text = tagText(Object.values(tag));
      if (text !== this.#begun) {
        const handed = this.#handed;
        this.#begun = text;
        this.#handed = undefined;
        director.begin(tag, handed, linkedCode(this));
      }
    }
    this.#focus.before(director.root);
  }

  protected override render(): unknown {
    const director = this.#director;
    const { session, error, pace } = director;
    if (session !== this.#measuredFor) this.#surroundings.forget();
    this.#measuredFor = session;
    const scene = session?.scene(this.#surroundings.room);
    const complaint = error ?? this.#complaint;
    const looks = `frame ${this.#scheme} ${scene?.wide ? 'wide' : 'narrow'} ${pace && !session?.hurried ? '' : 'calm'} ${error ? 'failed' : ''}`;
    return html`<div
        class=${looks}
        part="frame"
        lang="en"
        role="group"
        aria-label=${director.kit.game.title}
        aria-description=${WORDS.keys}
        tabindex="-1"
        @keydown=${this.#keys}
        @keypress=${this.#keys}
        @keyup=${this.#keys}
      >
        ${complaint && noticeBar({ text: complaint })}
        ${session && scene && [frame(director, session, scene), this.#announcer.render(session.match, scene)]}
      </div>
      <slot name="fallback"></slot><slot></slot>`;
  }

  protected override updated(): void {
    const { root, error } = this.#director;
    const [fallback, others] = root.querySelectorAll('slot');
    fallback!.assign(...((error && this.#children?.fallback) || []));
    others!.assign(...(this.#children?.others ?? []));
    this.#focus.after(root);
  }

  /** The attributes that change how a game is shown, and not which. A bad one is reported, and the game goes on. */
  #readManner(): void {
    const director = this.#director;
    [director.pace, director.page, this.#scheme] = [USUAL_PACE, undefined, 'auto'];
    const complaints = [
      () => (director.pace = wholeNumber('pace', this.pace, 0, 60_000) ?? USUAL_PACE),
      () => (director.page = linkPage(this.link)),
      () => (this.#scheme = oneOf('theme', this.theme, ['auto', 'light', 'dark'])),
    ].map((read) => director.attempt(read));
    this.#complaint = complaints.find(Boolean);
    director.wake();
  }
}
