import { html, nothing } from 'lit';
import type { Level } from '../../machines/core/bots.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Drawn } from './board.js';
import { button } from './button.js';
import type { Director } from './director.js';
import type { Sheet } from './mode.js';
import { WORDS } from './words.js';

type Fields = Readonly<Record<string, unknown>>;

/** One Play button, set to a quick game against a bot, and beside it the few things worth changing. */
export function startSheet<T extends GameTypes>(director: Director<T>): Sheet<T> {
  const { kit, settings, match } = director;
  const { record } = settings;
  const given: Fields = settings.options;
  // The author's own choices are not the reader's to undo.
  const lengths = settings.preset || settings.recorded ? undefined : kit.lengths;
  const { declared } = kit.game.optionRules;
  const perSeat = Object.entries(declared).some(([name, option]) => 'orOne' in option && Array.isArray(given[name]));
  const resizable = 'players' in declared && !('players' in given) && !perSeat;
  const usual = settings.bots ?? record.names.map((_, seat): Level | null => (seat ? 'normal' : null));
  const last = director.session?.mode.seats.length ? match?.bots : undefined;
  const bots = [...(last && (resizable || last.length === usual.length) ? last : usual)];
  let quick = !!lengths && !settings.bots;
  const switches: Record<string, boolean> = {};

  function play(): void {
    const options = { ...given, ...switches } as typeof settings.options;
    director.start({
      bots,
      names: settings.names.slice(0, bots.length),
      options,
      preset: quick ? 'quick' : settings.preset,
    });
  }

  function seat(index: number): Drawn {
    const kind = index < bots.length ? (bots[index] ?? 'human') : '';
    const kinds = Object.entries(WORDS.seatKinds);
    if (resizable && index >= Math.max(2, bots.length - 1)) kinds.push(['', WORDS.nobody]);
    const choose = (event: Event): void => {
      const { value } = event.target as HTMLSelectElement;
      if (value) bots[index] = value === 'human' ? null : (value as Level);
      else bots.length = index;
      director.refresh();
    };
    return html`<label>
      <span>${settings.names[index] || kit.game.seatLabels?.[index] || WORDS.seat(index + 1)}</span>
      <select @change=${choose}>
        ${kinds.map(([value, label]) => html`<option value=${value} .selected=${value === kind}>${label}</option>`)}
      </select>
    </label>`;
  }

  function variant([name, label]: [string, string]): Drawn {
    const on = switches[name] ?? !!(record.options as Fields)[name];
    return toggle(label, on, () => (switches[name] = !on));
  }

  function toggle(label: string, pressed: boolean, change: () => void): Drawn {
    const run = (): void => {
      change();
      director.refresh();
    };
    return button(label, run, { pressed });
  }

  function body(): Drawn {
    const seats = resizable ? Math.min(bots.length + 1, kit.mostPlayers) : bots.length;
    const spare = director.saves?.spare().slice(0, 3) ?? [];
    const when = (time = 0): string =>
      new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    return html`<div class="start">
      <div class="pitch">
        ${kit.logo()}
        <p>${kit.pitch}</p>
      </div>
      ${button(WORDS.play, play, { primary: true, class: 'big' })}
      <fieldset class="seats">
        <legend>${WORDS.whoPlays}</legend>
        ${Array.from({ length: seats }, (_, index) => seat(index))}
      </fieldset>
      <div class="row">${lengths?.map((label, full) => toggle(label, quick === !full, () => (quick = !full)))}</div>
      <div class="row">${Object.entries(kit.variants ?? {}).map(variant)}</div>
      ${spare.length ? html`<div class="row">${spare.map((save) => button(WORDS.resumeAt(when(save.time)), () => director.resume(save)))}</div>` : nothing}
    </div>`;
  }

  return { title: kit.game.title, body, fixed: !match };
}
