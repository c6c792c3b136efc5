/** The board's words for players. The log's are with the rules. */
import { html, type TemplateResult } from 'lit';
import { counted, listed } from '../../../machines/core/text.js';
import { distance, nameOf, squareOf, SQUARES } from '../../../machines/jungle/card.js';
import type { Effect } from '../../../machines/jungle/effects.js';
import { FOODS, type Food } from '../../../machines/jungle/hand.js';
import { larderOf } from '../../../machines/jungle/larder.js';
import type { Move } from '../../../machines/jungle/notation.js';
import type { Options } from '../../../machines/jungle/options.js';
import type { MonkeyView } from '../../../machines/jungle/view.js';
import { thingName } from '../../../machines/jungle/words.js';
import { turnLine } from '../../board/you.js';
import { glyph } from '../../theme/icons.js';
import { artOf } from './art.js';
import type { Outlook, JungleScene, View } from './outlook.js';
import { piecesAt, type Piece } from './pieces.js';

export const WORDS = {
  pitch: 'Eat your way through the jungle. Every meal is ammunition for the great poo fight.',
  lengths: ['Quick game', 'Full game'],
  variants: { ruins: 'Ruins', spiderMonkey: 'Spider monkey' },
  card: 'Jungle card',
  fight: 'Fight',
  bite: (lost: number) => `bite −${lost}`,
  stamina: (count: number) => `${count} stamina`,
  poo: (count: string) => `${count} poo`,
  points: (count: number) => counted(count, 'point'),
  peek: 'My poo',
  handOf: (name: string) => `${name}'s hand`,
  emptyHand: 'Food, tools and allies that you pick up go here.',
  back: 'Back',
  turn: 'Turn the card',
  lay: 'Lay it',
  walk: (cost: number) => `Walk: ${cost} stamina`,
  walkAnd: (deed: string) => `Walk and ${deed}`,
  justWalk: 'Just walk',
  eatAll: 'Eat it all',
  fightRule: 'Each round the highest bid plus a die scores a point. Every bid is spent.',
  yourBid: 'Your bid',
  less: 'One less',
  more: 'One more',
  fling: (poo: number, most: number) => `Fling ${poo} of ${most}`,
  choosing: 'choosing',
  hasBid: 'has bid',
  crowned: (name: string) => `${name} is the Poo Fling King!`,
  scoring: (point: number) => `in poo; a round is ${point}`,
  columns: ['Monkey', 'Meals', 'Poo', 'Points'],
} as const;

const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

/** For each piece: a caption of a few words, and what it does. */
function lore(options: Options): Record<string, [caption: string, text: string]> {
  const { foods, predatorCost, beetleStart, beetleGain, beetleOdds, trapOdds } = options;
  const meal = (food: Food): string => `+${foods[food]!.poo} poo and +${foods[food]!.stamina} stamina`;
  const food = (name: Food): [string, string] => [
    `+${foods[name]!.poo} poo`,
    `eat it, now or later, for ${meal(name)}`,
  ];
  const predator: [string, string] = ['bites', `landing or stepping on it costs ${predatorCost} more stamina`];
  const own = larderOf(options)
    .meals.slice(FOODS.length)
    .flatMap(({ name, whole, needs }): [string, [string, string]][] => [
      [name, needs === 'twig' ? ['needs a twig', `a twig gets it out, for ${meal(name)}`] : food(name)],
      ...(whole === name
        ? []
        : [[whole, ['needs a rock', `with a rock, eat it for ${meal(name)}`]] as [string, [string, string]]]),
    ]);
  return {
    ...Object.fromEntries(own),
    banana: food('banana'),
    nut: food('nut'),
    bug: food('bug'),
    'whole-nut': ['needs a rock', `with a rock, eat it for ${meal('nut')}`],
    log: ['needs a twig', `a twig gets its bug, for ${meal('bug')}`],
    rock: ['cracks nuts', 'cracks every nut, and never wears out'],
    twig: ['opens a log', 'gets the bug out of one log'],
    boa: predator,
    jaguar: predator,
    howler: ['stops bites', 'an ally who keeps predators off you for one card'],
    squirrel: ['grabs nuts', 'an ally who clears the nuts. You keep one, and with a rock eat the rest'],
    capuchin: ['steals items', 'an ally who steals one item from a rival'],
    beetle: [
      'robs poo',
      `rolls away ${beetleStart} of a rival's poo. A push adds ${beetleGain} (${beetleOdds} in 6), or he leaves`,
    ],
    spider: ['swings you', 'an ally who swings you to any tree, on your move'],
    chest: ['a gamble', `${trapOdds} in 6 it is a trap that lowers your stamina; else it holds dungarees`],
    dungarees: ['easy climbs', `a tree costs only ${options.dungareesCost}`],
  };
}

export const nameOfPiece = (piece: Piece, options: Options): string =>
  capital(thingName(piece, options).replace(/ monkey$|^dung /, ''));
export const captionOf = (piece: Piece, options: Options): string => lore(options)[piece]![0];
export const explain = (piece: Piece, options: Options): string =>
  `${capital(thingName(piece, options))}: ${lore(options)[piece]![1]}.`;

export function rules(options: Options): TemplateResult {
  const { cards, stamina, groundCost, treeCost, fightRounds, ruins, spiderMonkey } = options;
  const absent = [
    ...larderOf(options).meals.map(({ name, whole }) => whole !== name && name),
    'bug',
    !ruins && 'chest',
    !ruins && 'dungarees',
    !spiderMonkey && 'spider',
  ];
  const pieces = (Object.keys(lore(options)) as Piece[]).filter((piece) => !absent.includes(piece));
  return html`<p>
      <b>Forage</b> over ${counted(cards, 'card')}. Take turns to draw one and turn it as you like under the monkeys.
      Then each moves with ${stamina} stamina: a step costs ${groundCost}, or ${treeCost} into a tree. Eat food where it
      lies, or carry one of each kind.
    </p>
    <p>
      <b>Groom</b> an ally to take its card. Play allies and eat from your hand on anyone's move; by post, when your own
      post comes.
    </p>
    <p>
      <b>Fight</b> ${counted(fightRounds, 'round')} with secret bids of poo. ${WORDS.fightRule} Most points wins; a tie
      is fought again.
    </p>
    ${pieces.map((piece) => html`<p class="tips">${glyph(artOf(options, piece))}${explain(piece, options)}</p>`)}`;
}

/** A rival's count is the range that its pile stands for. */
export function pooOf({ poo, pile }: MonkeyView, { options: { pileSize } }: View): string {
  return `${poo ?? (pile && `${(pile - 1) * pileSize + 1}–${pile * pileSize}`)}`;
}

export function stageOf({ fight, drawn, options }: View): string {
  if (fight) return `Round ${fight.round} of ${options.fightRounds}`;
  return drawn.length ? `Card ${drawn.length} of ${options.cards}` : `${counted(options.cards, 'card')} to go`;
}

export function describeSeat(view: View, names: readonly string[], seat: number): string {
  const monkey = view.monkeys[seat]!;
  const { square, stamina, points, items, allies } = monkey;
  const facts = view.fight
    ? [WORDS.points(points)]
    : [square, WORDS.stamina(stamina), ...[...items, ...allies].map((thing) => thingName(thing, view.options))];
  return [names[seat], WORDS.poo(pooOf(monkey, view)), ...facts].filter(Boolean).join(', ');
}

export const standings = (view: View, names: readonly string[]): string =>
  [stageOf(view), ...names.map((_, seat) => describeSeat(view, names, seat)), ''].join('. ');

function wayTo({ walks, picks }: Outlook, square: number): string {
  const way = walks[square];
  if (!way) return picks[square] ? 'free' : walks.length ? 'out of reach' : '';
  const bites = way.bites.map((bite) => `, bitten by the ${bite.predator}`);
  return way.cost ? WORDS.stamina(way.cost) + bites.join('') : '';
}

export function describeSquare(outlook: Outlook, square: number): string {
  const { card, view, scene, walks } = outlook;
  const piece = piecesAt(view.options)[card[square]!];
  const monkeys = scene.names.filter((_, seat) => view.monkeys[seat]!.square === nameOf(square));
  const deed = walks[square]?.deeds[0];
  const facts = [
    piece && thingName(piece, view.options),
    larderOf(view.options).isTree(card[square]!) ? 'tree' : 'ground',
    ...monkeys,
    wayTo(outlook, square),
  ];
  return [nameOf(square), ...facts, deed && `can ${deed.type}`].filter(Boolean).join(', ');
}

/** The few words that rise from a monkey, and whose monkey that is. */
export function flash(effect: Effect, options: Options): [seat: number, text: string] | undefined {
  if (effect.type === 'ate') return [effect.seat, `+${effect.poo} poo`];
  if (effect.type === 'bitten') return [effect.seat, WORDS.bite(effect.lost)];
  if (effect.type === 'took' || effect.type === 'groomed')
    return [effect.seat, `+ ${thingName('item' in effect ? effect.item : effect.ally, options)}`];
  if (effect.type === 'stole' || effect.type === 'robbed') return [effect.rival, 'Robbed!'];
  if (effect.type === 'trapped' || effect.type === 'covered') return [effect.seat, `${capital(effect.type)}!`];
  return undefined;
}

export function advice(move: Move, { names, view }: JungleScene): string {
  const { beetle, options } = view;
  if ('square' in move) return `${{ go: 'Step to', start: 'Start at', spider: 'Swing to' }[move.type]} ${move.square}`;
  if (move.type === 'rotate') return move.degrees ? `Lay the card turned ${move.degrees}°` : 'Lay the card unturned';
  if (move.type === 'capuchin') return `Steal ${names[move.rival]}'s ${thingName(move.item, options)}`;
  if (move.type === 'beetle') return `Rob ${names[move.rival]}`;
  if (move.type === 'howler' || move.type === 'squirrel') return `Play the ${move.type}`;
  if (!beetle && (move.type === 'push' || move.type === 'stop')) return capital(move.type);
  if (move.type === 'push') return `Push: ${options.beetleOdds} in 6 for ${beetle!.haul + options.beetleGain}`;
  if (move.type === 'stop') return `Stop at ${beetle!.haul}`;
  if (move.type === 'bid') return `Fling ${move.poo}`;
  return 'food' in move ? `Eat the ${thingName(move.food!, options)}` : capital(move.type);
}

/** What the person whose turn it is should do. */
function task({ view, plan, walks, picks }: Outlook, seat: number): string {
  if (view.fight) return 'bid in secret. How much poo will you fling?';
  if (view.beetle) return 'stop the beetle here, or push your luck for more?';
  if (picks.length) return `tap a tree to ${view.drawn.length ? 'swing to' : 'start in. The middle is handy'}.`;
  if (view.phase === 'lastCall') return 'last call! Eat and play what you hold, then say Ready.';
  if (view.phase === 'card.laying') {
    const turned = plan.degrees ? `turned ${plan.degrees}°. Turn again` : 'turn the new card';
    return `${turned} or lay it, or tap a square to walk there.`;
  }
  if (walks.some((way) => way?.deeds.length)) return 'tap a square inside the white line to walk there.';
  const carried = view.monkeys[seat]!.items.some((item) => item in view.options.foods);
  return `nothing to fetch in reach. ${carried ? 'Eat from your hand to go on' : 'Walk to wait for the next card'}, or tap Done.`;
}

export function prompt(outlook: Outlook): string {
  const { scene, view, plan, card, walk } = outlook;
  const { turn, names, toAct } = scene;
  const { target } = plan;
  if (target !== undefined) {
    const piece = piecesAt(view.options)[card[target]!];
    const way = wayTo(outlook, target);
    const again = walk && (walk.cost || walk.deeds[0]) ? ` Tap again to ${walk.deeds[0]?.type ?? 'walk'}.` : '';
    return `${piece ? explain(piece, view.options) : `${nameOf(target)}:`} ${way && `${walk ? `Costs ${way}` : capital(way)}.`}${again}`;
  }
  if (turn !== undefined) return turnLine(names[turn]!, task(outlook, turn));
  const waited = listed(toAct.flatMap((seat) => names[seat as number] ?? []));
  const verdict = scene.last?.effects.find((effect) => effect.type === 'scored');
  if (verdict) return `Round ${verdict.round} goes to ${listed(verdict.seats.map((seat) => names[seat]!))}!`;
  if (!waited)
    return view.phase === 'card.drawing'
      ? 'Next card…'
      : view.order.length
        ? 'Rolling…'
        : 'Rolling for who goes first…';
  if (view.phase === 'card.moving') return `${waited} is moving.`;
  return view.phase === 'card.laying' ? `${waited} is turning the card.` : `Waiting for ${waited}.`;
}

export function stakes({ view, names }: JungleScene): string {
  const { phase, options, beetle, monkeys, fight } = view;
  if (beetle)
    return `On 1 to ${options.beetleOdds} the beetle’s haul grows to ${beetle.haul + options.beetleGain}. Above that he leaves.`;
  if (phase === 'card.chest') return `On 1 to ${options.trapOdds} the chest is a trap. Above that it holds dungarees.`;
  if (!fight)
    return phase === 'card.drawing'
      ? 'The number picks one of the cards that are left.'
      : 'The highest total goes first.';
  const seat = fight.fighters.find((own) => monkeys[own]!.die === null)!;
  return `It is added to ${names[seat]}’s bid of ${monkeys[seat]!.bid}.`;
}

export function nearby(outlook: Outlook): string {
  const { scene, view, card, holder } = outlook;
  const from = squareOf(view.monkeys[holder]!.square ?? '');
  const things = SQUARES.filter((square) => !view.fight && piecesAt(view.options)[card[square]!])
    .sort((a, b) => distance(from, a) - distance(from, b))
    .map((square) => `${describeSquare(outlook, square)}. `);
  return things.join('') + standings(view, scene.names);
}

export function choices(outlook: Outlook): string {
  const { scene, walks, picks, holder } = outlook;
  const errands = SQUARES.filter((square) => picks[square] ?? walks[square]?.deeds.length).map((square) =>
    describeSquare(outlook, square),
  );
  const others = scene.legal(holder).filter((move) => !('square' in move || 'poo' in move || 'degrees' in move));
  return [
    prompt(outlook),
    ...[...errands, ...others.map((move) => advice(move, scene))].map((choice) => `${choice}.`),
  ].join(' ');
}
