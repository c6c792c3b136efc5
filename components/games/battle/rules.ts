import { html, type TemplateResult } from 'lit';
import { OUTCOMES, type Options } from '../../../machines/battle/options.js';
import { SIDES, typesIn } from '../../../machines/battle/squads.js';
import { squadName } from '../../../machines/battle/names.js';
import { sentences, wordsOf } from '../../../machines/lang/catalogue.js';
import { capital } from '../../../machines/lang/common.js';
import { battleRules } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';
import { emphasised } from '../../board/emphasis.js';
import type { Drawn } from '../../board/scene.js';
import { token } from './art.js';
import { groundKey } from './cards.js';
import { squadArt } from './gorillas.js';
import { aboutOutcome } from './words.js';

const RULES = /* @__PURE__ */ wordsOf(battleRules);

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

/** What the four numbers do not say of a type. */
export function traits(options: Options, type: string): string {
  const { range, immune, becomes } = options.squads[type]!;
  const name = (own: string): string => squadName({ side: 0, type: own }, options);
  const all = sentences([
    range > 1 && RULES.range({ range }),
    immune.length &&
      RULES.immune({ results: immune, count: immune.length, instead: immune.includes('DR') ? 'NE' : 'DR' }),
    becomes && (options.soleAwakened ? RULES.becomesAlone : RULES.becomes)({ squad: name(becomes) }),
  ]);
  return all.items.length ? `${capital(name(type))}: ${say(all)}` : '';
}

const paragraphs = ({ holdTurns: turns, hold, rounds, highGround }: Options): string[] => [
  say(sentences([(hold === 'total' ? RULES.winInAll : RULES.win)({ turns }), rounds && RULES.time({ rounds })])),
  RULES.round,
  RULES.move,
  RULES.attack({ highGround }),
  RULES.retreat,
  RULES.replenish,
];

export function headline(name: string | undefined, reason: string): string {
  if (name === undefined) return reason === 'time' ? RULES.drawnOnTime : RULES.bothFallen;
  if (reason === 'time') return RULES.wonOnTime({ name });
  return (reason === 'banana' ? RULES.held : RULES.lastStanding)({ name });
}

/** The rules in short, with these options' numbers. */
export function rules(options: Options): TemplateResult {
  const squads = typesIn(options.squads).map((type) => {
    const { attack, defence, move, men } = options.squads[type]!;
    const names = new Set(SIDES.map((side) => squadName({ side, type }, options)));
    return [[token(squadArt(options, { side: 0, type })), [...names].join('/')], attack, defence, move, men];
  });
  const columns = Object.values(options.table);
  const faces = columns[0]!.map((_, face) => [face + 1, ...columns.map((column) => column[face])]);
  return html`${paragraphs(options).map((text) => html`<p>${emphasised(text)}</p>`)}
    ${typesIn(options.squads)
      .map((type) => traits(options, type))
      .filter(Boolean)
      .map((text) => html`<p>${text}</p>`)}
    ${groundKey(options, 0)} ${table(Object.values(RULES.columns), squads)}
    ${table([RULES.die, ...columns.map((_, index) => `1:${index + 1}`)], faces)}
    <p>${OUTCOMES.map((outcome) => html`<b>${outcome}</b> ${aboutOutcome(outcome, options)}. `)}</p>`;
}
