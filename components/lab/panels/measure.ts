import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../../machines/core/text.js';
import { variantName, verdictOf } from '../../../machines/lab/columns.js';
import { NOTABLE, type Notable } from '../../../machines/lab/tally.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';
import type { Shown } from '../charts/cards.js';
import { complaint } from '../controls.js';
import type { Run } from '../run.js';
import { commandOf } from '../trial.js';
import { copyBox } from './copying.js';
import { exportButtons, figures, focusPicker, shownOf } from './figures.js';
import { trialForm } from './trial-form.js';

export const NOTABLE_WORDS: Readonly<Record<Notable, string>> = {
  longest: 'Longest',
  shortest: 'Shortest',
  closest: 'Closest',
  wildest: 'Most lead changes',
  unfinished: 'Unfinished',
};

export function progress({ state, findings, player: { plan } }: Run): TemplateResult {
  const done = findings?.games ?? 0;
  const all = counted(plan.games, 'game');
  const words = { running: `${done} of ${all}`, stopped: `Stopped after ${done} of ${all}`, done: `${all} played` };
  return html`<div class="progress">
    <progress max=${plan.games} value=${done} aria-label="Games played"></progress><span>${words[state]}</span>
  </div>`;
}

/** A verdict read while the games come in would cry wolf, so it waits for the last. */
function verdict({ game }: Bench, { state, findings, columns, player }: Run): unknown {
  if (state === 'running' || !findings) return nothing;
  const stuck = columns.filter(({ figures }) => figures.unfinished);
  const where = stuck.map(
    ({ name, figures }) => `${figures.unfinished} of ${figures.games}${columns.length > 1 ? ` (${name})` : ''}`,
  );
  return html`<p class="verdict">
    ${verdictOf(findings) ?? `These are the figures for ${variantName(game, findings.options)}. To see what a rule does, change it and compare.`}
    ${stuck.length ? `Unfinished after ${player.plan.maxMoves} moves, or with nobody to move: ${where.join(', ')}.` : ''}
  </p>`;
}

function closer(bench: Bench, run: Run, shown: Shown): TemplateResult {
  const { name, arm = 0, figures } = shown.focused;
  const watch = (number: number, why = ''): Promise<void> =>
    bench.replay(
      `Game ${number}${shown.columns.length > 1 ? ` of ${name}` : ''}${why}`,
      run.player.record(arm, number),
    );
  const byNumber = (event: Event): void => {
    const field = (event.currentTarget as Element).closest('.row')!.querySelector('input')!;
    if (field.reportValidity()) void watch(field.valueAsNumber);
  };
  return html`<div class="card controls">
    ${focusPicker(bench, shown)}
    <div class="control" role="group" aria-label="Watch a game">
      <span>Watch a game</span>
      <div class="row">
        ${NOTABLE.map((title) => {
          const number = figures.notable[title];
          return number && button(NOTABLE_WORDS[title], () => watch(number, `: ${NOTABLE_WORDS[title].toLowerCase()}`));
        })}
        <span class="row">
          <input
            type="number"
            required
            min="1"
            max=${figures.games}
            value="1"
            aria-label="Game number"
            @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && byNumber(event)}
          />
          <button type="button" @click=${byNumber}>By number</button>
        </span>
      </div>
    </div>
  </div>`;
}

export const isStale = ({ draft }: Bench, run: Run): boolean =>
  JSON.stringify(draft.options) !== JSON.stringify(run.simulation.options);

function results(bench: Bench, run: Run): TemplateResult {
  const shown = run.findings && shownOf(bench, run.sections, run.columns);
  const measured = variantName(bench.game, run.player.plan.arms[0]!.options);
  return html`${progress(run)} ${complaint(run.failure)}
    ${isStale(bench, run) ? html`<p class="stale">You have changed the rules since. These figures are for ${measured}.</p>` : nothing}
    <div role="status">${verdict(bench, run)}</div>
    ${
      shown &&
      html`${closer(bench, run, shown)} ${figures(bench, shown)} ${exportButtons(bench, shown)}
      ${copyBox(bench, 'command', 'The same figures on the command line', commandOf(run))}`
    }`;
}

export const measurePanel = (bench: Bench): TemplateResult =>
  html`${trialForm(bench)}
  ${
    bench.run
      ? results(bench, bench.run)
      : html`<p class="empty">Press <b>Run</b>, and bots play your variant. The charts fill in as they go.</p>`
  }`;
