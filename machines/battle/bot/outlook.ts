/** Where `hard` stops searching, it asks what the position promises. */
import { hexesWithin } from '../map.js';
import { hexesOf, type Position } from '../position.js';
import { reach } from '../rules/move.js';
import { refuges } from '../rules/retreat.js';
import { enemyOf, type Side } from '../squads.js';
import { loreOf, prize, seeksTrial } from './lore.js';
import type { Fighter } from './odds.js';

const WEIGHTS = {
  /** The whole way from the edge of the map to the banana. */
  advance: 4,
  /** Standing next to it, and on high ground there. */
  ring: 0.6,
  high: 0.8,
  /** The share of a count's prize that standing on the banana is worth, with the counts that may follow. */
  hold: 1.2,
  /** The same for a banana that is left open to the enemy. */
  open: 0.5,
  /** The share of the enemy's reply that is feared when it is sure to come next, and when the throw decides. */
  reply: 0.7,
  replyAfterThrow: 0.55,
  /** Driving a squad back. */
  push: 0.5,
};

/**
 * The worth of the position to the side in turn: squads, ground and banana, then what the dice can be expected to
 * bring in its own attacks, if it still `attacks`, and in the enemy's reply.
 */
export function outlook(position: Position, side: Side, attacks: boolean, movesFirst: boolean): number {
  const { at, options } = position;
  const lore = loreOf(options);
  const { odds, height, toBanana, banana } = lore;
  const enemy = enemyOf(side);
  const fighters = new Array<Fighter>(at.length);
  /** By hex, the chances that a squad is still there, and still alive, after the attacks counted so far. */
  const stays = new Array<number>(at.length);
  const lives = new Array<number>(at.length);
  const taken = new Array<boolean>(at.length);
  const prizes = [prize(position, 0), prize(position, 1)];
  const post = (hex: number, owner: Side): number =>
    hex === banana ? WEIGHTS.hold * prizes[owner]! : WEIGHTS.push * (toBanana[hex] === 1 ? 2 + height[hex]! : 1);

  function muster(owner: Side): { worth: number; squads: number[] } {
    const squads = hexesOf(position, owner);
    let worth = 0;
    for (const hex of squads) {
      const squad = at[hex]!;
      const away = toBanana[hex]!;
      fighters[hex] = odds.fighter(squad);
      stays[hex] = lives[hex] = 1;
      worth += fighters[hex].worth;
      if (!away) worth += post(hex, owner);
      else worth += (away === 1 ? WEIGHTS.ring : 0) + (WEIGHTS.high * height[hex]!) / away;
      const seeks = seeksTrial(position, lore, squad, hex);
      const steps = seeks ? lore.byTrial[owner]![hex]! : away;
      worth += WEIGHTS.advance * Math.max(-1, 1 - steps / lore.horizon) + (seeks ? lore.awakening[squad.type]! / 2 : 0);
    }
    return { worth, squads: squads.sort((one, other) => fighters[other]!.attack - fighters[one]!.attack) };
  }

  /** Counts the best attack of the squad on `home` from any of `spots`, given the attacks counted before it. */
  function assault(home: number, spots: number[], owner: Side, share: number): number {
    let best = 0;
    let chosen: { spot: number; target: number; oust: number; kill: number } | undefined;
    for (const spot of spots) {
      if (taken[spot]) continue;
      for (const target of hexesWithin(lore, spot, fighters[home]!.range)) {
        if (!at[target] || at[target].side === owner) continue;
        const exchange = odds.exchange(fighters[home]!, fighters[target]!, spot, target);
        const { gain, trap, oust, kill, recoil } = exchange;
        const plain = gain + oust * post(target, enemyOf(owner)) - recoil * post(spot, owner);
        if (stays[target]! * (plain + trap) <= best) continue;
        const trapped = (owner === side || target === banana) && !refuges(position, target, spot).length;
        const worth = stays[target]! * (plain + (trapped ? trap : 0));
        if (worth <= best) continue;
        best = worth;
        chosen = { spot, target, oust, kill: trapped ? oust : kill };
      }
    }
    if (!chosen) return 0;
    const { spot, target, oust, kill } = chosen;
    taken[spot] = owner !== side;
    lives[target]! -= share * stays[target]! * kill;
    stays[target]! *= 1 - share * oust;
    return share * best;
  }

  const own = muster(side);
  const theirs = muster(enemy);
  let worth = own.worth - theirs.worth;
  for (const hex of attacks ? own.squads : []) if (!at[hex]!.attacked) worth += assault(hex, [hex], side, 1);

  let reply = 0;
  let open = false;
  for (const hex of theirs.squads) {
    const spots = hex === banana ? [] : reach(position, hex);
    open ||= spots.includes(banana);
    spots.push(hex);
    reply += assault(hex, spots, enemy, (lives[hex]! + Math.min(lives[hex]!, stays[hex]! + 0.5)) / 2);
  }
  if (open) reply += WEIGHTS.open * prizes[enemy]!;
  return worth - reply * (movesFirst ? WEIGHTS.reply : WEIGHTS.replyAfterThrow);
}
