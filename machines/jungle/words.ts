/** The sentences of the log, and a hint's reasons. */
import { isHidden, type Happening } from '../core/game.js';
import { lookOf } from '../core/looks.js';
import { counted, listed } from '../core/text.js';
import type { Effect } from './effects.js';
import { ALLY_AT, type Thing } from './hand.js';
import { larderOf } from './larder.js';
import type { Options } from './options.js';
import type { Jungle } from './types.js';

const FULL_NAMES: Readonly<Record<string, string>> = {
  howler: 'howler monkey',
  squirrel: 'squirrel monkey',
  beetle: 'dung beetle',
  spider: 'spider monkey',
};

export function thingName(thing: Thing, options: object): string {
  if (thing.startsWith('whole-')) return `whole ${thingName(thing.slice('whole-'.length), options)}`;
  return lookOf(options, thing).name ?? FULL_NAMES[thing] ?? thing;
}

const withArticle = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

function sentence(effect: Effect, names: readonly string[], options: Options): string {
  const who = 'seat' in effect ? names[effect.seat] : '';
  const rival = 'rival' in effect ? names[effect.rival] : '';
  const all = (seats: readonly number[]): string => listed(seats.map((seat) => names[seat]!));
  const each = (amounts: readonly (number | null)[]): string =>
    amounts.flatMap((amount, seat) => (amount === null ? [] : `${amount} for ${names[seat]}`)).join(', ');
  switch (effect.type) {
    case 'rolled':
      return `${who} rolls a ${effect.die}.`;
    case 'tied':
      return `${all(effect.seats)} are tied, and roll again.`;
    case 'ordered':
      return `${effect.order.map((seat) => names[seat]).join(', then ')}: that is the order of play.`;
    case 'placed':
      return `${who} starts in the tree at ${effect.square}.`;
    case 'drawn':
      return `${who} draws card ${effect.count} of ${options.cards}.`;
    case 'laid':
      return `${who} lays the card ${effect.degrees ? `turned ${effect.degrees} degrees` : 'unturned'}.`;
    case 'moved':
      return `${who} goes to ${effect.to}.`;
    case 'swung':
      return `${who} swings to ${effect.to}.`;
    case 'bitten':
      return `${who} ${effect.landing ? 'lands on' : 'is bitten by'} the ${effect.predator}: -${effect.lost} stamina.`;
    case 'spared':
      return `The howler keeps the ${effect.predator} off.`;
    case 'took':
      return `${who} takes ${withArticle(thingName(effect.item.replace('whole-', ''), options))}.`;
    case 'cracked':
      return `The rock cracks the ${thingName(effect.food ?? 'nut', options)}.`;
    case 'ate':
      return `${who} eats ${withArticle(thingName(effect.food, options))}: +${effect.poo} poo${effect.stamina ? `, +${effect.stamina} stamina` : ''}.`;
    case 'groomed':
      return `${who} grooms the ${thingName(effect.ally, options)}.`;
    case 'played':
      return `${who} plays the ${thingName(effect.ally, options)}.`;
    case 'covered':
      return `No predator bites ${who} on this card${effect.refund ? `: +${effect.refund} stamina` : ''}.`;
    case 'gathered':
      return `It clears ${counted(effect.squares.length, 'nut')} from the card${effect.kept ? `, and ${who} keeps one` : ''}.`;
    case 'stole':
      return `It steals ${rival}'s ${thingName(effect.item, options)}.`;
    case 'loaded':
      return `The beetle is ready to take ${effect.haul} poo from ${rival}.`;
    case 'fled':
      return 'The beetle leaves with nothing.';
    case 'robbed':
      return `The beetle rolls away ${effect.taken ?? `up to ${effect.haul}`} of ${rival}'s poo.`;
    case 'opened':
      return `${who} opens the chest.`;
    case 'trapped':
      return `A trap! ${who} has ${options.trapCost} less stamina for ${counted(options.trapCards, 'card')}.`;
    case 'found':
      return `${who} finds dungarees${effect.kept ? '' : ', but has a pair already'}.`;
    case 'last-call':
      return 'Last call before the fight!';
    case 'fight':
      return effect.again ? `${all(effect.seats)} are tied, and fight again.` : 'The fight begins!';
    case 'shown':
      return `Hands open: ${each(effect.bids)}.`;
    case 'scored':
      return `Round ${effect.round} goes to ${all(effect.seats)}: ${each(effect.totals)}.`;
    case 'crowned':
      return `${who} is the Poo Fling King!`;
  }
}

/** For the moves that have no effect of their own. */
function deed(move: Happening<Jungle>['move']): string | undefined {
  if (isHidden(move)) return 'bids in secret';
  if (move.type === 'bid') return `bids ${move.poo}`;
  if (move.type === 'push') return 'pushes the beetle on';
  return move.type === 'done' || move.type === 'ready' ? `is ${move.type}` : undefined;
}

export function describe(
  { seat, move, effects }: Happening<Jungle>,
  names: readonly string[],
  options: Options,
): string {
  const own = deed(move);
  const sentences = effects.map((effect) => sentence(effect, names, options));
  return (own ? [`${names[seat as number]} ${own}.`, ...sentences] : sentences).join(' ');
}

export const REASONS = {
  start: 'Most of a card is in reach from the middle.',
  go: 'Wait near an edge if you draw next, or else in the middle.',
  rotate: 'This way round leaves you the most, and your rivals the least.',
  done: 'Nothing in reach is worth the walk.',
  eat: 'Once it is poo, no capuchin can steal it.',
  squirrel: 'These nuts are worth the card.',
  capuchin: 'That item is worth the card.',
  beetle: 'That rival has the most poo.',
  push: 'The odds favour one more roll.',
  stop: 'Another roll risks as much as it gains, or more.',
  ready: 'Nothing in your hand would help.',
  bid: 'A good bid for this score. Keep your bids hard to guess.',
  lastMeal: 'Food left in your hand is no use in the fight.',
  lastBid: 'This is the last round, so there is nothing to save poo for.',
  noBid: 'You have no poo left to bid.',
  route: (thing: string, square: string): string => `Your best route starts with the ${thing} at ${square}.`,
  fuel: (thing: string, square: string): string => `You need the stamina to reach the ${thing} at ${square}.`,
  cover: (thing: string, square: string): string =>
    `With the howler, predators cost you nothing on the way to the ${thing} at ${square}.`,
};

/** What a letter of a card offers. */
export function thingAt(letter: string, options: Options): string {
  const { mealAt, itemAt } = larderOf(options);
  return thingName(mealAt[letter]?.name ?? itemAt[letter] ?? ALLY_AT[letter] ?? 'chest', options);
}
