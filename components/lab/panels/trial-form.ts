import { html, nothing, type TemplateResult } from 'lit';
import { LEVELS } from '../../../machines/core/bots.js';
import { seatLabel } from '../../../machines/core/seats.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';
import { entry, picker, tick } from '../controls.js';
import type { Draft } from '../draft.js';
import { botsOf, type Trial } from '../trial.js';

/** More seats than this share one choice of bot. */
const MOST_PICKERS = 4;

/** Five values about the present one, or every value of a switch or a choice. */
function suggested(draft: Draft, swept: string): Pick<Trial, 'swept' | 'values'> {
  const declared = draft.option(swept);
  const option = declared.kind === 'list' ? declared.item : declared;
  if (option.kind !== 'integer')
    return { swept, values: option.kind === 'choice' ? option.values.join(', ') : 'off, on' };
  const present = Number([draft.value(swept)].flat()[0]) || 0;
  const most = option.countOf ? Number(draft.defaultOf(swept)) : option.max;
  const step = Math.max(1, Math.round(present / 5));
  const values = [-2, -1, 0, 1, 2].map((away) => present + away * step);
  return { swept, values: values.filter((value) => value >= option.min && value <= most).join(', ') };
}

export function botPickers(bench: Bench): unknown {
  const { game, draft, trial } = bench;
  const bots = botsOf(trial, draft.resolved ? game.seats(draft.resolved) : 2);
  if (bots.length > MOST_PICKERS && new Set(bots).size === 1)
    return picker('Bots', LEVELS, bots[0]!, (level) => bench.setTrial({ bots: [level] }));
  return bots
    .slice(0, MOST_PICKERS)
    .map((level, seat) =>
      picker(
        `${seatLabel(game, seat)}${seat === MOST_PICKERS - 1 && bots.length > MOST_PICKERS ? ' and on' : ''}`,
        LEVELS,
        level,
        (chosen) => bench.setTrial({ bots: (bots as string[]).slice(0, MOST_PICKERS).with(seat, chosen) }),
      ),
    );
}

export function trialForm(bench: Bench): TemplateResult {
  const { draft, trial, run } = bench;
  const { sweepable } = draft;
  const setAgainst = (against: string): void =>
    bench.setTrial({
      against: against as Trial['against'],
      ...(sweepable.includes(trial.swept)
        ? {}
        : suggested(draft, sweepable.find((path) => draft.isChanged(path)) ?? sweepable[1]!)),
    });
  const against = [
    ['default', 'with the default'],
    ['sweep', 'one option’s values'],
    ['nothing', 'with nothing'],
  ] as const;
  const start = draft.fault ? undefined : (): void => bench.measure();
  const running = run?.state === 'running';
  return html`<div
    class="card"
    @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && (event.target as Element).matches('[type=text]') && start?.()}
  >
    <div class="controls">
      ${entry('Games', trial.games, (games) => bench.setTrial({ games }), 'numeric')} ${botPickers(bench)}
      ${picker('Compare', against, trial.against, setAgainst)}
      ${
        trial.against === 'sweep'
          ? html`${picker('Option', sweepable, trial.swept, (swept) => bench.setTrial(suggested(draft, swept)))}
              <div class="long">
                ${entry('Values, or a range such as 2..8', trial.values, (values) => bench.setTrial({ values }))}
              </div>`
          : nothing
      }
      ${button(running ? 'Cancel' : 'Run', running ? () => run.stop() : start, { primary: !running, class: 'go' })}
    </div>
    <details>
      <summary>Seed and limits</summary>
      <div class="controls">
        ${entry('Seed', trial.seed, (seed) => bench.setTrial({ seed }))}
        ${entry('Most moves in a game', trial.maxMoves, (maxMoves) => bench.setTrial({ maxMoves }), 'numeric')}
        ${tick('Measure what a better bot gains, which takes twice the games', trial.skill, (skill) => bench.setTrial({ skill }))}
      </div>
    </details>
    ${bench.trialFault && html`<p class="fault" role="alert">${bench.trialFault}</p>`}
  </div>`;
}
