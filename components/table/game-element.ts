import { html, type CSSResult } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import { manner, say, type Text } from '../../machines/lang/say.js';
import type { Display } from '../board/context.js';
import type { Drawn } from '../board/scene.js';
import { shield } from '../board/slips.js';
import { messageLine } from '../parts/controls.js';
import { alertBar } from './covers.js';
import type { Kit } from './kit.js';
import { layoutStyles } from './styles.js';
import { Steward } from './steward.js';
import { TableElement, type Hire, type Spread } from './table-element.js';
import { WORDS } from './words.js';

/** @internal */
export const hireFor =
  <T extends GameTypes>(kit: Kit<T>): Hire =>
  (host, surface) =>
    new Steward(kit, host, surface) as object as Steward;

function parts(steward: Steward, display: Display): Drawn {
  const { notice, sheet, announcements } = steward.covers(display, false);
  return html`<monkey-toolbar bare></monkey-toolbar>${notice}
    <div class="under">
      <div class="stage" ?inert=${!!sheet}>
        <monkey-status bare></monkey-status><monkey-players bare></monkey-players>${steward.kit.board()}
        <div class="side"><monkey-controls bare></monkey-controls><monkey-log bare></monkey-log></div>
        <div class="bar">${display.bar()}</div>
      </div>
      ${sheet}${messageLine(display.message)}
    </div>
    ${announcements}${shield()}`;
}

/**
 * A whole game: a table with one game, and its parts laid out in a frame.
 *
 * @cssprop [--mg-height=680px] - The height, which is the same at every width and never changes in a game. On a lower screen the default is the screen's height.
 *
 * @csspart frame - The whole game.
 * @csspart toolbar - The title and the tools.
 * @csspart status - The line that says whose turn it is.
 * @csspart players - Everyone's holdings, and the goal.
 * @csspart board - The space for the board.
 * @csspart controls - The moves on offer, and the end screen.
 * @csspart log - The list of moves.
 * @csspart caption - The words under a diagram.
 */
export abstract class GameElement<T extends GameTypes> extends TableElement<T> {
  readonly #title: Text;
  readonly #hire: Hire;

  /** @internal */
  constructor(kit: Kit<T>) {
    super();
    this.#title = kit.title;
    this.#hire = hireFor(kit);
  }

  /** @internal */
  protected override hire(): Hire {
    return this.#hire;
  }

  /** @internal */
  protected override ownStyles(): CSSResult {
    return layoutStyles;
  }

  /** @internal */
  protected override layOut({ steward, display, complaint, look, keys }: Spread, slots: Drawn): Drawn {
    if (display?.figure) {
      return html`<div class="frame still ${look}" part="frame" lang=${manner().lang} dir=${manner().dir}>
          ${complaint && alertBar(complaint)}${display.figure()}
        </div>
        ${slots}`;
    }
    return html`<div
        class="frame whole ${look}"
        part="frame"
        lang=${manner().lang}
        dir=${manner().dir}
        role="group"
        aria-label=${say(this.#title)}
        aria-description=${WORDS.keys}
        tabindex="-1"
        @keydown=${keys}
        @keypress=${keys}
        @keyup=${keys}
      >
        ${complaint && alertBar(complaint)}${steward && display && parts(steward, display)}
      </div>
      ${slots}`;
  }
}
