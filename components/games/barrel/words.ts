/** The board's words for players. The log's are in machines/barrel. */
import { wordsOf } from '../../../machines/lang/catalogue.js';
import { barrelBoard } from '../../../machines/lang/english.generated.js';
import type { Move } from '../../../machines/barrel/notation.js';
import { isRipe, obstacles, takers } from '../../../machines/barrel/preview.js';
import { type Barrel, rentOf } from '../../../machines/barrel/position.js';
import { amountOf, holdings } from '../../../machines/barrel/goods.js';
import { isReader } from '../../board/you.js';
import type { BarrelScene, BarrelOutlook } from './outlook.js';

export const WORDS = /* @__PURE__ */ wordsOf(barrelBoard);

export const namesOf = ({ names }: BarrelScene, seats: readonly number[]): string[] =>
  seats.map((seat) => names[seat]!);

/** What the last entry is worth shouting, and the die that it rolled. */
export function cryOf({ log }: BarrelScene): [words: string, die?: number] | undefined {
  for (const effect of log.at(-1)?.effects ?? []) {
    if (effect.type === 'rolled') return [effect.timeUp ? WORDS.cries.timeUp : WORDS.cries.playOn, effect.die];
    if (effect.type === 'invaded') return [WORDS.cries.invaded];
    if (effect.type === 'smashed') return [WORDS.cries.smashed];
    if (effect.type === 'claimed') return [WORDS.cries.claimed];
  }
  return undefined;
}

export function statusOf({ view, toAct }: BarrelScene, seat: number): keyof typeof WORDS.status {
  if (view.absent.includes(seat)) return 'absent';
  return toAct.includes(seat) ? 'posting' : view.toPost.includes(seat) ? 'waiting' : 'done';
}

function reachWords(scene: BarrelScene, { monkeys }: Barrel): string {
  const names = namesOf(scene, takers(scene.view, monkeys));
  if (names.length) return WORDS.inReach({ names, count: names.length });
  return isRipe(scene.view, monkeys) ? WORDS.ripe : WORDS.safe;
}

export function barrelWords(scene: BarrelScene, barrel: Barrel): string {
  const { id, monkeys, owner } = barrel;
  const { capacity } = scene.view.options;
  return `${WORDS.barrel({ id, owner: scene.names[owner]!, monkeys, capacity })} ${reachWords(scene, barrel)}`;
}

/** What a player must still do to win. */
function todo({ view }: BarrelScene, seat: number): string[] {
  const { unarmed, barrelled, opposed } = obstacles(view, seat);
  const steps = [
    unarmed && WORDS.todo.invade,
    barrelled && WORDS.todo.clear({ count: barrelled }),
    opposed && WORDS.todo.shoot({ rivals: amountOf(opposed, 'gunpowder') }),
  ];
  return steps.filter((step) => typeof step === 'string');
}

export function needWords(scene: BarrelScene, seat: number): string {
  const steps = todo(scene, seat);
  return WORDS.needs({ name: scene.names[seat]!, steps: steps.length ? steps : WORDS.todo.claim });
}

export const playerWords = (scene: BarrelScene, seat: number): string =>
  WORDS.player({
    name: scene.names[seat]!,
    holdings: holdings(scene.view.players[seat]!),
    status: WORDS.status[statusOf(scene, seat)],
  });

/** A `count` of 0 stands for all that there may be. */
export function moveWords(move: Move, { names }: BarrelScene, count = 1): string {
  const id = 'barrel' in move ? move.barrel : 0;
  const name = 'player' in move ? names[move.player]! : '';
  const monkeys = count ? WORDS.monkeys({ count }) : WORDS.every.barrelled;
  switch (move.type) {
    case 'buy':
      return WORDS.moves.buy;
    case 'add':
      return WORDS.moves.add({ monkeys, id });
    case 'cull':
      return WORDS.moves.cull({ monkeys, id });
    case 'smash':
      return WORDS.moves.smash({ id });
    case 'invade':
      return WORDS.moves.invade({ id });
    case 'fire':
      if (!('goods' in move)) return WORDS.moves.shell({ monkeys, id });
      return WORDS.moves.shoot({ monkeys: count ? amountOf(count, move.goods) : WORDS.every[move.goods], name });
    case 'give':
      return 'goods' in move
        ? WORDS.moves.give({ name, gift: amountOf(move.amount, move.goods) })
        : WORDS.moves.giveBarrel({ name, id });
    case 'claim':
      return WORDS.moves.claim;
    default:
      return WORDS.moves.done;
  }
}

function counsel(outlook: BarrelOutlook): string {
  const { view, me } = outlook;
  const { monkeys, gunpowder, ergs } = view.players[me]!;
  const [barrel] = view.barrels.toSorted((one, other) => other.monkeys - one.monkeys);
  const rent = rentOf(view.options);
  const steps = todo(outlook, me);
  if (!steps.length) return WORDS.tasks.claim;
  if (barrel?.monkeys === view.options.capacity) return WORDS.tasks.invade({ id: barrel.id });
  if (barrel && takers(view, barrel.monkeys).includes(me))
    return rent && barrel.owner !== me
      ? WORDS.tasks.fillForRent({ id: barrel.id, rent })
      : WORDS.tasks.fill({ id: barrel.id });
  if (gunpowder) return WORDS.tasks.win({ steps });
  if (!barrel) return ergs < view.options.barrelCost ? WORDS.tasks.save : WORDS.tasks.buy;
  if (rent && barrel.owner === me && monkeys) return WORDS.tasks.addForRent;
  if (takers(view, barrel.monkeys).length || isRipe(view, barrel.monkeys))
    return `${WORDS.tasks.beware({ id: barrel.id })} ${reachWords(outlook, barrel)}`;
  return monkeys ? WORDS.tasks.add : WORDS.tasks.done;
}

export function prompt(outlook: BarrelOutlook): string {
  const { view, toAct, names, me } = outlook;
  const name = names[me]!;
  if (outlook.active) return (isReader(name) ? WORDS.yourPost : WORDS.postOf)({ name, task: counsel(outlook) });
  if (toAct[0] !== 'chance') return WORDS.posting({ names: namesOf(outlook, toAct as number[]), count: toAct.length });
  if (view.phase === 'rolling') return WORDS.rolling;
  return (view.options.desk ? WORDS.atDesk : WORDS.drawing)({ week: view.week });
}
