/** What only a table says: the rules in short, what hangs on a roll, and how the game ended. */
import { html, type TemplateResult } from 'lit';
import type { Options } from '../../../machines/barrel/options.js';
import { rentOf } from '../../../machines/barrel/position.js';
import type { Result } from '../../../machines/core/game.js';
import { commas, sentences, wordsOf } from '../../../machines/lang/catalogue.js';
import { barrelRules } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';
import { emphasised } from '../../board/emphasis.js';
import type { BarrelScene } from './outlook.js';
import { namesOf } from './words.js';

const RULES = /* @__PURE__ */ wordsOf(barrelRules);

export function stakes({ view, names }: BarrelScene): string {
  const faces = commas(view.toPost.map((seat, index) => RULES.face({ number: index + 1, name: names[seat]! })));
  return view.phase === 'rolling' ? RULES.clockRoll : RULES.posterRoll({ faces });
}

export const headline = (scene: BarrelScene, { winners, reason }: Result): string =>
  (reason === 'time' ? RULES.wonOnTime : RULES.won)({ names: namesOf(scene, winners), count: winners.length });

export const verdict = ({ view }: BarrelScene, { reason }: Result): string =>
  (reason === 'time' ? RULES.timeRanOut : RULES.cleared)({ week: view.week });

export function rules(options: Options): TemplateResult {
  const { monkeysPerWeek: monkeys, ergsPerWeek: ergs, barrelCost, smashCost, capacity, lastWeek } = options;
  const week = sentences([
    (options.ergsExpire ? RULES.renewal : RULES.income)({ monkeys, ergs }),
    options.posting === 'free' ? RULES.anyOrder : RULES.drawnOrder,
    RULES.post,
  ]);
  const deeds = [RULES.buy({ barrelCost, smashCost }), RULES.add, RULES.invade({ capacity }), RULES.fire];
  const changes = sentences([
    rentOf(options) && RULES.rent({ rent: rentOf(options) }),
    options.gunpowderExpires && RULES.spoils,
    lastWeek && RULES.clock({ lastWeek }),
  ]);
  return html`<p>${emphasised(RULES.win)}</p>
    <p>${emphasised(say(week))}</p>
    <ul>
      ${deeds.map((deed) => html`<li>${emphasised(deed)}</li>`)}
    </ul>
    <p>${say(changes)}</p>`;
}
