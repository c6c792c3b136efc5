import { html, LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { within } from '../../machines/core/errors.js';
import { changedOptions, resolveOptions } from '../../machines/core/resolve-options.js';
import { readVariant } from '../../machines/lab/variant.js';
import { readRecord } from '../../machines/record/index.js';
import { button } from '../theme/button.js';
import { fire } from '../board/events.js';
import { placeTabStops } from '../board/grid.js';
import { Keys } from '../board/keys.js';
import { linkPage } from '../table/links.js';
import { oneOf, present } from '../../machines/table/attributes.js';
import { pageName } from '../storage/store.js';
import { themeStyles } from '../theme/styles.js';
import { faultOf } from './attempt.js';
import { Bench } from './bench.js';
import { editStyles } from './edit/edit.styles.js';
import { frame } from './frame.js';
import { KITS } from './games/index.js';
import type { LabKit } from './lab-kit.js';
import { labStyles } from './lab.styles.js';
import type { Manner } from './panels/play.js';
import { LAB_FRAGMENT } from './panels/publish.js';
import { layForPrint } from './print/monkey-lab-print.js';

const idOf = (kit: LabKit): string => kit.measures.game.id;

/**
 * The designer's lab: change a game's rules, have bots measure the change, then play, publish or print the variant.
 *
 * @tagname monkey-lab
 *
 * @fires {CustomEvent<{ message: string }>} game-error - An attribute is bad.
 *
 * @slot - Shown below the lab.
 *
 * @cssprop [--mg-accent] - The main buttons and the open tab.
 * @cssprop [--mg-on-accent] - Text on the accent colour.
 * @cssprop [--mg-background] - The lab's background.
 * @cssprop [--mg-surface] - Cards, fields and buttons.
 * @cssprop [--mg-text] - Text on the background and on surfaces.
 * @cssprop [--mg-font=system-ui] - The font family.
 * @cssprop [--mg-radius=14px] - The frame's corners.
 *
 * @csspart frame - The whole lab.
 * @csspart button - Most buttons.
 */
export class MonkeyLab extends LitElement {
  static override styles: CSSResultGroup = [themeStyles, labStyles, editStyles];

  static override properties: PropertyDeclarations = { game: {}, options: {}, link: {}, save: {}, theme: {} };

  /** `jungle`, `barrel` or `battle`. Without it the reader chooses. */
  declare game?: string;
  /** The variant to start from: JSON, the short form or a code. The property also takes an object. */
  declare options?: string | object;
  /** The page that a published link opens for play. Without it, links lead back to this lab. */
  declare link?: string;
  /** `off`, or the name to save under. By default each page has its own save. */
  declare save?: string;
  /** `auto` (the default) follows the reader's setting; `light` and `dark` do not. */
  declare theme?: 'auto' | 'light' | 'dark';

  readonly #benches = new Map<LabKit, Bench>();
  readonly #keys = new Keys(() => false);
  #bench: Bench | undefined;
  #manner: Manner = { theme: 'auto', link: undefined };
  #error: string | undefined;
  #connection: AbortController | undefined;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    const print = (): unknown => this.#bench?.tab === 'Print' && layForPrint(this.#bench);
    window.addEventListener('beforeprint', print, { signal });
    window.addEventListener('hashchange', () => this.#followLink(), { signal });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#bench?.rest();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.size) return;
    const begins = !this.hasUpdated || ['game', 'options', 'save'].some((name) => changed.has(name));
    this.#error = faultOf(() => {
      if (begins || !this.#bench) this.#begin();
      const link = present(this.link) ? linkPage(this.link) : undefined;
      this.#manner = { theme: oneOf('theme', this.theme, ['auto', 'light', 'dark']), link };
    });
    if (this.#error) fire(this, 'game-error', { message: this.#error });
  }

  protected override render(): unknown {
    const bench = this.#bench;
    const games = KITS.map((kit) =>
      button(kit.measures.game.title, () => this.#choose(kit), { pressed: kit === bench?.kit }),
    );
    return html`<div
        class="frame ${this.#manner.theme}"
        part="frame"
        lang="en"
        role="group"
        aria-label="Designer’s lab"
        @keydown=${this.#press}
        @keypress=${this.#keys}
        @keyup=${this.#keys}
        @focusout=${this.#leave}
      >
        ${this.#error && html`<p class="notice" role="alert">${this.#error}</p>`}
        ${bench && !present(this.game) ? html`<div class="games row" role="group" aria-label="Game">${games}</div>` : ''}
        ${bench && keyed(bench, frame(bench, this.#manner))}
      </div>
      <slot></slot>`;
  }

  protected override updated(): void {
    placeTabStops(this.shadowRoot!);
  }

  #begin(): void {
    this.#bench?.rest();
    this.#bench = undefined;
    this.#benches.clear();
    const id = oneOf('game', this.game, KITS.map(idOf));
    this.#choose(KITS.find((kit) => idOf(kit) === id)!);
    this.#followLink();
  }

  #choose(kit: LabKit): Bench {
    const { game } = kit.measures;
    this.#bench?.rest();
    let bench = this.#benches.get(kit);
    if (!bench) {
      // The tag's options are for the game that it opens with.
      const given = this.#benches.size ? {} : (this.options ?? {});
      const resolved = resolveOptions(game.optionRules, typeof given === 'string' ? readVariant(game, given) : given);
      const options = changedOptions(game.optionRules.declared, resolved);
      const name = present(this.save) ? String(this.save) : `${pageName()}:${JSON.stringify(options).slice(0, 200)}`;
      const host = {
        requestUpdate: () => this.requestUpdate(),
        reveal: (selector: string) => void this.#reveal(selector),
      };
      bench = new Bench(kit, host, options, name.toLowerCase() === 'off' ? undefined : `lab:${game.id}:${name}`);
      this.#benches.set(kit, bench);
    }
    this.requestUpdate();
    return (this.#bench = bench);
  }

  /** A linked variant comes in as an edit, so that undo brings back what was there. */
  #followLink(): void {
    const bench = this.#bench;
    if (!bench || !location.hash.startsWith(LAB_FRAGMENT)) return;
    const fault = faultOf(() => {
      const code = location.hash.slice(LAB_FRAGMENT.length);
      const { game, options } = within('The link', () =>
        readRecord(
          KITS.map((kit) => kit.measures.game),
          code,
        ),
      );
      if (present(this.game) && game !== bench.game) return;
      const own = this.#choose(KITS.find((kit) => kit.measures.game === game)!);
      own.draft.replace(options);
      own.playVariant();
      own.open('Play');
      // Or a reload would bring the link's variant back over later work.
      if (window.origin !== 'null') history.replaceState(history.state, '', location.pathname + location.search);
    });
    if (fault) bench.notice = fault;
    this.requestUpdate();
  }

  async #reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  #press(event: KeyboardEvent): void {
    const bench = this.#bench;
    const key = event.key.toLowerCase();
    if (bench?.tab !== 'Rules' || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key))
      return this.#keys.handleEvent(event);
    event.preventDefault();
    event.stopPropagation();
    if (key === 'y' || event.shiftKey) bench.draft.redo();
    else bench.draft.undo();
  }

  /** Pressing on a cell moves the focus after its stroke has begun, so only a field ends a gesture. */
  #leave({ target }: FocusEvent): void {
    if ((target as Element).matches('input, select, textarea')) this.#bench?.draft.endGesture();
  }
}
