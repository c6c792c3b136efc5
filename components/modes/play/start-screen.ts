import { html } from 'lit';
import { isOwn, nameOfBot, RANKS, type Level } from '../../../machines/core/bots.js';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Match } from '../../../machines/core/match.js';
import { isFields, merged } from '../../../machines/core/resolve-options.js';
import { seatLabel } from '../../../machines/core/seats.js';
import { say, type Text } from '../../../machines/lang/say.js';
import { castOf, translated } from '../../../machines/table/cast.js';
import type { Drawn } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { glyph } from '../../theme/icons.js';
import type { Sheet, Tableside } from '../mode.js';
import { WORDS } from '../../table/words.js';

type Fields = Readonly<Record<string, unknown>>;

/** Whether an option has all that a preset gives it. */
const includes = (value: unknown, part: unknown): boolean =>
  isFields(part) && isFields(value)
    ? Object.entries(part).every(([name, own]) => includes(value[name], own))
    : `${value}` === `${part}`;

/** One Play button, set to a quick game against a bot, and beside it the few things worth changing. */
export function startSheet<T extends GameTypes>(table: Tableside<T>): Sheet<T> {
  const { kit, settings } = table;
  const { seating } = table.state.context;
  const match = seating!.match as Match<T> | undefined;
  const { record } = settings;
  const given: Fields = settings.options;
  // The author's own choices are not the reader's to undo.
  const presets: Readonly<Record<string, Fields | undefined>> = kit.game.presets;
  const { lengths, edition } =
    settings.preset || settings.recorded ? {} : { lengths: kit.lengths, edition: presets.revised };
  const { declared } = kit.game.optionRules;
  const perSeat = Object.entries(declared).some(([name, option]) => 'orOne' in option && Array.isArray(given[name]));
  const { min, max } = kit.game.players;
  const resizable = max > min && !('players' in given) && !perSeat;
  const usual = settings.bots ?? record.names.map((_, seat): Level | null => (seat ? 'normal' : null));
  // The game that was being played here sets the table for the next.
  const last = seating!.seats.length ? match : undefined;
  const lastOptions = last?.view().options as Fields | undefined;
  const guests = new Map(usual.filter(isOwn).map((bot) => [bot.name, bot]));
  const before = last?.botNames.map((name, seat) => guests.get(name!) ?? last.bots[seat]!);
  const bots = [...(before && (resizable || before.length === usual.length) ? before : usual)];
  const wasOn = (preset: Fields = {}): boolean | undefined =>
    lastOptions && Object.entries(preset).every(([name, value]) => name in given || includes(lastOptions[name], value));
  let quick = !!lengths && (wasOn(presets.quick) ?? !settings.bots);
  let revised = !!edition && !!wasOn(edition);
  const switches: Record<string, boolean> = Object.fromEntries(
    Object.keys(lastOptions ? (kit.variants ?? {}) : {}).map((name) => [name, !!lastOptions![name]]),
  );

  function begin(type: 'start' | 'learn'): void {
    const options = merged(revised ? edition : {}, { ...given, ...switches }) as typeof settings.options;
    const lineup = {
      bots,
      names: settings.names.slice(0, bots.length),
      options,
      preset: quick ? 'quick' : settings.preset,
    };
    table.send({ type, lineup });
  }

  function seat(index: number): Drawn {
    const bot = bots[index];
    const kind = bot ? nameOfBot(bot) : index < bots.length ? 'human' : '';
    const alone = bots.every((level, other) => level || other === index);
    const nameAt = (level: Level): string => {
      const levels = [...bots.slice(0, index).map((own) => own && nameOfBot(own)), level];
      return castOf(
        kit,
        levels.map((_, own) => seatLabel(kit.game, own)),
        levels,
      )[index]!;
    };
    const kinds = [
      ['human', alone ? WORDS.you : WORDS.person],
      ...RANKS.map((level) => [level, WORDS.opponent({ name: nameAt(level), level: WORDS.levels[level] })]),
      ...[...guests.keys()].map((name) => [name, name]),
    ];
    if (resizable && index >= Math.max(min, bots.length - 1)) kinds.push(['', WORDS.nobody]);
    const choose = (event: Event): void => {
      const { value } = event.target as HTMLSelectElement;
      if (value) bots[index] = value === 'human' ? null : (guests.get(value) ?? (value as Level));
      else bots.length = index;
      table.refresh();
    };
    return html`<label>
      ${glyph(kind ? kit.portrait(index, isOwn(bot) ? 'normal' : bot) : '')}
      <span class=${settings.names[index] ? '' : 'unseen'}
        >${settings.names[index] || translated(kit.game.seatLabels?.[index] ?? '') || WORDS.seat({ number: index + 1 })}</span
      >
      <select @change=${choose}>
        ${kinds.map(([value, label]) => html`<option value=${value} .selected=${value === kind}>${label}</option>`)}
      </select>
    </label>`;
  }

  function variant([name, label]: [string, Text]): Drawn {
    const on = switches[name] ?? !!(record.options as Fields)[name];
    return toggle(label, on, () => (switches[name] = !on));
  }

  function toggle(label: Text, pressed: boolean, change: () => void): Drawn {
    const run = (): void => {
      change();
      table.refresh();
    };
    return button(say(label), run, { pressed });
  }

  function body(): Drawn {
    const seats = resizable ? Math.min(bots.length + 1, kit.mostPlayers) : bots.length;
    return html`<div class="start">
      <div class="pitch">
        ${kit.logo()}
        <p>${say(kit.pitch)}</p>
      </div>
      <div class="ways">
        ${button(WORDS.play, () => begin('start'), { primary: true, class: 'big' })}
        ${kit.lesson && button(WORDS.guide, () => begin('learn'))}
      </div>
      <fieldset class="seats">
        <legend class="unseen">${WORDS.whoPlays}</legend>
        ${Array.from({ length: seats }, (_, index) => seat(index))}
      </fieldset>
      <div class="row">${lengths?.map((label, full) => toggle(label, quick === !full, () => (quick = !full)))}</div>
      <div class="row">
        ${edition && toggle(WORDS.revised, revised, () => (revised = !revised))}
        ${Object.entries(kit.variants ?? {}).map(variant)}
      </div>
    </div>`;
  }

  return {
    get title() {
      return say(kit.title);
    },
    body,
    fixed: !match,
  };
}
