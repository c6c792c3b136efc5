import { html, nothing } from 'lit';
import { BOXES, GAME_IDS, isGameId, type GameId } from '../shared/games.js';
import type { RoomSettings } from '../shared/protocol.js';
import { span, WORDS } from '../shared/words.js';
import { art, button, choice, nameField, valueOf, type Drawn } from './controls.js';
import { keep, recall } from './memory.js';

/** What the page's author has settled, each as an attribute's text. */
export type Settled = Partial<Record<'game' | 'players' | 'names' | 'options' | 'preset' | 'clock', string>>;

const EXAMPLES = { jungle: 'cards=20, stamina=9', barrel: 'capacity=8, lastWeek=6', battle: 'holdTurns=3, rounds=20' };

const CLOCKS = [30, 60, 120, 300, 3_600, 86_400, 259_200];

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

  private chosen: GameId = 'jungle';
  private players: number | undefined;
  private quick = true;
  private clock: number | undefined;
  private options = '';
  private readonly switches = new Set<string>();

  settings(settled: Settled): RoomSettings {
    const game = this.game(settled);
    const box = BOXES[game];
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
    const counts = Array.from({ length: BOXES[game].most - 1 }, (_, index) => [index + 2, `${index + 2}`] as const);
    const lengths = [[true, WORDS.quick] as const, [false, WORDS.whole] as const];
    const clocks = [[undefined, WORDS.noClock] as const, ...CLOCKS.map((own) => [own, span(own)] as const)];
    const type = (name: string): void => void keep('name', (this.name = name));
    return html`<div class="setup">
      <header>
        ${settled.game ? art(game) : nothing}
        <h2>${settled.game ? WORDS.titles[game] : WORDS.heading}</h2>
        <p class="muted">${settled.game ? WORDS.pitches[game] : nothing} ${WORDS.promise}</p>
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
    const box = (game: GameId): Drawn =>
      button(
        html`${art(game)}<span><b>${WORDS.titles[game]}</b> <span class="muted">${WORDS.pitches[game]}</span></span>`,
        () => {
          this.chosen = game;
          refresh();
        },
        { pressed: game === this.chosen },
      );
    return html`<div class="shelf" role="group" aria-label=${WORDS.game}>${GAME_IDS.map(box)}</div>`;
  }

  private more(game: GameId): Drawn {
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
    const offered: readonly string[] = BOXES[game].switches;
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
          placeholder=${EXAMPLES[game]}
          .value=${this.options}
          @input=${(event: Event) => (this.options = valueOf(event))}
        />
      </label>
    </details>`;
  }

  private game({ game }: Settled): GameId {
    return isGameId(game) ? game : this.chosen;
  }

  private seats(game: GameId): number {
    return Math.min(this.players ?? BOXES[game].usual, BOXES[game].most);
  }

  private resizable(settled: Settled): boolean {
    return BOXES[this.game(settled)].most > 2 && !settled.players && !/\bplayers\b/i.test(settled.options ?? '');
  }

  private hasLengths(settled: Settled): boolean {
    return BOXES[this.game(settled)].quick && !settled.preset && !settled.options;
  }
}
