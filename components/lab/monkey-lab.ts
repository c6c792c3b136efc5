import { html, LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { within } from '../../machines/core/errors.js';
import { changedOptions, resolveOptions } from '../../machines/core/resolve-options.js';
import { readVariant } from '../../machines/lab/variant.js';
import { speaking } from '../../machines/lang/say.js';
import { readRecord } from '../../machines/record/index.js';
import { button } from '../theme/button.js';
import { fire } from '../board/events.js';
import { placeTabStops } from '../board/grid.js';
import { keyName, Keys } from '../board/keys.js';
import { OWN_KITS } from '../kit/shelf.js';
import { linkPage } from '../table/links.js';
import { oneOf, present } from '../../machines/table/attributes.js';
import { pageName, readStored, store } from '../storage/store.js';
import { adoptStyles } from '../theme/adopt.js';
import { themeStyles } from '../theme/styles.js';
import { faultOf } from './attempt.js';
import type { Host } from './bench.js';
import { editStyles } from './edit/edit.styles.js';
import { frame } from './frame.js';
import { KITS } from './games/kits.generated.js';
import { ownLabKit } from './games/own.js';
import type { LabKit } from './lab-kit.js';
import { labStyles } from './lab.styles.js';
import type { Manner } from './panels/play.js';
import { LAB_FRAGMENT } from './panels/publish.js';
import { Portfolio } from './portfolio.js';
import { Printout } from './print/printout.js';

const everyKit = (): LabKit[] => [...KITS, ...[...OWN_KITS.values()].map(ownLabKit)];

const idOf = (kit: LabKit): string => kit.measures.game.id;

function startingOptions({ measures: { game } }: LabKit, given: string | object | undefined): object {
  const resolved = resolveOptions(
    game.optionRules,
    typeof given === 'string' ? readVariant(game, given) : (given ?? {}),
  );
  return changedOptions(game.optionRules.declared, resolved);
}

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
  static override properties: PropertyDeclarations = { game: {}, options: {}, link: {}, save: {}, theme: {} };

  /** `jungle`, `barrel`, `battle`, or the id of a game of your own. Without it the reader chooses. */
  declare game?: string;
  /** What a new variant starts from: JSON, the short form or a code. The property also takes an object. */
  declare options?: string | object;
  /** The page that a published link opens for play. Without it, links lead back to this lab. */
  declare link?: string;
  /** `off`, or the name to save under. By default each page has its own save. */
  declare save?: string;
  /** `auto` (the default) follows the reader's setting; `light` and `dark` do not. */
  declare theme?: 'auto' | 'light' | 'dark';

  readonly #keys = new Keys(() => false);
  readonly #host: Host = {
    requestUpdate: () => this.requestUpdate(),
    reveal: (selector) => void this.#reveal(selector),
    print: () => this.ownerDocument.defaultView?.print(),
  };
  /** One for each game that the reader may choose. */
  #portfolios: readonly Portfolio[] = [];
  #chosen: Portfolio | undefined;
  /** Where this tab notes the game that is chosen, unless nothing is saved. */
  #choiceKey: string | undefined;
  /** It is there while the Print tab is open. */
  #printout: Printout | undefined;
  #manner: Manner = { theme: 'auto', link: undefined };
  #error: string | undefined;
  #connection: AbortController | undefined;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.shadowRoot!, [themeStyles, labStyles, editStyles]);
    const view = this.ownerDocument.defaultView ?? window;
    const { signal } = (this.#connection = new AbortController());
    view.addEventListener('beforeprint', () => this.#printout?.layOut(view), { signal });
    // Another tab may have added to the list of variants.
    window.addEventListener('storage', () => this.requestUpdate(), { signal });
    window.addEventListener('hashchange', () => this.#followLink(), { signal });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#chosen?.rest();
  }

  /** The lab is English on any page. */
  protected override performUpdate(): void {
    speaking('en', () => super.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.size) return;
    const begins = !this.hasUpdated || ['game', 'options', 'save'].some((name) => changed.has(name));
    this.#error = faultOf(() => {
      if (begins || !this.#chosen) this.#begin();
      const link = present(this.link) ? linkPage(this.link) : undefined;
      this.#manner = { theme: oneOf('theme', this.theme, ['auto', 'light', 'dark']), link };
    });
    if (this.#error) fire(this, 'game-error', { message: this.#error });
  }

  protected override render(): unknown {
    const chosen = this.#chosen;
    const games = this.#portfolios.map((own) =>
      button(own.kit.measures.game.title, () => this.#choose(own), { pressed: own === chosen }),
    );
    return html`<div
        class="frame ${this.#manner.theme}"
        part="frame"
        lang="en"
        dir="ltr"
        role="group"
        aria-label="Designer’s lab"
        @keydown=${this.#press}
        @keypress=${this.#keys}
        @keyup=${this.#keys}
        @focusout=${this.#leave}
      >
        ${this.#error && html`<p class="notice" role="alert">${this.#error}</p>`}
        ${games.length > 1 ? html`<div class="games row" role="group" aria-label="Game">${games}</div>` : ''}
        ${chosen && frame(chosen, this.#manner)}
      </div>
      <slot></slot>`;
  }

  protected override updated(): void {
    placeTabStops(this.shadowRoot!);
    const bench = this.#chosen?.bench;
    const options = bench?.tab === 'Print' && bench.draft.resolved ? bench.draft.drawable : undefined;
    if (options !== this.#printout?.options) this.#printout = bench && options && new Printout(bench.kit, options);
  }

  #begin(): void {
    this.#chosen?.rest();
    this.#chosen = undefined;
    this.#portfolios = [];
    const id = oneOf('game', this.game, everyKit().map(idOf));
    const kits = everyKit().filter((kit) => !present(this.game) || idOf(kit) === id);
    // The tag's options are for the game that it opens with.
    const starts = kits.map((kit) => startingOptions(kit, idOf(kit) === id ? this.options : undefined));
    const names = starts.map((options) => this.#saveName(options));
    this.#portfolios = kits.map((kit, at) => new Portfolio(kit, this.#host, starts[at]!, names[at]));
    this.#choiceKey = kits.length > 1 && names[0] ? `lab-game:${names[0]}` : undefined;
    const noted = this.#choiceKey && readStored(this.#choiceKey, 'sessionStorage');
    const [latest] = this.#portfolios.toSorted((one, other) => other.time - one.time);
    this.#choose(this.#portfolios.find(({ kit }) => idOf(kit) === noted) ?? latest!);
    this.#followLink();
  }

  #saveName(options: object): string | undefined {
    const name = present(this.save) ? String(this.save) : `${pageName()}:${JSON.stringify(options).slice(0, 200)}`;
    return name.toLowerCase() === 'off' ? undefined : name;
  }

  #choose(portfolio: Portfolio): void {
    if (portfolio !== this.#chosen) this.#chosen?.rest();
    this.#chosen = portfolio;
    if (this.#choiceKey) store(this.#choiceKey, idOf(portfolio.kit), 'sessionStorage');
    this.requestUpdate();
  }

  /** A linked variant joins the designer's own. */
  #followLink(): void {
    const chosen = this.#chosen;
    if (!chosen || !location.hash.startsWith(LAB_FRAGMENT)) return;
    const fault = faultOf(() => {
      const code = location.hash.slice(LAB_FRAGMENT.length);
      const { game, options } = within('The link', () =>
        readRecord(
          everyKit().map((kit) => kit.measures.game),
          code,
        ),
      );
      const own = this.#portfolios.find(({ kit }) => kit.measures.game === game);
      if (!own) return;
      this.#choose(own);
      own.receive('From a link', changedOptions(game.optionRules.declared, options), 'Play');
      // Or a reload would open the link's variant again, in place of the one being worked on.
      if (window.origin !== 'null') history.replaceState(history.state, '', location.pathname + location.search);
    });
    if (fault) chosen.bench.notice = fault;
    this.requestUpdate();
  }

  async #reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  #press(event: KeyboardEvent): void {
    const bench = this.#chosen?.bench;
    const key = keyName(event);
    // The variant's name is no part of its history, and keeps the field's own undo.
    const naming = (event.target as Element).matches('.variants input');
    if (bench?.tab !== 'Rules' || naming || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key))
      return this.#keys.handleEvent(event);
    event.preventDefault();
    event.stopPropagation();
    if (key === 'y' || event.shiftKey) bench.draft.redo();
    else bench.draft.undo();
  }

  /** Pressing on a cell moves the focus after its stroke has begun, so only a field ends a gesture. */
  #leave({ target }: FocusEvent): void {
    if ((target as Element).matches('input, select, textarea')) this.#chosen?.bench.draft.endGesture();
  }
}
