import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../../machines/core/text.js';
import { catalogueOf, isTested } from '../../../machines/lab/catalogue.js';
import { LAB_LIMITS } from '../../../machines/lab/limits.js';
import { withValue } from '../../../machines/lab/sweep.js';
import { figureInWords, settingInWords, type Candidate } from '../../../machines/lab/tuning/report.js';
import type { Tuning } from '../../storage/tuning.js';
import { button } from '../../theme/button.js';
import { icon, ICONS } from '../../theme/icons.js';
import type { Bench } from '../bench.js';
import { entry, picker } from '../controls.js';
import type { Draft } from '../draft.js';
import { simulationOf } from '../trial.js';
import { botPickers } from './trial-form.js';

/** From half the present value to half as much again, or every value of a switch or a choice. */
function rangeFor(draft: Draft, option: string): { option: string; values: string } {
  const declared = draft.option(option);
  const own = declared.kind === 'list' ? declared.item : declared;
  if (own.kind !== 'integer') return { option, values: own.kind === 'choice' ? own.values.join(', ') : 'off, on' };
  const present = Number([draft.value(option)].flat()[0]) || 0;
  const reach = Math.max(2, Math.round(Math.abs(present) / 2));
  const most = own.countOf ? Number(draft.defaultOf(option)) : own.max;
  return { option, values: `${Math.max(own.min, present - reach)}..${Math.min(most, present + reach)}` };
}

const remover = (what: string, run: () => void): TemplateResult =>
  button(icon(ICONS.close), run, { label: `Remove ${what}`, class: 'small' });

function varyRows({ draft, tunings }: Bench): unknown {
  const { vary } = tunings.aims;
  const tunable = draft.sweepable.filter((path) => path !== 'players');
  const free = tunable.filter((path) => !vary.some(({ option }) => option === path));
  const first =
    free.find((path) => draft.isOwn(path) && draft.option(path).kind === 'integer') ??
    free.find((path) => draft.isChanged(path)) ??
    free[0]!;
  const add = (): void => tunings.aim({ vary: [...vary, rangeFor(draft, first)] });
  return html`${vary.map(
      ({ option, values }, at) =>
        html`<div class="controls aim">
          ${picker(`Option ${at + 1}`, [option, ...free], option, (own) => tunings.aim({ vary: vary.with(at, rangeFor(draft, own)) }))}
          ${entry(`Range ${at + 1}`, values, (own) => tunings.aim({ vary: vary.with(at, { option, values: own }) }))}
          ${remover(option, () => tunings.aim({ vary: vary.toSpliced(at, 1) }))}
        </div>`,
    )}
    <div>${button('Add an option', vary.length < LAB_LIMITS.tunedOptions ? add : undefined)}</div>`;
}

function towardRows({ kit, tunings }: Bench, options: object): unknown {
  const { toward } = tunings.aims;
  const specs = catalogueOf(kit.measures, options)
    .sections.filter(isTested)
    .flatMap((section) => section.specs);
  const offered = specs.filter(({ id }) => !['wins.people', 'skill', 'ends.resigned'].includes(id));
  const free = offered.filter(({ id }) => !toward.some(({ figure }) => figure === id));
  const targetFor = (figure: string): (typeof toward)[number] => ({
    figure,
    wish: specs.find(({ id }) => id === figure)!.unit === 'share' ? '50%' : 'under 15',
  });
  const add = (): void =>
    tunings.aim({ toward: [...toward, targetFor((free.find(({ id }) => id === 'length') ?? free[0]!).id)] });
  return html`${toward.map(({ figure, wish }, at) => {
      const choices = offered
        .filter((spec) => spec.id === figure || free.includes(spec))
        .map(({ id, label }) => [id, label] as const);
      return html`<div class="controls aim">
        ${picker(`Figure ${at + 1}`, choices, figure, (own) => tunings.aim({ toward: toward.with(at, targetFor(own)) }))}
        ${entry(`Target ${at + 1}`, wish, (own) => tunings.aim({ toward: toward.with(at, { figure, wish: own }) }))}
        ${remover(`target ${at + 1}`, () => tunings.aim({ toward: toward.toSpliced(at, 1) }))}
      </div>`;
    })}
    <div>${button('Add a target', toward.length < LAB_LIMITS.targets ? add : undefined)}</div>`;
}

function useButton({ draft }: Bench, setting: Candidate['setting']): TemplateResult {
  const entries = Object.entries(setting);
  const applies = entries.every(([path]) => draft.sweepable.includes(path));
  const used = applies && entries.every(([path, value]) => draft.value(path) === value);
  const use = (): void =>
    draft.replace(entries.reduce((all, [path, value]) => withValue(all, path, value), draft.options));
  const words = used ? 'In use' : 'Use these numbers';
  return button(words, applies && !used ? use : undefined, { label: `${words}: ${settingInWords(setting)}` });
}

function results(bench: Bench, { verdict, best }: NonNullable<Tuning['found']>): TemplateResult {
  const card = ({ setting, estimates, reached }: (typeof best)[number]): TemplateResult =>
    html`<div class="card">
      <b>${settingInWords(setting)}</b>
      ${estimates.map((own) => html`<p>${own.met ? '✓' : '✗'} ${own.label}: <b>${figureInWords(own)}</b></p>`)}
      <div class="spread">
        <span class="muted">${reached ? 'On target' : 'Off target'}</span>${useButton(bench, setting)}
      </div>
    </div>`;
  return html`<p class="verdict">${verdict}</p>
    <div class="cards">${best.map(card)}</div>
    <p class="muted">These figures are from seeds that the search never saw. In brackets: the 95% interval.</p>`;
}

function underWay(bench: Bench): unknown {
  const { progress, running } = bench.tunings;
  if (!progress) return nothing;
  const { done, total, leading } = progress;
  return html`<div class="progress">
      <progress max=${total} value=${done} aria-label="Games played"></progress>
      <span>${running ? '' : 'Stopped after '}${done} of ${counted(total, 'game')}</span>
    </div>
    ${
      leading &&
      html`<div class="spread">
        <p>Best so far, and not confirmed: ${settingInWords(leading)}.</p>
        ${running ? nothing : useButton(bench, leading)}
      </div>`
    }`;
}

export function tunePanel(bench: Bench): TemplateResult {
  const { game, draft, trial, tunings } = bench;
  const { aims, running, found, fault } = tunings;
  if (!draft.resolved) return html`<p class="empty">Mend the rules, and you can tune them here.</p>`;
  const ready = aims.vary.length > 0 && aims.toward.length > 0;
  const start = (): Promise<void> => tunings.start(simulationOf(game, draft.options, { ...trial, against: 'nothing' }));
  return html`<div class="cards">
      <div class="card">
        <b>Numbers to try</b>${varyRows(bench)}
        <p class="muted">Up to five. A range is like 2..8, 10..50:10 or 2, 4, 8.</p>
      </div>
      <div class="card">
        <b>Figures to aim at</b>${towardRows(bench, draft.resolved)}
        <p class="muted">A target is like 50%, under 15, over 70% or 55..65%.</p>
      </div>
    </div>
    <div class="card">
      <div class="controls">
        ${entry('Games in all', aims.games, (games) => tunings.aim({ games }), 'numeric')} ${botPickers(bench)}
        ${button(running ? 'Stop' : 'Search', running ? () => tunings.stop() : ready ? start : undefined, { primary: !running, class: 'go' })}
      </div>
      ${fault && html`<p class="fault" role="alert">${fault}</p>`}
    </div>
    ${underWay(bench)}
    <div class="stack" role="status">${found && results(bench, found)}</div>`;
}
