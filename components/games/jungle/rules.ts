/** What only a table says: the rules in short, and what hangs on a roll. */
import { html, type TemplateResult } from 'lit';
import { FOODS } from '../../../machines/jungle/hand.js';
import { larderOf } from '../../../machines/jungle/larder.js';
import type { Options } from '../../../machines/jungle/options.js';
import { sentences, wordsOf } from '../../../machines/lang/catalogue.js';
import { jungleRules } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';
import { emphasised } from '../../board/emphasis.js';
import { glyph } from '../../theme/icons.js';
import { artOf } from './art.js';
import { explain } from './lore.js';
import type { JungleScene } from './outlook.js';
import { WORDS } from './words.js';

const RULES = /* @__PURE__ */ wordsOf(jungleRules);

const PIECES = 'banana whole-nut log rock twig boa jaguar howler squirrel capuchin beetle'.split(' ');

export function rules(options: Options): TemplateResult {
  const { cards, stamina, groundCost, treeCost, layingCost, fightRounds, ruins, spiderMonkey } = options;
  const own = larderOf(options).meals.slice(FOODS.length);
  const pieces = [
    ...own.map(({ whole }) => whole),
    ...PIECES,
    ...(spiderMonkey ? ['spider'] : []),
    ...(ruins ? ['chest', 'dungarees'] : []),
  ];
  const paragraphs = [
    say(
      sentences([RULES.forage({ cards, stamina, groundCost, treeCost }), layingCost && RULES.laying({ layingCost })]),
    ),
    RULES.groom,
    `${RULES.fight({ rounds: fightRounds })} ${WORDS.fightRule} ${RULES.win}`,
  ];
  return html`${paragraphs.map((text) => html`<p>${emphasised(text)}</p>`)}
  ${pieces.map((piece) => html`<p class="tips">${glyph(artOf(options, piece))}${explain(piece, options)}</p>`)}`;
}

export function stakes({ view, names }: JungleScene): string {
  const { phase, options, beetle, monkeys, fight } = view;
  if (beetle) return RULES.pushRoll({ odds: options.beetleOdds, haul: beetle.haul + options.beetleGain });
  if (phase === 'card.chest') return RULES.chestRoll({ odds: options.trapOdds });
  if (!fight) return phase === 'card.drawing' ? RULES.cardRoll : RULES.orderRoll;
  const seat = fight.fighters.find((own) => monkeys[own]!.die === null)!;
  return RULES.bidRoll({ name: names[seat]!, bid: monkeys[seat]!.bid ?? '' });
}
