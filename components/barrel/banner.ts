import { html, type TemplateResult } from 'lit';
import type { Move } from '../../machines/barrel/notation.js';
import { obstacles } from '../../machines/barrel/outlook.js';
import { report, weekOf } from '../../machines/barrel/report.js';
import type { Seat } from '../../machines/core/seats.js';
import { button } from '../shell/button.js';
import type { BarrelScene, Sitting } from './sitting.js';
import { WORDS } from './words.js';

/** The zookeepor's report, opening at the last week that has ended. */
function showReport(opener: BarrelScene): void {
  let week = opener.result ? opener.view.week : opener.view.week - 1 || 1;
  opener.sheet(WORDS.report, (scene) => {
    // A resignation is in the log too, but is no move of the chart, and has no effects.
    const moves = scene.log.filter(({ effects }) => effects.length) as { seat: Seat; move: Move }[];
    week = Math.min(week, scene.view.week);
    const text = report(weekOf(scene.view.options, moves, week), scene.names);
    const choose = (event: Event): void => {
      week = (event.target as HTMLSelectElement).selectedIndex + 1;
      scene.refresh();
    };
    const weeks = Array.from(
      { length: scene.view.week },
      (_, index) => html`<option .selected=${index + 1 === week}>${WORDS.week(index + 1)}</option>`,
    );
    return html`<div class="row">
        <select aria-label=${WORDS.reportWeek} @change=${choose}>
          ${weeks}
        </select>
        ${button(WORDS.copy, () => scene.copy(text), { primary: true })}
      </div>
      <pre>${text}</pre>`;
  });
}

/** The three steps to a claim, and the way to the report. */
export function banner(sitting: Sitting): TemplateResult {
  const { unarmed, barrelled, opposed } = obstacles(sitting.view, sitting.me);
  const left = [unarmed && WORDS.unarmed, barrelled && WORDS.left(barrelled), opposed && WORDS.left(opposed)];
  const goals = left.map(
    (rest, index) => html`<p class=${rest ? '' : 'met'}><b>${WORDS.goals[index]}</b> ${rest || WORDS.met}</p>`,
  );
  return html`<div class="goals">
    ${sitting.result ? '' : goals}${button(WORDS.report, () => showReport(sitting))}
  </div>`;
}
