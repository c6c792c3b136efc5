import { html } from 'lit';
import type { Move } from '../../../machines/barrel/notation.js';
import { report, weekOf } from '../../../machines/barrel/report.js';
import { readSetup } from '../../../machines/barrel/setup.js';
import type { Seat } from '../../../machines/core/seats.js';
import type { Drawn } from '../../board/scene.js';
import { addressed } from '../../board/you.js';
import { button } from '../../theme/button.js';
import type { BarrelScene } from './outlook.js';
import { WORDS } from './words.js';

/** The zookeepor's report, written from the log, and opening at the last week that has ended. */
function showReport(opener: BarrelScene): void {
  const { week: first = 1 } = readSetup(opener.view.options.setup);
  let week = opener.result ? opener.view.week : Math.max(first, opener.view.week - 1);
  opener.sheet(WORDS.report, (scene) => {
    // A resignation is in the log too, but is no move of the chart, and has no effects.
    const moves = scene.log.filter(({ effects }) => effects.length) as { seat: Seat; move: Move }[];
    week = Math.min(week, scene.view.week);
    const text = addressed(report(weekOf(scene.view.options, moves, week), scene.names), scene.names);
    const choose = (event: Event): void => {
      week = (event.target as HTMLSelectElement).selectedIndex + first;
      scene.refresh();
    };
    const weeks = Array.from(
      { length: scene.view.week - first + 1 },
      (_, index) => html`<option .selected=${index + first === week}>${WORDS.week({ week: index + first })}</option>`,
    );
    return html`<div class="row">
        <select aria-label=${WORDS.reportWeek} @change=${choose}>
          ${weeks}
        </select>
        ${button(WORDS.copy, () => scene.copy?.(text), { primary: true })}
      </div>
      <pre>${text}</pre>`;
  });
}

export const reportButton = (scene: BarrelScene): Drawn => button(WORDS.report, () => showReport(scene));
