/** The winner, a chart of the lead, and the moves that changed it most. */
import { html, svg } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import { say } from '../../machines/lang/say.js';
import { storyOf, type Story, type Swing } from '../../machines/table/story.js';
import type { Drawn, Scene } from '../board/scene.js';
import { addressed } from '../board/you.js';
import type { Kit } from '../table/kit.js';
import { WORDS } from '../table/words.js';
import { button } from '../theme/button.js';
import { glyph } from '../theme/icons.js';

/** The hero's lead lies above the line, and the others' below. It is stretched to its box, so its dots are strokes. */
function chart({ leads, swings }: Story, description: string): Drawn {
  const [most, least] = [Math.max(1, ...leads), Math.min(-1, ...leads)];
  // Moves that change nothing take no room.
  const places = [...leads.keys()].filter((place) => leads[place] !== leads[place - 1] || place === leads.length - 1);
  const point = (place: number, lead = leads[place]!): string =>
    `${(100 * places.indexOf(place)) / (places.length - 1 || 1)} ${(100 * (most - lead)) / (most - least)}`;
  const course = places.map((place) => point(place)).join('L');
  const level = (100 * most) / (most - least);
  const half = (side: string, top: number, height: number): Drawn =>
    svg`<svg y=${top} height=${height} viewBox="0 ${top} 100 ${height}" preserveAspectRatio="none"><path class=${side} d="M${course}V${level}z"/></svg>`;
  return html`<svg class="lead" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${description}>
    ${half('behind', level, 100 - level)}${half('ahead', 0, level)}
    ${swings.map(({ place }) => svg`<path class="dot" d="M${point(place)}h0"/>`)}
  </svg>`;
}

/** A die's own sentence says less than the ones that follow from it. */
const gist = (text: string): string => text.replace(/^[^.]*(?:rolls? a|die shows) \d[^.]*\. /, '');

export function story<T extends GameTypes>(kit: Kit<T>, scene: Scene<T>, watch?: (place: number) => void): Drawn {
  const { log, view, names, levels, result } = scene;
  if (!kit.scorer) return '';
  const [winner] = result!.winners;
  const hero = winner ?? 0;
  const told = storyOf(log, kit.scorer(view), hero);
  if (!told.swings.length && winner === undefined) return html`<p class="muted">${WORDS.noLead}</p>`;
  const title = addressed(WORDS.lead({ name: names[hero]! }), names);
  const swing = ({ place, change }: Swing): Drawn => {
    const content = html`<b class=${change > 0 ? 'ahead' : 'behind'}>${change > 0 ? '+' : '−'}${Math.abs(change)}</b>
      <span>${gist(log[place - 1]!.text)}</span>`;
    return watch ? button(content, () => watch(place), { class: 'swing' }) : html`<p class="swing">${content}</p>`;
  };
  return html`<div class="story">
      ${winner === undefined ? '' : glyph(kit.portrait(winner, levels[winner]))}
      <div>
        <p><b>${title}</b> <span class="muted">${say(kit.scoring!)}</span></p>
        ${chart(told, WORDS.leadRange({ title, least: Math.min(...told.leads), most: Math.max(...told.leads) }))}
      </div>
    </div>
    <div class="swings" role="group" aria-label=${WORDS.swings}>${told.swings.map(swing)}</div>`;
}
