import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';

export function rulesPanel(bench: Bench): TemplateResult {
  const { draft, editors, editor, game, refresh } = bench;
  const untouched = !draft.fault && !Object.keys(draft.options).length;
  return html`<div class="spread">
      <div class="row" role="group" aria-label="What to edit">
        ${editors.map((own) => button(own.title, () => bench.look({ editor: own }), { pressed: own === editor }))}
      </div>
      <div class="row" role="group" aria-label="Start again from">
        <span class="muted">Start from</span>
        ${button('default', untouched ? undefined : () => draft.startFrom({}), { class: 'small' })}
        ${Object.entries(game.presets).map(([name, options]) => button(name, () => draft.startFrom(options), { class: 'small' }))}
      </div>
    </div>
    ${untouched && editor === editors[0] ? html`<p>Change anything, then press <b>Measure</b> to see what it does to the game.</p>` : nothing}
    ${keyed(editor, editor.render(draft, refresh))}`;
}
