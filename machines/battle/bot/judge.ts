/** Rules of thumb that put a number on each move, with no search. */
import { hexesWithin } from '../map.js';
import { DONE, type Move } from '../notation.js';
import { hexesOf, hexOf, type Position } from '../position.js';
import { awakened, awakensOn, reach } from '../rules/move.js';
import { refuges } from '../rules/retreat.js';
import { enemyOf, type Side, type Squad } from '../squads.js';
import { loreOf, prize, seeksTrial, type Lore } from './lore.js';
import type { Fighter } from './odds.js';

const WEIGHTS = {
  /** A step nearer the banana. */
  advance: 0.5,
  /** Standing next to it, and on high ground there. */
  ring: 0.6,
  high: 0.3,
  /** The share of its prize that standing on it earns. */
  hold: 0.8,
  /** The share of the enemy's best attacks that is feared. */
  danger: 0.3,
  /** Driving a squad back, and driving one from beside the banana. */
  push: 0.7,
  ringPush: 2.4,
  /** The share of its prize that barring one way to a friend on the banana earns. */
  bar: 0.15,
  /** A fresh squad is far from the fight. */
  spawn: 0.4,
};

export interface Rated {
  readonly move: Move;
  /** Against doing nothing. */
  readonly score: number;
}

export class Judge {
  private readonly lore: Lore;
  private readonly prizes: readonly number[];
  /** By hex: the enemy that stands there, or else the strongest that could next turn. */
  private readonly threats: (Fighter | undefined)[];
  /** By hex: the chance that an enemy is still there after the attacks that are lined up against it. */
  private readonly standing: number[];

  constructor(
    private readonly position: Position,
    private readonly side: Side,
  ) {
    this.lore = loreOf(position.options);
    this.prizes = [prize(position, 0), prize(position, 1)];
    this.threats = new Array(position.at.length);
    this.standing = new Array(position.at.length);
  }

  /** Every move of the move phase that beats staying put by more than `least`. */
  marches(least: number): Rated[] {
    const { position, lore } = this;
    const rated: Rated[] = [{ move: DONE, score: 0 }];
    this.survey();
    for (const from of hexesOf(position, this.side)) {
      const squad = position.at[from]!;
      if (squad.moved) continue;
      const site = this.sites(squad, from);
      const stay = site(from) + 0.1;
      for (const to of reach(position, from)) {
        const score = site(to) - stay;
        if (score > least)
          rated.push({ move: { type: 'move', from: lore.hexes[from]!.name, to: lore.hexes[to]!.name }, score });
      }
    }
    return rated;
  }

  /** Moves of any other phase. */
  rate(moves: readonly Move[]): Rated[] {
    if (this.position.retreat) this.survey();
    return moves.map((move) => ({ move, score: this.score(move) }));
  }

  private score(move: Move): number {
    const { position } = this;
    const { odds, toBanana } = this.lore;
    switch (move.type) {
      case 'attack': {
        const from = hexOf(position, move.from);
        const to = hexOf(position, move.to);
        return this.strike(odds.fighter(position.at[from]!), from, to, !refuges(position, to, from).length);
      }
      case 'retreat': {
        const { hex } = position.retreat!;
        return this.sites(position.at[hex]!, hex)(hexOf(position, move.to));
      }
      case 'heal': {
        const hex = hexOf(position, move.hex);
        const { type, men } = position.at[hex]!;
        return (odds.worth(type) - odds.worth(type, men)) * (toBanana[hex] ? 1.5 : 4);
      }
      case 'spawn':
        return (WEIGHTS.spawn * odds.worth(move.squad) * 25) / (20 + toBanana[hexOf(position, move.hex)]!);
      default:
        return 0;
    }
  }

  private survey(): void {
    const { position, threats, standing } = this;
    const { lore } = this;
    const { odds, distances } = lore;
    for (const from of hexesOf(position, enemyOf(this.side))) {
      const enemy = odds.fighter(position.at[from]!);
      threats[from] = enemy;
      const spots = reach(position, from);
      // One that shoots is as good as next to whatever it can hit.
      const fire = enemy.range > 1 ? [from, ...spots].flatMap((spot) => hexesWithin(lore, spot, enemy.range - 1)) : [];
      for (const hex of fire.length ? [...spots, ...fire.filter((own) => !position.at[own])] : spots)
        if (enemy.attack > (threats[hex]?.attack ?? -1)) threats[hex] = enemy;
      let stays = 1;
      for (const next of hexesWithin(lore, from, lore.longestRange)) {
        const friend = position.at[next];
        if (friend?.side !== this.side || !friend.moved) continue;
        if (distances[next]![from]! > odds.fighter(friend).range) continue;
        const { gain, oust } = odds.exchange(odds.fighter(friend), enemy, next, from);
        if (gain > 0) stays *= 1 - oust;
      }
      standing[from] = stays;
    }
  }

  /** What an attack can be expected to earn, the banana included. */
  private strike(attacker: Fighter, from: number, to: number, trapped = false): number {
    const { odds, banana, toBanana } = this.lore;
    const defender = odds.fighter(this.position.at[to]!);
    const { gain, trap, oust, recoil } = odds.exchange(attacker, defender, from, to);
    const post = (hex: number, side: Side): number =>
      hex === banana ? this.prizes[side]! : toBanana[hex] === 1 ? WEIGHTS.ringPush : WEIGHTS.push;
    return gain + (trapped ? trap : 0) + oust * post(to, enemyOf(this.side)) - recoil * post(from, this.side);
  }

  /** How good each hex would be for the squad that is now on `from`. */
  private sites(squad: Squad, from: number): (hex: number) => number {
    const { position, lore, threats, standing, side } = this;
    const { odds, hexes, height, toBanana, banana } = lore;
    const { at, options } = position;
    const own = odds.fighter(squad);
    const road = seeksTrial(position, lore, squad, from) ? lore.byTrial[side]! : toBanana;
    const pull = WEIGHTS.advance * (road === toBanana ? 1 : 3);
    const bar = from !== banana && at[banana]?.side === side ? WEIGHTS.bar * this.prizes[side]! : 0;
    return (hex) => {
      const awakens = hex !== from && awakensOn(position, squad, hex);
      const fighter = awakens ? odds.fighter(awakened(options, squad)) : own;
      let attack = 0;
      let worst = 0;
      let danger = 0;
      let safe = 1;
      for (const next of hexesWithin(lore, hex, fighter.range)) {
        if (threats[next] && at[next]) attack = Math.max(attack, standing[next]! * this.strike(fighter, hex, next));
      }
      for (const next of hexes[hex]!.neighbours) {
        const enemy = threats[next];
        if (!enemy) continue;
        const { gain, oust } = odds.exchange(enemy, fighter, next, hex);
        if (gain > 0) danger += safe * gain;
        worst = Math.max(worst, gain);
        safe *= 1 - oust / 2;
      }
      const away = toBanana[hex]!;
      const ground =
        hex === banana
          ? WEIGHTS.hold * this.prizes[side]! * (0.3 + 0.7 * safe)
          : (away === 1 ? WEIGHTS.ring + (threats[hex] || hex === from ? bar : 0) : 0) +
            (WEIGHTS.high * height[hex]!) / away;
      return fighter.worth + ground + attack - pull * road[hex]! - (WEIGHTS.danger * (worst + danger)) / 2;
    };
  }
}
