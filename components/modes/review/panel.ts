/** The coach's review of a replay: each side's chances, the worst moments, and luck apart from skill. */
import { html, svg } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Moment, Review } from '../../../machines/review/review.js';
import type { Coaching } from '../../../machines/table/coaching.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { glyph } from '../../theme/icons.js';
import type { Tableside } from '../mode.js';
import { percent, signed, WORDS } from './words.js';

const MOST_MOMENTS = 4;
/** Points across the chart. */
const DETAIL = 300;

/** The worst of all, and then each seat's own worst, so that nobody's lesson is crowded out. */
export function worstMoments({ moments }: Review): Moment[] {
  const isOwnWorst = (moment: Moment): boolean => moments.find(({ seat }) => seat === moment.seat) === moment;
  const ranked = new Set([...moments.slice(0, 2), ...moments.filter(isOwnWorst), ...moments]);
  return [...ranked].slice(0, MOST_MOMENTS).sort((one, other) => other.loss - one.loss);
}

/** The moment whose position is on screen. */
export const momentAt = (review: Coaching | undefined, place: number): Moment | undefined =>
  typeof review === 'object' ? review.moments.find(({ index }) => index === place) : undefined;

/** A band for each seat, as tall as its chance. */
function chart<T extends GameTypes>(table: Tableside<T>, review: Review, { names, levels, log }: Scene<T>): Drawn {
  const { kit } = table;
  const { chances } = review;
  const last = chances.length - 1 || 1;
  const places = [...chances.keys()].filter((place) => place % Math.ceil(last / DETAIL) === 0 || place === last);
  const xOf = (place: number): string => ((100 * place) / last).toFixed(2);
  const above = (place: number, seat: number): number =>
    chances[place]!.slice(0, seat).reduce((sum, own) => sum + 100 * own, 0);
  const band = (seat: number): Drawn =>
    svg`<path fill=${kit.colourOf(seat)} d="M${places.map((place) => `${xOf(place)} ${above(place, seat).toFixed(1)}`).join('L')}V100H0z"/>`;
  const seek = ({ offsetX, currentTarget }: MouseEvent): void =>
    table.send({ type: 'seek', place: Math.round((last * offsetX) / (currentTarget as Element).clientWidth) });
  const now = names.map((name, seat) => WORDS.chance({ name, share: chances[log.length]?.[seat] ?? 0 })).join(', ');
  return html`<div class="chances">
    <div>${names.map((_, seat) => glyph(kit.portrait(seat, levels[seat])))}</div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${WORDS.chart({ now })} @click=${seek}>
      ${names.map((_, seat) => band(seat))}
      ${worstMoments(review).map(({ index, seat }) => svg`<path class="dot" d="M${xOf(index)} ${above(index, seat) + 50 * chances[index]![seat]!}h0"/>`)}
      <path class="now" d="M${xOf(log.length)} 0v100" />
    </svg>
  </div>`;
}

function figures<T extends GameTypes>({ chances, luck, skill }: Review, { names, log }: Scene<T>): Drawn {
  const row = (name: string, seat: number): Drawn =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${percent(chances[log.length]?.[seat] ?? 0)}</td>
      <td>${signed(luck[seat]!)}</td>
      <td>${signed(skill[seat]!)}</td>
    </tr>`;
  return html`<table>
    <tr>
      <td></td>
      ${Object.values(WORDS.columns).map((column) => html`<th scope="col">${column}</th>`)}
    </tr>
    ${names.map(row)}
  </table>`;
}

export function reviewPanel<T extends GameTypes>(table: Tableside<T>, review: Coaching, scene: Scene<T>): Drawn {
  const close = (): void => table.send({ type: 'coached', review: undefined });
  if (typeof review === 'number') {
    return html`<div class="review">
      <progress max="100" value=${review} aria-label=${WORDS.reviewing}></progress>
      ${button(WORDS.cancel, close, { primary: true })}
    </div>`;
  }
  const { names, levels, log } = scene;
  const current = momentAt(review, log.length);
  const opener = (moment: Moment): Drawn => {
    const { index, seat, loss } = moment;
    const content = [glyph(table.kit.portrait(seat, levels[seat])), signed(-loss)];
    const look = { label: WORDS.moment({ name: names[seat]!, move: index + 1, loss }), pressed: moment === current };
    return button(content, () => table.send({ type: 'seek', place: index }), look);
  };
  return html`<div class="review">
    ${chart(table, review, scene)}
    <div class="moments" role="group" aria-label=${WORDS.moments}>${worstMoments(review).map(opener)}</div>
    <p role="status">${current?.reason ?? (review.moments.length ? WORDS.pick : WORDS.flawless)}</p>
    ${figures(review, scene)}
  </div>`;
}
