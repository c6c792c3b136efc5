import { html, type CSSResult, type PropertyDeclarations } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import { manner } from '../../machines/lang/say.js';
import { plain, present } from '../../machines/table/attributes.js';
import { fire } from '../board/events.js';
import type { Drawn } from '../board/scene.js';
import { shield } from '../board/slips.js';
import { messageLine } from '../parts/controls.js';
import { alertBar } from './covers.js';
import { overlayStyles } from './styles.js';
import { TableElement, type Hire, type Spread } from './table-element.js';
import { TAGS } from './tags.generated.js';
import { COMPLAINTS } from './words.js';

/**
 * Holds a game with its bots, saves and curtain. It draws only its children, among which the parts stand in any
 * markup, and what must cover them.
 *
 * @tagname monkey-table
 * @csspart frame - The clear box that lies over the children, and holds the sheets.
 */
export class MonkeyTable extends TableElement<GameTypes> {
  static override properties: PropertyDeclarations = { game: {} };

  static readonly #games = new Map<string, Hire>();
  static readonly #standing = new Set<MonkeyTable>();

  /** @internal Each game's script adds its game to the one table that the page has defined. */
  static learn(game: string, hire: Hire): void {
    if (!MonkeyTable.#games.has(game)) MonkeyTable.#games.set(game, hire);
    for (const table of MonkeyTable.#standing) table.requestUpdate();
  }

  /** `jungle`, `barrel`, `battle`, or the id of a game of your own. By default, the game of the `match` or the `chair`. */
  declare game?: string;

  #reported: string | undefined;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    MonkeyTable.#standing.add(this);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    MonkeyTable.#standing.delete(this);
  }

  /** @internal */
  protected override hire(): Hire | string {
    const id = this.#id;
    if (!id) return COMPLAINTS.noGame;
    return (
      MonkeyTable.#games.get(id) ??
      (TAGS.has(id) ? COMPLAINTS.noScript(id) : COMPLAINTS.unknownGame(id, MonkeyTable.#games.keys()))
    );
  }

  /** @internal */
  protected override ownStyles(): CSSResult {
    return overlayStyles;
  }

  /** @internal */
  protected override layOut({ steward, display, complaint, look, keys }: Spread, slots: Drawn): Drawn {
    const unattended = !this.hasPart('monkey-controls');
    const covers = display && steward?.covers(display, unattended);
    const message = display && (unattended || covers?.sheet) ? display.message : '';
    return html`${complaint && html`<div class="frame complaining ${look}" lang=${manner().lang} dir=${manner().dir}>${alertBar(complaint)}</div>`}
      <div class="children" ?inert=${!!covers?.sheet}>${slots}</div>
      <div
        class="frame overlay ${look}"
        part="frame"
        lang=${manner().lang}
        dir=${manner().dir}
        tabindex="-1"
        @keydown=${keys}
        @keypress=${keys}
        @keyup=${keys}
      >
        ${covers?.notice}
        <div class="under">${covers?.sheet}</div>
        ${messageLine(message)}${covers?.announcements}${shield()}
      </div>`;
  }

  /** @internal A script or a chair may be still to come, so only a game that does not exist is a fault. */
  protected override updated(): void {
    super.updated();
    const id = this.#id;
    const stranger = id && !TAGS.has(id) && !MonkeyTable.#games.has(id) ? id : undefined;
    if (stranger && stranger !== this.#reported)
      fire(this, 'game-error', { message: COMPLAINTS.unknownGame(stranger, MonkeyTable.#games.keys()) });
    this.#reported = stranger;
  }

  get #id(): string | undefined {
    return present(this.game) ? plain(this.game).toLowerCase() : (this.chair?.game ?? this.match?.game?.id);
  }
}
