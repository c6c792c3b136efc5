import { html, type TemplateResult } from 'lit';
import { OUTCOMES, type Options } from '../../../machines/battle/options.js';
import { SIDES, typesIn } from '../../../machines/battle/squads.js';
import { squadName } from '../../../machines/battle/words.js';
import type { Drawn } from '../../board/scene.js';
import { token } from './art.js';
import { groundKey } from './cards.js';
import { squadArt } from './gorillas.js';
import { WORDS } from './words.js';

const table = (heads: readonly string[], rows: readonly Drawn[][]): Drawn =>
  html`<table class="figures">
    <tr>
      ${heads.map((head) => html`<th scope="col">${head}</th>`)}
    </tr>
    ${rows.map(
      ([head, ...cells]) =>
        html`<tr>
          <th scope="row">${head}</th>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;

/** The rules in short, with these options' numbers. */
export function rules(options: Options): TemplateResult {
  const squads = typesIn(options.squads).map((type) => {
    const { attack, defence, move, men } = options.squads[type]!;
    const names = new Set(SIDES.map((side) => squadName({ side, type }, options)));
    return [[token(squadArt(options, { side: 0, type })), [...names].join('/')], attack, defence, move, men];
  });
  const columns = Object.values(options.table);
  const faces = columns[0]!.map((_, face) => [face + 1, ...columns.map((column) => column[face])]);
  return html`${WORDS.rules(options).map(([heading, text]) => html`<p><b>${heading}.</b> ${text}</p>`)}
    ${typesIn(options.squads)
      .map((type) => WORDS.traits(options, type))
      .filter(Boolean)
      .map((text) => html`<p>${text}</p>`)}
    ${groundKey(options, 0)} ${table(WORDS.squadColumns, squads)}
    ${table([WORDS.die, ...columns.map((_, index) => `1:${index + 1}`)], faces)}
    <p>${OUTCOMES.map((outcome) => html`<b>${outcome}</b> ${WORDS.outcome(outcome, options)}. `)}</p>`;
}
