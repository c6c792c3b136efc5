import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { counted, listed } from '../../../machines/core/text.js';
import { catalogueOf } from '../../../machines/lab/catalogue.js';
import { variantName } from '../../../machines/lab/columns.js';
import type { Playtest } from '../../../machines/lab/playtests.js';
import { NOTABLE } from '../../../machines/lab/tally.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';
import { complaint, picker, valueOf } from '../controls.js';
import { exportButtons, figures, focusPicker, shownOf } from './figures.js';
import { NOTABLE_WORDS, progress } from './measure.js';

const MOST_REMARKS = 8;

function group(bench: Bench, { records, figures: { notable, options } }: Playtest): TemplateResult {
  const { playtests, kit } = bench;
  const { bots, columns } = playtests;
  const shown = shownOf(bench, catalogueOf(kit.measures, records[0]!.options).sections, columns);
  const titles = records.map(({ names }, at) => `Game ${at + 1}: ${listed(names.slice(0, 8))}`);
  const watch = (number: number): Promise<void> => bench.replay(titles[number - 1]!, records[number - 1]!);
  const chooser = (event: Event): void =>
    void watch((event.currentTarget as Element).parentElement!.querySelector('select')!.selectedIndex + 1);
  const edit = (): void => bench.edit('From a playtest', options);
  return html`<div class="card controls">
      ${focusPicker(bench, shown)}
      <div class="control" role="group" aria-label="Watch a playtest">
        <span>Watch a playtest</span>
        <div class="row">
          ${NOTABLE.map((title) => notable[title] && button(NOTABLE_WORDS[title], () => watch(notable[title]!)))}
          <select aria-label="Playtest">
            ${titles.map((title) => html`<option>${title}</option>`)}
          </select>
          <button type="button" @click=${chooser}>Watch</button>
        </div>
      </div>
      ${button('Edit this variant', edit)}
    </div>
    ${bots && html`<div class="row">Bots: ${progress(bots)} ${bots.state === 'running' ? button('Cancel', () => bots.stop(), { class: 'small' }) : nothing}</div>`}
    ${figures(bench, shown)} ${exportButtons(bench, shown)}`;
}

function found({ playtests: { state, text, groups } }: Bench): string {
  if (state !== 'read') return 'Reading…';
  const games = groups.reduce((sum, { records }) => sum + records.length, 0);
  if (games) return `Found ${counted(games, 'finished game')} of ${counted(groups.length, 'variant')}.`;
  return text.trim() ? 'There is no finished game in this text. A game’s code starts with MGZ.' : '';
}

export function playtestsPanel(bench: Bench): TemplateResult {
  const { playtests, game } = bench;
  const { groups, chosen, remarks } = playtests;
  const variants = groups.map(
    ({ figures }, at) =>
      [`${at}`, `${variantName(game, figures.options)} (${counted(figures.games, 'game')})`] as const,
  );
  const more = remarks.length - MOST_REMARKS;
  return html`<div class="card">
      <p>When a game ends, its players can press <b>Copy result</b> and post that. Paste the whole thread here.</p>
      <label class="control">
        <span>Thread</span>
        <textarea
          class="wrapped"
          rows="6"
          spellcheck="false"
          .value=${live(playtests.text)}
          @input=${(event: Event) => playtests.take(valueOf(event))}
        ></textarea>
      </label>
      <div role="status">
        <p>${found(bench)}</p>
        ${remarks.slice(0, MOST_REMARKS).map((remark) => complaint(remark))}
        ${more > 0 ? complaint(`And ${more} more.`) : nothing}
      </div>
      ${chosen && picker('Variant', variants, `${groups.indexOf(chosen)}`, (at) => playtests.choose(groups[Number(at)]))}
    </div>
    ${chosen && group(bench, chosen)}`;
}
