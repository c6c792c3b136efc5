/** The board in sentences: the status line, and the answers for a player who cannot see it. */
import { distance, nameOf, squareOf, SQUARES } from '../../../machines/jungle/card.js';
import type { Effect } from '../../../machines/jungle/effects.js';
import { larderOf } from '../../../machines/jungle/larder.js';
import type { Move } from '../../../machines/jungle/notation.js';
import type { Options } from '../../../machines/jungle/options.js';
import { thingName } from '../../../machines/jungle/things.js';
import type { MonkeyView } from '../../../machines/jungle/view.js';
import { commas, sentences } from '../../../machines/lang/catalogue.js';
import { capital } from '../../../machines/lang/common.js';
import { say } from '../../../machines/lang/say.js';
import { turnLine } from '../../board/you.js';
import { explain } from './lore.js';
import type { Outlook, JungleScene, View } from './outlook.js';
import { piecesAt } from './pieces.js';
import { WORDS } from './words.js';

/** What can be done at the end of a walk. */
export type Deed = keyof typeof WORDS.can;

/** A rival's count is the range that its pile stands for. */
export function pooOf({ poo, pile }: MonkeyView, { options: { pileSize } }: View): string {
  return `${poo ?? (pile && `${(pile - 1) * pileSize + 1}–${pile * pileSize}`)}`;
}

export function stageOf({ fight, drawn, options: { cards, fightRounds } }: View): string {
  if (fight) return WORDS.round({ round: fight.round, rounds: fightRounds });
  return drawn.length ? WORDS.cardOf({ count: drawn.length, cards }) : WORDS.toGo({ cards });
}

export function describeSeat(view: View, names: readonly string[], seat: number): string {
  const monkey = view.monkeys[seat]!;
  const { square, stamina, points, items, allies } = monkey;
  const facts = view.fight
    ? [WORDS.points({ count: points })]
    : [
        square,
        WORDS.stamina({ count: stamina }),
        ...[...items, ...allies].map((thing) => thingName(thing, view.options)),
      ];
  return say(commas([names[seat], WORDS.poo({ count: pooOf(monkey, view) }), ...facts]));
}

export const standings = (view: View, names: readonly string[]): string =>
  [stageOf(view), ...names.map((_, seat) => describeSeat(view, names, seat)), ''].join('. ');

function wayTo({ walks, picks }: Outlook, square: number): string {
  const way = walks[square];
  if (!way) return picks[square] ? WORDS.free : walks.length ? WORDS.outOfReach : '';
  const bites = way.bites.map(({ predator }) => WORDS.bitten({ thing: thingName(predator) }));
  return way.cost ? say(commas([WORDS.stamina({ count: way.cost }), ...bites])) : '';
}

export function describeSquare(outlook: Outlook, square: number): string {
  const { card, view, scene, walks } = outlook;
  const piece = piecesAt(view.options)[card[square]!];
  const monkeys = scene.names.filter((_, seat) => view.monkeys[seat]!.square === nameOf(square));
  const deed = walks[square]?.deeds[0];
  const facts = [
    piece && thingName(piece, view.options),
    larderOf(view.options).isTree(card[square]!) ? WORDS.tree : WORDS.ground,
    ...monkeys,
    wayTo(outlook, square),
  ];
  return say(commas([nameOf(square), ...facts, deed && WORDS.can[deed.type as Deed]]));
}

/** The few words that rise from a monkey, and whose monkey that is. */
export function flash(effect: Effect, options: Options): [seat: number, text: string] | undefined {
  if (effect.type === 'ate') return [effect.seat, WORDS.poo({ count: `+${effect.poo}` })];
  if (effect.type === 'bitten') return [effect.seat, WORDS.bite({ lost: effect.lost })];
  if (effect.type === 'took' || effect.type === 'groomed')
    return [effect.seat, `+ ${thingName('item' in effect ? effect.item : effect.ally, options)}`];
  if (effect.type === 'stole' || effect.type === 'robbed') return [effect.rival, WORDS.robbed];
  if (effect.type === 'trapped') return [effect.seat, WORDS.trapped];
  return effect.type === 'covered' ? [effect.seat, WORDS.covered] : undefined;
}

export function advice(move: Move, { names, view }: JungleScene): string {
  const { beetle, options } = view;
  if ('square' in move) return WORDS.ways[move.type]({ square: move.square });
  if (move.type === 'rotate') return WORDS.layAt({ degrees: move.degrees });
  if (move.type === 'capuchin') return WORDS.steal({ name: names[move.rival]!, thing: thingName(move.item, options) });
  if (move.type === 'beetle') return WORDS.rob({ name: names[move.rival]! });
  if (beetle && move.type === 'push')
    return WORDS.pushFor({ odds: options.beetleOdds, haul: beetle.haul + options.beetleGain });
  if (beetle && move.type === 'stop') return WORDS.stopAt({ haul: beetle.haul });
  if (move.type === 'bid') return WORDS.bid({ poo: move.poo });
  return 'food' in move ? WORDS.eat({ thing: thingName(move.food!, options) }) : WORDS.moves[move.type as Deed];
}

/** What the person whose turn it is should do. */
function task({ view, plan: { degrees }, walks, picks }: Outlook, seat: number): string {
  if (view.fight) return WORDS.tasks.bid;
  if (view.beetle) return WORDS.tasks.beetle;
  if (picks.length) return view.drawn.length ? WORDS.tasks.swing : WORDS.tasks.start;
  if (view.phase === 'lastCall') return WORDS.tasks.lastCall;
  if (view.phase === 'card.laying') return degrees ? WORDS.tasks.turned({ degrees }) : WORDS.tasks.lay;
  if (walks.some((way) => way?.deeds.length)) return WORDS.tasks.walk;
  const carried = view.monkeys[seat]!.items.some((item) => item in view.options.foods);
  return carried ? WORDS.tasks.eat : WORDS.tasks.wait;
}

export function prompt(outlook: Outlook): string {
  const { scene, view, plan, card, walk } = outlook;
  const { turn, toAct } = scene;
  const { target } = plan;
  if (target !== undefined) {
    const piece = piecesAt(view.options)[card[target]!];
    const way = wayTo(outlook, target);
    return say(
      sentences([
        piece ? explain(piece, view.options) : `${nameOf(target)}:`,
        way && (walk ? WORDS.costs({ cost: way }) : `${capital(way)}.`),
        walk && (walk.cost || walk.deeds[0]) && WORDS.again[(walk.deeds[0]?.type as Deed | undefined) ?? 'walk'],
      ]),
    );
  }
  if (turn !== undefined) return turnLine(scene.names[turn]!, task(outlook, turn));
  const verdict = scene.last?.effects.find((effect) => effect.type === 'scored');
  const names = (verdict?.seats ?? toAct).flatMap((seat) => scene.names[seat as number] ?? []);
  if (verdict) return WORDS.scored({ round: verdict.round, names });
  if (!names.length)
    return view.phase === 'card.drawing' ? WORDS.drawing : view.order.length ? WORDS.rolling : WORDS.rollingOff;
  if (view.phase === 'card.moving') return WORDS.moving({ name: names });
  return view.phase === 'card.laying' ? WORDS.laying({ name: names }) : WORDS.waiting({ names });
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
