import { html } from 'lit';
import type { Display } from '../board/context.js';
import { Part } from '../board/part.js';
import type { Drawn } from '../board/scene.js';
import { button } from '../theme/button.js';
import { icon } from '../theme/icons.js';

/**
 * The game's title, and its tools: undo, hint, share, the rules and a new game.
 *
 * @tagname monkey-toolbar
 * @csspart toolbar - The title and the tools.
 * @csspart button - Each tool.
 */
export class MonkeyToolbar extends Part {
  /** @internal */
  protected override draw({ title, logo, tools }: Display): Drawn {
    return html`<div class="toolbar" part="toolbar">
      <span class="title">${logo()}<b>${title}</b></span>
      ${tools.map((tool) => button(html`${icon(tool.icon)}<span>${tool.label}</span>`, tool.run, { pressed: tool.pressed }))}
    </div>`;
  }
}
