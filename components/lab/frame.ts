/** The lab's header, its tabs and the panel that is open. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { counted } from '../../machines/core/text.js';
import { variantName } from '../../machines/lab/columns.js';
import { button } from '../theme/button.js';
import { icon, ICONS } from '../theme/icons.js';
import { TABS, type Bench } from './bench.js';
import { measurePanel } from './panels/measure.js';
import { playPanel, type Manner } from './panels/play.js';
import { playtestsPanel } from './panels/playtests.js';
import { printPanel } from './panels/print.js';
import { publishPanel } from './panels/publish.js';
import { rulesPanel } from './panels/rules.js';
import { tunePanel } from './panels/tune.js';
import type { Portfolio } from './portfolio.js';
import { variantBar } from './variant-bar.js';

const REDO = 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3';

const PANELS = {
  Rules: rulesPanel,
  Measure: measurePanel,
  Tune: tunePanel,
  Playtests: playtestsPanel,
  Publish: publishPanel,
  Print: printPanel,
};

function header(bench: Bench): TemplateResult {
  const { game, kit, draft } = bench;
  const variant = draft.fault ? 'rules to mend' : variantName(game, draft.options);
  return html`<div class="top">
    <span class="logo">${kit.board.logo()}</span>
    <div class="name"><b>${game.title} lab</b><span title=${variant}>${variant}</span></div>
    <div class="row">
      ${button(icon(ICONS.undo), draft.past.length ? () => draft.undo() : undefined, { label: 'Undo' })}
      ${button(icon(REDO), draft.canRedo ? () => draft.redo() : undefined, { label: 'Redo' })}
      ${button('Measure', () => (draft.fault ? bench.showFault() : bench.measure()), { primary: true })}
    </div>
  </div>`;
}

function tabs(bench: Bench): TemplateResult {
  const walk = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(bench.tab);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    bench.goTo(TABS.at(next)!);
  };
  return html`<div class="tabs" role="tablist" aria-label="Lab" @keydown=${walk}>
    ${TABS.map(
      (tab) =>
        html`<button
          type="button"
          role="tab"
          id="tab-${tab}"
          aria-selected=${tab === bench.tab}
          tabindex=${tab === bench.tab ? 0 : -1}
          @click=${() => bench.open(tab)}
        >
          ${tab}
        </button>`,
    )}
  </div>`;
}

function notices(bench: Bench): TemplateResult {
  const { notice, draft } = bench;
  const dismiss = (): void => {
    bench.notice = undefined;
    bench.goTo(bench.tab);
  };
  return html`<div role="alert">
    ${
      notice &&
      html`<div class="notice">
        <p>${notice}</p>
        ${button('Dismiss', dismiss, { class: 'small' })}
      </div>`
    }
    ${
      draft.fault &&
      html`<div class="notice">
        <p>${draft.fault}</p>
        ${button('Show me', () => bench.showFault(), { class: 'small' })}
      </div>`
    }
  </div>`;
}

/** They can be folded away, since on a phone they cover what is being edited. */
function cautions({ kit, draft, tab }: Bench): unknown {
  const all = draft.resolved && tab !== 'Play' ? kit.cautions(draft.resolved).filter(Boolean) : [];
  if (!all.length) return nothing;
  return html`<details class="cautions" open>
    <summary>${counted(all.length, 'thing')} to check</summary>
    ${all.map((caution) => html`<p>${caution}</p>`)}
  </details>`;
}

/** The Play panel stays in the page while another is open, so that a game that cannot be saved is not lost. */
function panel(bench: Bench, manner: Manner): TemplateResult {
  const { tab, played, watched } = bench;
  return html`<div class="panel" role="tabpanel" aria-labelledby="tab-${tab}">
    ${tab === 'Play' ? nothing : PANELS[tab](bench, manner)}
    <div class="table" ?hidden=${tab !== 'Play'}>
      ${tab === 'Play' || played || watched ? playPanel(bench, manner) : nothing}
    </div>
  </div>`;
}

export function frame(portfolio: Portfolio, manner: Manner): TemplateResult {
  const { bench } = portfolio;
  return html`${header(bench)} ${variantBar(portfolio)} ${tabs(bench)} ${keyed(bench, panel(bench, manner))}
    <div class="notices">
      <div role="status">${cautions(bench)}</div>
      ${notices(bench)}
    </div>`;
}
