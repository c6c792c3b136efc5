/** What each announcement does, once it has been allowed. */
import type { Note } from '../../core/chart.js';
import type { Effect } from '../effects.js';
import { HELD, type Move, type MoveOf } from '../notation.js';
import { barrelOf, placeOf, type Position, rentOf } from '../position.js';

/** A rule of the chart. Its guard has seen to it that the seat is a player's, where the rule uses it. */
export type Rule<Type extends Move['type'] = Move['type']> = (
  position: Position,
  move: MoveOf<Type>,
  seat: number,
  note?: Note<Effect>,
) => void;

export const buy: Rule = (position, _, seat, note) => {
  const ergs = position.options.barrelCost;
  position.players[seat]!.ergs -= ergs;
  position.barrels.push({ id: ++position.made, owner: seat, monkeys: 0 });
  note?.({ type: 'bought', seat, barrel: position.made, ergs });
};

export const smash: Rule<'smash'> = (position, { barrel }, seat, note) => {
  const ergs = position.options.smashCost;
  const { owner, monkeys } = position.barrels.splice(placeOf(position, barrel), 1)[0]!;
  position.players[seat]!.ergs -= ergs;
  position.barrelled -= monkeys;
  note?.({ type: 'smashed', seat, barrel, owner, monkeys, ergs });
};

function shift(
  position: Position,
  id: number,
  seat: number,
  type: 'added' | 'culled' | 'shelled',
  note?: Note<Effect>,
): void {
  const barrel = barrelOf(position, id)!;
  const change = type === 'added' ? 1 : -1;
  barrel.monkeys += change;
  position.barrelled += change;
  note?.({ type, seat, barrel: id, owner: barrel.owner, holds: barrel.monkeys });
}

export const add: Rule<'add'> = (position, { barrel }, seat, note) => {
  position.players[seat]!.monkeys--;
  shift(position, barrel, seat, 'added', note);
};

export const cull: Rule<'cull'> = (position, { barrel }, seat, note) => shift(position, barrel, seat, 'culled', note);

export const invade: Rule<'invade'> = (position, move, seat, note) => {
  const barrel = barrelOf(position, move.barrel)!;
  const { id, owner, monkeys } = barrel;
  position.players[seat]!.gunpowder += monkeys;
  position.barrelled -= monkeys;
  barrel.monkeys = 0;
  note?.({ type: 'invaded', seat, barrel: id, owner, monkeys });
  const amount = owner !== seat && rentOf(position.options);
  if (amount) give(position, { type: 'give', player: owner, amount, goods: 'gunpowder' }, seat, note);
};

export const fire: Rule<'fire'> = (position, move, seat, note) => {
  position.players[seat]!.gunpowder--;
  if (!('goods' in move)) return shift(position, move.barrel, seat, 'shelled', note);
  const { player, goods } = move;
  position.players[player]![HELD[goods]]--;
  note?.({ type: 'shot', seat, player, goods });
};

export const give: Rule<'give'> = (position, move, seat, note) => {
  const { player } = move;
  if ('goods' in move) {
    const { amount, goods } = move;
    position.players[seat]![HELD[goods]] -= amount;
    position.players[player]![HELD[goods]] += amount;
    note?.({ type: 'gave', seat, player, amount, goods });
  } else {
    barrelOf(position, move.barrel)!.owner = player;
    note?.({ type: 'gave-barrel', seat, player, barrel: move.barrel });
  }
};

export const claim: Rule = (position, _, seat, note) => {
  position.winner = position.players.findIndex(({ gunpowder }) => gunpowder);
  note?.({ type: 'claimed', seat, winner: position.winner });
};
