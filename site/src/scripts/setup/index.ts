/** The builder's board for setting a position up. A change that no game could have come to is refused by name. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt, GameError } from '../../../../machines/core/errors.js';
import type { Match } from '../../../../machines/core/match.js';
import { readOptions } from '../../../../machines/core/options-text.js';
import { createMatch } from '../../../../machines/record/index.js';
import { gameOf } from '../../lib/games.js';
import type { GameId } from '../../lib/shelf.js';
import { barrel } from './barrel.js';
import { battle } from './battle.js';
import type { Draft, Editor, Field, Group } from './editor.js';
import { jungle } from './jungle.js';

const EDITORS: Readonly<Record<GameId, Editor>> = { jungle, barrel, battle };

/** The rest of the builder, as far as it bears on a position. */
export interface Rules {
  readonly game: GameId;
  /** Settings in the short form. The position's own go on top. */
  readonly options: readonly string[];
  readonly preset: string | undefined;
  readonly names: string | undefined;
}

const settingsOf = (draft: Draft): string[] =>
  Object.entries(draft).map(([name, value]) => (value === 'true' ? name : `${name}=${value}`));

export class SetupBoard {
  private rules: Rules | undefined;
  private board: (HTMLElement & { view?: object; names?: string }) | undefined;
  private brush = '';
  private refusal = '';

  /** `kept` is a field of the form, so a position outlasts a reload as the other choices do. */
  constructor(
    private readonly root: HTMLElement,
    private readonly kept: HTMLInputElement,
  ) {}

  /** The rules' settings with the position's. */
  options(rules: Rules, draft = this.draftOf(rules.game)): string[] {
    return [...rules.options.filter((setting) => !(setting.split('=')[0]! in draft)), ...settingsOf(draft)];
  }

  show(rules: Rules): void {
    if (rules.game !== this.rules?.game) {
      this.board = document.createElement(EDITORS[rules.game].board);
      this.brush = this.refusal = '';
    }
    this.rules = rules;
    const match = this.matchOf(this.draftOf(rules.game));
    if (!(match instanceof GameError)) Object.assign(this.board!, { view: match.view(), names: rules.names });
    const { groups } = this;
    const [first] = groups.flatMap(({ title, brushes = [] }) => brushes.map(({ label }) => `${title}: ${label}`));
    this.brush ||= first!;
    const tap = { capture: true, handleEvent: (event: Event) => this.tap(event) };
    const reset = (): void => this.change(() => EDITORS[rules.game].first, true);
    render(
      html`<div class="easel" @click=${tap}>
          ${this.board!.view ? this.board : nothing}
          <p class="problem" role="alert">${this.refusal || (match instanceof GameError ? match.message : '')}</p>
        </div>
        <div class="palette">
          <p>
            Pick a piece, and tap the board. <button type="button" class="button" @click=${reset}>Start over</button>
          </p>
          ${groups.map((group) => this.group(group))}
        </div>`,
      this.root,
    );
  }

  private get drafts(): Partial<Record<GameId, Draft>> {
    return JSON.parse(this.kept.value || '{}') as Partial<Record<GameId, Draft>>;
  }

  private get groups(): Group[] {
    const { game } = this.rules!;
    return EDITORS[game].groups(this.draftOf(game));
  }

  private draftOf(game: GameId): Draft {
    return this.drafts[game] ?? EDITORS[game].first;
  }

  private matchOf(draft: Draft): Match | GameError {
    const rules = this.rules!;
    const game = gameOf(rules.game);
    return attempt(() => {
      const options = readOptions(game.optionRules.declared, this.options(rules, draft).join(', '));
      return createMatch(game, { options, preset: rules.preset, dice: 'manual' });
    });
  }

  /** Where the rules have changed under a position, any edit is let through, since it may be one of several that mend it. */
  private change(edit: () => Draft, always = this.matchOf(this.draftOf(this.rules!.game)) instanceof GameError): void {
    const draft = attempt(edit);
    const outcome = draft instanceof GameError || always ? draft : this.matchOf(draft);
    this.refusal = outcome instanceof GameError ? outcome.message.replace(/^Option "\w+"[:,] /, '') : '';
    if (!this.refusal) this.kept.value = JSON.stringify({ ...this.drafts, [this.rules!.game]: draft });
    this.kept.dispatchEvent(new Event('input', { bubbles: true }));
  }

  private tap(event: Event): void {
    const place = (event.composedPath()[0] as Element).closest<HTMLElement>('[data-place]')?.dataset.place;
    if (!place) return;
    event.stopPropagation();
    const [brush] = this.groups.flatMap(({ title, brushes = [] }) =>
      brushes.filter(({ label }) => `${title}: ${label}` === this.brush),
    );
    if (brush) this.change(() => brush.paint(place));
  }

  private field({ label, value, choices, set }: Field): TemplateResult {
    const take = ({ target }: Event): void =>
      this.change(() => {
        const given = (target as HTMLInputElement).value.trim();
        if (!choices && !/^\d*$/.test(given)) throw new GameError(`${label} must be a whole number, not "${given}".`);
        return set(given);
      });
    const options = choices?.map((own) => html`<option .selected=${live(own === `${value}`)}>${own}</option>`);
    const control = options
      ? html`<select @change=${take}>
          ${options}
        </select>`
      : html`<input
          type="text"
          inputmode="numeric"
          maxlength="4"
          placeholder="usual"
          .value=${live(`${value}`)}
          @change=${take}
        />`;
    return html`<label class="field">${label} ${control}</label>`;
  }

  private group({ title, brushes = [], fields = [], deeds = [] }: Group): TemplateResult {
    const brush = ({ label }: { label: string }): TemplateResult => {
      const name = `${title}: ${label}`;
      const pick = (): string => (this.brush = name);
      return html`<label class="choice"
        ><input type="radio" name="brush" .checked=${live(name === this.brush)} @change=${pick} />${label}</label
      >`;
    };
    return html`<fieldset>
      <legend>${title}</legend>
      ${brushes.map(brush)}
      ${deeds.map(({ label, run }) => html`<button type="button" class="button" @click=${() => this.change(run)}>${label}</button>`)}
      <div class="fields">${fields.map((field) => this.field(field))}</div>
    </fieldset>`;
  }
}
