import { ContextConsumer } from '@lit/context';
import { html, LitElement, nothing, type CSSResult } from 'lit';
import { manner, speaking } from '../../machines/lang/say.js';
import { followLanguage, languageOf } from '../lang/follow.js';
import { adoptStyles } from '../theme/adopt.js';
import { themeStyles } from '../theme/styles.js';
import { tableContext, type Display, type TableContext } from './context.js';
import { fire } from './events.js';
import type { Keys } from './keys.js';
import type { Drawn, Scene } from './scene.js';
import type { GameTypes } from '../../machines/core/rulebook.js';
import { boardStyles } from './styles.js';

/** What every part's tree has at its top: the theme, the keys, and somewhere for the focus to rest. */
export const framed = (look: string, keys: Keys | undefined, content: Drawn): Drawn =>
  html`<div
    class="frame piece ${look}"
    part="frame"
    lang=${manner().lang}
    dir=${manner().dir}
    tabindex="-1"
    @keydown=${keys}
    @keypress=${keys}
    @keyup=${keys}
  >
    ${content}
  </div>`;

/**
 * An element that finds the table around it, and draws some of its game.
 *
 * Inside a whole element a part is `bare`: it has no tree of its own, and draws in the whole element's. So the whole
 * has one set of styles and CSS parts, and is laid out in one pass.
 *
 * @csspart frame - The box around the part.
 */
export abstract class Part extends LitElement {
  /** @internal */
  protected table: TableContext | undefined;
  /** @internal Added to the classes of its frame. */
  protected readonly look: string = '';

  readonly #consumer = new ContextConsumer(this, {
    context: tableContext,
    subscribe: true,
    callback: (table) => this.#follow(table),
  });
  #leave: (() => void) | undefined;
  #searching: AbortController | undefined;

  /** @internal */
  constructor() {
    super();
    followLanguage(this);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
    if (this.table) return;
    // The script that defines a table may come later than this one.
    const { signal } = (this.#searching = new AbortController());
    const search = (): void => this.#consumer.hostConnected();
    this.ownerDocument.addEventListener('context-provider', search, { signal, capture: true });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#searching?.abort();
    this.#leave?.();
    this.table = this.#leave = undefined;
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.hasAttribute('bare') ? this : super.createRenderRoot();
  }

  /** @internal */
  protected override performUpdate(): void {
    speaking(languageOf(this), () => super.performUpdate());
  }

  /** @internal */
  protected override render(): unknown {
    const { table, shadowRoot } = this;
    if (shadowRoot) adoptStyles(shadowRoot, [themeStyles, boardStyles, ...this.extraStyles()]);
    if (!table || !this.seated) return this.drawAlone();
    const { display } = table;
    if (!display) return nothing;
    const play = (seat: number, move: GameTypes['move'] | string): void => fire(this, 'move-request', { move, seat });
    const content = this.draw(display, { ...display.scene, framed: !shadowRoot, play });
    return shadowRoot ? framed(`${table.look} ${this.look}`, table.keys, content) : content;
  }

  /** @internal It shows its table's game, if it has a table. */
  protected get seated(): boolean {
    return true;
  }

  /** @internal */
  protected extraStyles(): readonly CSSResult[] {
    return this.table?.display?.styles ?? [];
  }

  /** @internal */
  protected drawAlone(): Drawn {
    const lack = `<${this.localName}> needs a <monkey-table> around it.`;
    return framed('', undefined, html`<p class="lack" role="alert">${lack}</p>`);
  }

  /** @internal */
  protected abstract draw(display: Display, scene: Scene<GameTypes>): Drawn;

  /** A table's parts all draw as it does, so that it can then place the focus among them. */
  #follow(table: TableContext): void {
    const known = this.table?.join === table.join;
    this.table = table;
    this.requestUpdate();
    if (known) return this.performUpdate();
    this.#searching?.abort();
    this.#leave?.();
    this.#leave = this.shadowRoot ? table.join(this.shadowRoot) : undefined;
  }
}
