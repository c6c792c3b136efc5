import type { Bot, Bots } from '../core/bots.js';
import type { BarrelTypes } from './game.js';
import { mayBuy, mayClaim } from './rules/checks.js';
import { atBarrel, BUY, CLAIM, DONE } from './rules/legal-moves.js';

const greedy: Bot<BarrelTypes> = ({ position }, seat) => {
  const { barrels, players, options } = position;
  const { monkeys, gunpowder } = players[seat]!;
  if (gunpowder && !mayClaim(position)) return { move: CLAIM };
  const [fullest] = barrels.toSorted((one, other) => other.monkeys - one.monkeys);
  if (fullest?.monkeys === options.capacity) return { move: atBarrel(fullest.id).invade };
  if (fullest && monkeys) return { move: atBarrel(fullest.id).add };
  if (!fullest && !mayBuy(position, seat)) return { move: BUY };
  return options.desk ? undefined : { move: DONE };
};

export const bots: Bots<BarrelTypes> = { easy: greedy, normal: greedy, hard: greedy };
