import { html, nothing } from 'lit';
import { isOurs } from '../shared/games.js';
import type { RoomSettings } from '../shared/protocol.js';
import { span, WORDS } from '../shared/words.js';
import { art, button, choice, nameField, valueOf, type Drawn } from './controls.js';
import { BOXES, GAME_IDS, isGameId, titleOf } from './games.js';
import { keep, recall } from './memory.js';

/** What the page's author has settled, each as an attribute's text. */
export type Settled = Partial<Record<'game' | 'players' | 'names' | 'options' | 'preset' | 'clock', string>>;

const EXAMPLES = { jungle: 'cards=20, stamina=9', barrel: 'capacity=8, lastWeek=6', battle: 'holdTurns=3, rounds=20' };

const CLOCKS = [30, 60, 120, 300, 3_600, 86_400, 259_200];

const logoOf = (game: string): Drawn => art(isOurs(game) ? game : 'own');
const pitchOf = (game: string): string => (isOurs(game) ? WORDS.pitches[game] : '');

export interface SetupHost {
  readonly settled: Settled;
  /** Nothing while a room is being made. */
  readonly create: (() => void) | undefined;
  readonly back: (() => void) | undefined;
  readonly problem: string | undefined;
  refresh(): void;
}

/** The screen that makes a room. It asks only for what the author has left open. */
export class Setup {
  name = recall('name') ?? '';

  private chosen = GAME_IDS[0]!;
  private players: number | undefined;
  private quick = true;
  private clock: number | undefined;
  private options = '';
  private readonly switches = new Set<string>();

  settings(settled: Settled): RoomSettings {
    const game = this.game(settled);
    const box = BOXES[game]!;
    const switches = box.switches.filter((name) => this.switches.has(name));
    const clock = settled.clock ? Number(settled.clock) || 0 : this.clock;
    return {
      game: settled.game ?? game,
      players: settled.players ?? (this.resizable(settled) ? this.seats(game) : undefined),
      names: settled.names,
      options: settled.options ?? [...switches, this.options].join(', '),
      preset: settled.preset ?? (this.hasLengths(settled) && this.quick ? 'quick' : undefined),
      clock,
    };
  }

  render({ settled, create, back, problem, refresh }: SetupHost): Drawn {
    const game = this.game(settled);
    const change =
      <Value>(set: (value: Value) => unknown) =>
      (value: Value): void => {
        set(value);
        refresh();
      };
    const { least, most } = BOXES[game]!;
    const counts = Array.from({ length: most - least + 1 }, (_, index) => [index + least, `${index + least}`] as const);
    const lengths = [[true, WORDS.quick] as const, [false, WORDS.whole] as const];
    const clocks = [[undefined, WORDS.noClock] as const, ...CLOCKS.map((own) => [own, span(own)] as const)];
    const type = (name: string): void => void keep('name', (this.name = name));
    return html`<div class="setup">
      <header>
        ${settled.game ? logoOf(game) : nothing}
        <h2>${settled.game ? titleOf(game) : WORDS.heading}</h2>
        <p class="muted">${settled.game ? pitchOf(game) : nothing} ${WORDS.promise}</p>
      </header>
      ${settled.game ? nothing : this.shelf(refresh)}
      <div class="fields">
        ${nameField(this.name, { type, enter: create })}
        ${
          this.resizable(settled)
            ? choice(
                WORDS.players,
                counts,
                this.seats(game),
                change((players) => (this.players = players)),
              )
            : nothing
        }
        ${
          this.hasLengths(settled)
            ? choice<boolean>(
                WORDS.length,
                lengths,
                this.quick,
                change((quick) => (this.quick = quick)),
              )
            : nothing
        }
        ${
          settled.clock
            ? nothing
            : choice(
                WORDS.clock,
                clocks,
                this.clock,
                change((clock) => (this.clock = clock)),
              )
        }
      </div>
      ${settled.options ? nothing : this.more(game)}
      <p class="problem" role="alert">${problem}</p>
      ${button(WORDS.create, create, { class: 'primary big', first: true })}
      ${back ? button(WORDS.backToRoom, back) : nothing}
    </div>`;
  }

  private shelf(refresh: () => void): Drawn {
    const box = (game: string): Drawn =>
      button(
        html`${logoOf(game)}<span><b>${titleOf(game)}</b> <span class="muted">${pitchOf(game)}</span></span>`,
        () => {
          this.chosen = game;
          refresh();
        },
        { pressed: game === this.chosen },
      );
    return html`<div class="shelf" role="group" aria-label=${WORDS.game}>${GAME_IDS.map(box)}</div>`;
  }

  private more(game: string): Drawn {
    const toggle = (name: keyof typeof WORDS.switches): Drawn =>
      html`<label class="check">
        <input
          type="checkbox"
          name=${name}
          .checked=${this.switches.has(name)}
          @change=${() => this.switches.delete(name) || this.switches.add(name)}
        />
        ${WORDS.switches[name]}
      </label>`;
    const offered: readonly string[] = BOXES[game]!.switches;
    const names = Object.keys(WORDS.switches) as (keyof typeof WORDS.switches)[];
    return html`<details>
      <summary>${WORDS.moreOptions}</summary>
      <div class="row">${names.map((name) => (offered.includes(name) ? toggle(name) : nothing))}</div>
      <label>
        <span>${WORDS.options}</span>
        <input
          type="text"
          autocapitalize="off"
          spellcheck="false"
          placeholder=${isOurs(game) ? EXAMPLES[game] : ''}
          .value=${this.options}
          @input=${(event: Event) => (this.options = valueOf(event))}
        />
      </label>
    </details>`;
  }

  private game({ game }: Settled): string {
    return isGameId(game) ? game : this.chosen;
  }

  private seats(game: string): number {
    const { least, usual, most } = BOXES[game]!;
    return Math.max(least, Math.min(this.players ?? usual, most));
  }

  private resizable(settled: Settled): boolean {
    const { least, most } = BOXES[this.game(settled)]!;
    return most > least && !settled.players && !/\bplayers\b/i.test(settled.options ?? '');
  }

  private hasLengths(settled: Settled): boolean {
    return BOXES[this.game(settled)]!.quick && !settled.preset && !settled.options;
  }
}
