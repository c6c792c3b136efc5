/** The sentences of the log, and a hint's reasons. */
import { commas, phrasesOf, wordsOf } from '../lang/catalogue.js';
import { paragraph } from '../lang/common.js';
import { jungleHint, jungleLog } from '../lang/english.generated.js';
import { isHidden, type Happening } from '../core/game.js';
import type { Phrase, Text, Value } from '../lang/say.js';
import type { Effect } from './effects.js';
import { ALLY_AT, type Thing } from './hand.js';
import { larderOf } from './larder.js';
import type { Options } from './options.js';
import { oneOf, thingName, thingText } from './things.js';
import type { Jungle } from './types.js';

const LOG = /* @__PURE__ */ phrasesOf(jungleLog);

function sentence(effect: Effect, names: readonly string[], options: Options): Phrase {
  const name = 'seat' in effect ? names[effect.seat]! : '';
  const rival = 'rival' in effect ? names[effect.rival]! : '';
  const all = (seats: readonly number[]): string[] => seats.map((seat) => names[seat]!);
  const each = (amounts: readonly (number | null)[]): Value =>
    commas(amounts.map((amount, seat) => amount !== null && LOG.share({ amount, name: names[seat]! })));
  const the = (thing: Thing): Text => thingText(thing, options);
  switch (effect.type) {
    case 'rolled':
      return LOG.rolled({ name, die: effect.die });
    case 'tied':
      return LOG.tied({ names: all(effect.seats) });
    case 'ordered':
      return LOG.ordered({ order: (all(effect.order) as Text[]).reduce((first, next) => LOG.then({ first, next })) });
    case 'placed':
      return LOG.placed({ name, square: effect.square });
    case 'drawn':
      return LOG.drawn({ name, count: effect.count, cards: options.cards });
    case 'laid':
      return LOG.laid({ name, degrees: effect.degrees });
    case 'moved':
      return LOG.moved({ name, square: effect.to });
    case 'swung':
      return LOG.swung({ name, square: effect.to });
    case 'bitten':
      return (effect.landing ? LOG.landed : LOG.bitten)({ name, thing: the(effect.predator), lost: effect.lost });
    case 'spared':
      return LOG.spared({ thing: the(effect.predator) });
    case 'took':
      return LOG.took({ name, ...oneOf(effect.item.replace('whole-', ''), options) });
    case 'cracked':
      return LOG.cracked({ thing: the(effect.food ?? 'nut') });
    case 'ate': {
      const meal = { name, ...oneOf(effect.food, options), poo: effect.poo };
      return effect.stamina ? LOG.ate({ ...meal, stamina: effect.stamina }) : LOG.ateWhenFull(meal);
    }
    case 'groomed':
      return LOG.groomed({ name, thing: the(effect.ally) });
    case 'played':
      return LOG.played({ name, thing: the(effect.ally) });
    case 'covered':
      return LOG.covered({ name, refund: effect.refund });
    case 'gathered': {
      const nuts = effect.squares.length;
      return effect.kept ? LOG.gatheredAndKept({ nuts, name }) : LOG.gathered({ nuts });
    }
    case 'stole':
      return LOG.stole({ rival, thing: the(effect.item) });
    case 'loaded':
      return LOG.loaded({ haul: effect.haul, rival });
    case 'fled':
      return LOG.fled;
    case 'robbed':
      return (typeof effect.taken === 'number' ? LOG.robbed : LOG.robbedUnseen)({
        haul: effect.taken ?? effect.haul,
        rival,
      });
    case 'opened':
      return LOG.opened({ name });
    case 'trapped':
      return LOG.trapped({ name, cost: options.trapCost, cards: options.trapCards });
    case 'found':
      return (effect.kept ? LOG.found : LOG.foundAgain)({ name });
    case 'last-call':
      return LOG.lastCall;
    case 'fight':
      return effect.again ? LOG.fightAgain({ names: all(effect.seats) }) : LOG.fight;
    case 'shown':
      return LOG.shown({ bids: each(effect.bids) });
    case 'scored':
      return LOG.scored({ round: effect.round, names: all(effect.seats), totals: each(effect.totals) });
    case 'crowned':
      return LOG.crowned({ name });
  }
}

/** For the moves that have no effect of their own. */
function deed(move: Happening<Jungle>['move'], name: string): Phrase | undefined {
  if (isHidden(move)) return LOG.bidUnseen({ name });
  if (move.type === 'bid') return LOG.bid({ name, poo: move.poo });
  if (move.type === 'push') return LOG.pushed({ name });
  if (move.type === 'done') return LOG.done({ name });
  return move.type === 'ready' ? LOG.ready({ name }) : undefined;
}

export function describe(
  { seat, move, effects }: Happening<Jungle>,
  names: readonly string[],
  options: Options,
): Phrase {
  const own = deed(move, names[seat as number]!);
  return paragraph(...(own ? [own] : []), ...effects.map((effect) => sentence(effect, names, options)));
}

export const REASONS = /* @__PURE__ */ wordsOf(jungleHint);

/** What a letter of a card offers. */
export function thingAt(letter: string, options: Options): string {
  const { mealAt, itemAt } = larderOf(options);
  return thingName(mealAt[letter]?.name ?? itemAt[letter] ?? ALLY_AT[letter] ?? 'chest', options);
}
