import { html, type CSSResult, type PropertyDeclarations } from 'lit';
import type { Frame } from '../../machines/core/chair.js';
import { attempt, GameError } from '../../machines/core/errors.js';
import type { GameTypes, View } from '../../machines/core/rulebook.js';
import { say } from '../../machines/lang/say.js';
import type { Display } from './context.js';
import { LoneBoard } from './lone-board.js';
import { readMarks } from './marks.js';
import { Part } from './part.js';
import type { Drawn, Face, Presenter, Scene } from './scene.js';
import { COMPLAINTS } from './words.js';
// The declarations keep this line, and with it the types of the events.
export type {} from './events.js';

/**
 * What the three boards share. Inside a table a board shows the table's game. Alone it shows the `view` that it is
 * given, and with `moves` it has a line and buttons of its own for those that are not made on the board.
 *
 * @fires {CustomEvent<{ move: Move | string, seat: number }>} move-request - A move was chosen. Several, such as a walk, come as text; `play` takes either. The board itself changes nothing.
 *
 * @csspart frame - The box around the board.
 * @csspart board - The space for the picture.
 * @csspart status - Alone, the line that says what to do.
 * @csspart controls - Alone, the moves that are not made on the board.
 * @csspart button - Each button.
 */
export abstract class BoardElement<T extends GameTypes> extends Part {
  static override properties: PropertyDeclarations = {
    view: { attribute: false, noAccessor: true },
    moves: { attribute: false, noAccessor: true },
    seat: { type: Number, noAccessor: true },
    names: { noAccessor: true },
    marks: {},
    pace: { type: Number },
    theme: {},
  };

  /** Arrows and rings, as `c4>e4, f5`. In Barrel the places are barrels' numbers and players: `P1>2`. */
  declare marks?: string | readonly string[];
  /** Alone: milliseconds between the frames that `show` is given. 450 by default, and `0` for no waiting. */
  declare pace?: number;
  /** Alone: `auto` (the default), `light` or `dark`. */
  declare theme?: 'auto' | 'light' | 'dark';

  readonly #face: Face<T>;
  readonly #lone: LoneBoard<T>;

  /** @internal */
  constructor(face: Face<T>) {
    super();
    this.#face = face;
    this.#lone = new LoneBoard(this, face, (presenter, scene) => this.#picture(presenter, scene));
  }

  /** The position to draw, as a match or a chair gives it. Inside a table, the table's. */
  get view(): View<T> | undefined {
    return (this.#moment?.view as View<T> | undefined) ?? this.#lone.view;
  }

  set view(view: View<T> | undefined) {
    this.#lone.setView(view ?? undefined);
  }

  /** The moves to offer, by pointer and keyboard. */
  get moves(): readonly T['move'][] | undefined {
    return this.#moment?.moves ?? this.#lone.moves;
  }

  set moves(moves: readonly T['move'][] | undefined) {
    this.#lone.moves = moves;
    this.requestUpdate();
  }

  /** Whose moves they are. By default, the first seat that the game waits for. */
  get seat(): number | undefined {
    return this.#moment ? this.#moment.seat : this.#lone.seat;
  }

  set seat(seat: number | undefined) {
    this.#lone.seat = seat ?? undefined;
    this.requestUpdate();
  }

  /** By seat: `Ana, Bo`. */
  get names(): string | readonly string[] | undefined {
    return this.#moment?.names ?? this.#lone.names;
  }

  set names(names: string | readonly string[] | undefined) {
    this.#lone.names = names;
    this.requestUpdate();
  }

  /** Animates frames from a chair, and ends on the last one's view. The promise is kept once that is drawn. */
  async show(frames: readonly Frame<T>[]): Promise<void> {
    await this.#lone.show(frames);
    if (this.isConnected) await this.updateComplete;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.shadowRoot) this.#lone.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lone.disconnect();
  }

  /** @internal */
  protected override willUpdate(): void {
    if (this.#alone) this.#lone.surface.beforeDrawing();
  }

  /** @internal */
  protected override updated(): void {
    if (this.#alone) this.#lone.surface.afterDrawing();
  }

  /** @internal The first drawing only measures, so the board's own is the one to wait for. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override get seated(): boolean {
    return !this.#alone;
  }

  /** @internal */
  protected override extraStyles(): readonly CSSResult[] {
    return [this.#face.styles];
  }

  /** @internal */
  protected override drawAlone(): Drawn {
    return this.#lone.draw();
  }

  /** @internal */
  protected override draw({ moment, presenter }: Display, scene: Scene<GameTypes>): Drawn {
    if (moment.game === this.#face.id) return this.#picture(presenter as Presenter<T>, scene as Scene<T>);
    return html`<p class="lack" role="alert">${COMPLAINTS.otherTable(this.localName, say(this.#face.title))}</p>`;
  }

  /** A board that has been given a view keeps to it, even inside a table. */
  get #alone(): boolean {
    return !this.table || this.#lone.view !== undefined;
  }

  get #moment(): Display['moment'] | undefined {
    return this.#alone ? undefined : this.table!.moment;
  }

  #picture(presenter: Presenter<T>, scene: Scene<T>): Drawn {
    const marks = attempt(() => readMarks(this.marks, (name) => this.#face.hasPlace(scene.view, name)));
    const refused = marks instanceof GameError;
    return html`<div
        class="board"
        part="board"
        @click=${scene.easel}
        @pointerdown=${scene.easel}
        @pointerup=${scene.easel}
      >
        ${scene.width ? presenter.picture({ ...scene, marks: scene.marks.concat(refused ? [] : marks) }) : ''}
      </div>
      ${refused ? html`<p class="lack" role="alert">${marks.message}</p>` : ''}`;
  }
}
