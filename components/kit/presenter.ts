/** Lays pointer, keys and labels over an author's drawing, and gives it players, buttons and a status line. */
import { html, nothing, svg } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import { dealsInSecret } from '../../machines/core/rulebook.js';
import { say, type Text } from '../../machines/lang/say.js';
import { POST_WORDS } from '../../machines/post/words.js';
import type { Drawn, Presenter, Scene } from '../board/scene.js';
import { WORDS as BOARD_WORDS } from '../board/words.js';
import { WORDS as SITTING_WORDS } from '../../machines/table/words.js';
import { WORDS as TABLE_WORDS } from '../table/words.js';
import { button } from '../theme/button.js';
import { glyph } from '../theme/icons.js';
import { Choosing } from './choosing.js';
import type { Place } from './design.js';
import type { Painter } from './painter.js';
import { WORDS } from './words.js';

const ascending = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((one, other) => one - other);

/** Who may move at this screen: in turn, or else out of it. */
const moverOf = <T extends GameTypes>(scene: Scene<T>): number | undefined =>
  scene.turn ?? scene.seats.find((seat) => scene.legal(seat).length);

export class OwnPresenter<T extends GameTypes> implements Presenter<T> {
  private tapped: readonly string[] = [];

  constructor(private readonly painter: Painter<T>) {}

  players({ view, names, levels, toAct }: Scene<T>): Drawn {
    const { painter } = this;
    const row = (name: string, seat: number): Drawn =>
      html`<li aria-current=${toAct.includes(seat)}>
        ${glyph(painter.portrait(seat, levels[seat]))}
        <span><b>${name}</b> <span class="muted">${painter.holdings(view, seat)}</span></span>
      </li>`;
    return html`<ul class="sitters">
      ${names.map(row)}
    </ul>`;
  }

  picture(scene: Scene<T>): Drawn {
    const { painter } = this;
    const { view, names, last, viewer, hint, width, height } = scene;
    const choosing = this.choosing(scene);
    const { next, tapped } = choosing;
    const moves = choosing.open.map(({ move }) => move);
    const drawing = painter.draw(view, { names, last, moves, tapped, seat: viewer, tall: height > 0.9 * width });
    const { places, art, description } = drawing;
    const columns = ascending(places.map(({ x }) => x));
    const [home] = next;
    const cell = ({ name, x, y, width: across, height: down = across, label }: Place): Drawn =>
      svg`<rect role="gridcell" class=${next.has(name) ? 'place open' : 'place'} data-place=${name} ?data-home=${name === home}
        aria-label=${next.has(name) ? WORDS.movable({ place: label }) : say(label)}
        aria-selected=${tapped.includes(name)} aria-colindex=${columns.indexOf(x) + 1}
        x=${x - across / 2} y=${y - down / 2} width=${across} height=${down} rx=${Math.min(across, down) / 7}
        @click=${() => this.tap(scene, name, label)}/>`;
    const row = (level: number): Drawn => {
      const own = places.filter(({ y }) => y === level).sort((one, other) => one.x - other.x);
      return svg`<g role="row">${own.map(cell)}</g>`;
    };
    const advice = hint ? painter.marksOf(hint, moverOf(scene) ?? 0, view) : [];
    return html`<svg
      viewBox="0 0 ${drawing.width} ${drawing.height}"
      role=${places.length ? 'grid' : 'img'}
      aria-label=${[painter.game.title, places.length ? say(description) : painter.describe(scene)].filter(Boolean).join('. ')}
    >
      <g aria-hidden="true">${art}</g>
      ${ascending(places.map(({ y }) => y)).map(row)}
      <g aria-hidden="true">${painter.marks([...scene.marks, ...advice], drawing)}</g>
    </svg>`;
  }

  controls(scene: Scene<T>): Drawn {
    const { painter } = this;
    const { view, hint } = scene;
    const seat = moverOf(scene)!;
    const { ready, tapped, open, next } = this.choosing(scene);
    const { format } = painter.game;
    const offer = (move: T['move'], index: number): Drawn =>
      button(painter.label(move, seat, view), () => this.play(scene, move), {
        primary: hint ? format(hint) === format(move) : open.length === 1,
        focus: !hint && !index && !next.size,
      });
    const letGo = (): void => {
      this.cancel();
      scene.refresh();
    };
    return html`<div class="row offers">
      ${ready.map(offer)}${tapped.length ? button(TABLE_WORDS.cancel, letGo) : nothing}
    </div>`;
  }

  prompt({ view, names, toAct, turn, seats }: Scene<T>): string {
    const seat = turn ?? toAct[0];
    if (typeof seat !== 'number') return seat && !dealsInSecret(this.painter.game) ? POST_WORDS.waitingForDice : '';
    const name = names[seat]!;
    const task = seat === turn && this.painter.design.prompt?.(view, seat, this.tapped);
    if (seats.length === 1 && seats[0] === seat) return task ? BOARD_WORDS.yourTurn({ task }) : SITTING_WORDS.yourTurn;
    return task ? BOARD_WORDS.turnOf({ name, task }) : SITTING_WORDS.turnOf({ name });
  }

  nearby(scene: Scene<T>): string {
    return this.painter.describe(scene);
  }

  choices(scene: Scene<T>): string {
    const labels = this.choosing(scene).open.map(({ move }) => this.painter.label(move, moverOf(scene)!, scene.view));
    return labels.length ? `${say({ by: 'or', items: labels })}.` : this.prompt(scene);
  }

  moved(): void {
    this.cancel();
  }

  cancel(): void {
    this.tapped = [];
  }

  private choosing(scene: Scene<T>): Choosing<T['move']> {
    const seat = moverOf(scene);
    const moves = seat === undefined ? [] : scene.legal(seat);
    const offers = moves.map((move) => ({ move, taps: this.painter.taps(move, seat!, scene.view) }));
    return new Choosing(offers, offers.length ? this.tapped : []);
  }

  private tap(scene: Scene<T>, name: string, label: Text): void {
    const before = this.choosing(scene);
    const { made, tapped } = before.after(name);
    this.tapped = tapped;
    if (made) this.play(scene, made);
    else if (before.isStray(name)) {
      const meant = this.painter.design.attempt?.([...before.tapped, name], moverOf(scene)!, scene.view);
      if (meant) this.play(scene, meant);
      else scene.say(WORDS.immovable({ place: label }));
    }
    scene.refresh();
  }

  private play(scene: Scene<T>, move: T['move']): void {
    this.cancel();
    scene.play(moverOf(scene)!, move);
  }
}
