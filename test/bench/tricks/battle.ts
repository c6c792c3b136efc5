// Opponents that try one trick each. They fight, retreat and replenish as `normal` does: only their marching is a habit.
import { battle } from '../../../machines/battle/game.js';
import { mapOf, TRIAL, ZONE } from '../../../machines/battle/map.js';
import { hexOf } from '../../../machines/battle/position.js';

/** `longing` says how much a squad wants to stand on a hex. */
const marcher = (longing) => () => (walker, seat, random) => {
  const { position } = walker;
  if (!walker.phase.endsWith('Moves')) return battle.bots.normal(walker, seat, random);
  const map = mapOf(position.options);
  let best;
  for (const move of walker.moves(seat)) {
    if (move.type !== 'move') continue;
    const [from, to] = [hexOf(position, move.from), hexOf(position, move.to)];
    const gain = longing(position, map, position.at[from], to) - longing(position, map, position.at[from], from);
    if (gain > (best?.gain ?? 0)) best = { move, gain };
  }
  return { move: best?.move ?? { type: 'done' } };
};

/** Everything runs at the banana, and the stoutest squad that can takes it. */
const rush = ({ options }, { distances, banana }, squad, hex) =>
  hex === banana ? 20 + options.squads[squad.type].defence : -distances[banana][hex];

/** Squads keep to their zone, and go back to it when they are driven out. */
const sit = (_, { distances, hexes }, squad, hex) =>
  -Math.min(
    ...[...hexes.keys()].filter((own) => hexes[own].terrain === ZONE[squad.side]).map((own) => distances[own][hex]),
  );

/** The General runs for the Trial with the army as its escort, and then all make for the banana. */
function race(position, map, squad, hex) {
  if (!position.at.some((own) => own?.side === squad.side && own.type === 'general'))
    return rush(position, map, squad, hex);
  const away = map.distances[map.hexes.findIndex(({ terrain }) => terrain === TRIAL[squad.side])][hex];
  return squad.type === 'general' ? -10 * away : -Math.abs(away - 1.5);
}

const options = battle.presets.quick;

export const tricks = [
  { name: 'rush the banana', options, games: 400, bot: marcher(rush) },
  { name: 'sit at home', options, games: 400, bot: marcher(sit) },
  { name: 'race to the Trial', options, games: 400, bot: marcher(race) },
];
