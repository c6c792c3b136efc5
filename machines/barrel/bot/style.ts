/** Rules of thumb for one post. The levels differ in the style that they follow them with. */
import type { Choice } from '../../core/bots.js';
import type { Move } from '../notation.js';
import { barrelOf, type Barrel, type Position } from '../position.js';
import { mayBuy, maySmash } from '../rules/checks.js';
import { AT_PLAYER, atBarrel, BUY, DONE } from '../rules/legal-moves.js';
import { clockRuns, isToPost, leaders, storedBy } from '../rules/week.js';
import { REASONS } from '../words.js';
import { fullest, invasion, victory } from './tactics.js';

export interface Style {
  /** How many posts' worth of monkeys a barrel is kept short of full: 0 is careless, and 2 also denies a gamble. */
  readonly margin: number;
  /** As the week's last poster, puts a barrel in everyone's reach and hopes to be drawn first. */
  readonly gambles: boolean;
  /** Buys a barrel when its own have no room, until it has this many. */
  readonly barrels: number;
  /** Smashes a rival's fullest barrel even when it is no danger. */
  readonly smashes: boolean;
  /** Stays just behind the leader, who then has no reason to gamble. */
  readonly lurks?: boolean;
  /** Keeps no more monkeys than this in a barrel of its own, so that rivals have less to gamble with. */
  readonly keeps?: number;
  /** Where rent would arm a barrel's owner: smashes it if it can, or leaves it until that owner could take it. */
  readonly spurns?: 'smash' | 'leave';
  /** Shoots one loose monkey of each rival still to post, who is then short of a gamble. */
  readonly snipes?: boolean;
}

/** The most loose monkeys that a rival who has still to post holds, or -1 if this is the week's last post. */
function rivalsReach({ players }: Position, seat: number): number {
  let reach = -1;
  for (let other = 0; other < players.length; other++) {
    if (other !== seat && isToPost(players[other]!)) reach = Math.max(reach, players[other]!.monkeys);
  }
  return reach;
}

/** What is stored this week may still be there when the clock is rolled. */
export const isLate = ({ week, options }: Position): boolean => options.lastWeek > 0 && week + 1 >= options.lastWeek;

/** For a barrel that nobody can invade yet. */
export const whySmash = (position: Position): string => (isLate(position) ? REASONS.smash : REASONS.deny);

/** Invading it would gain nothing on its owner and stop no win this week, and would use up the monkeys for a gamble. */
function isBait(position: Position, seat: number, { owner }: Barrel): boolean {
  const { players, options } = position;
  const level = 2 * options.rent >= options.capacity && !players[seat]!.gunpowder;
  return level && !isToPost(players[owner]!) && !clockRuns(position);
}

export function follow(position: Position, seat: number, style: Style): Choice<Move> {
  const { barrels, players, options } = position;
  const attack = invasion(position, seat) ?? victory(position, seat);
  const target = style.spurns && attack?.move.type === 'add' && barrelOf(position, attack.move.barrel)!;
  const rented = target && target.owner !== seat;
  if (rented && style.spurns === 'smash' && !maySmash(position, seat))
    return { move: atBarrel(target.id).smash, reason: REASONS.defend };
  if (attack && !(rented && style.spurns === 'leave' && isBait(position, seat, target))) return attack;

  const { capacity, monkeysPerWeek } = options;
  const { monkeys, gunpowder } = players[seat]!;
  const on = (barrel: Barrel, type: 'add' | 'cull' | 'smash' | 'fire', reason: string): Choice<Move> => ({
    move: atBarrel(barrel.id)[type],
    reason,
  });
  const reach = rivalsReach(position, seat);
  const ripe = capacity - (reach < 0 ? monkeysPerWeek : reach);

  if (gunpowder && options.gunpowderExpires && !clockRuns(position)) {
    const mark = players.findIndex((own, other) => other !== seat && isToPost(own) && own.monkeys >= monkeysPerWeek);
    if (style.snipes && mark >= 0 && monkeysPerWeek) return { move: AT_PLAYER[mark]!.monkey, reason: REASONS.spend };
    const stocked = reach < 0 && fullest(barrels, (barrel) => barrel.owner !== seat && barrel.monkeys > 0);
    if (stocked) return on(stocked, 'fire', REASONS.spend);
  }

  const stake =
    reach < 0 &&
    style.gambles &&
    fullest(barrels, (barrel) => barrel.monkeys + monkeys >= ripe && (!options.rent || barrel.owner === seat));
  if (stake) return stake.monkeys < ripe ? on(stake, 'add', REASONS.gamble) : { move: DONE, reason: REASONS.gamble };
  const unhoused = options.rent && !barrels.some(({ owner }) => owner === seat);
  if (reach < 0 && style.gambles && unhoused && monkeys >= ripe && !mayBuy(position, seat))
    return { move: BUY, reason: REASONS.gamble };

  const most = style.margin ? Math.max(0, ripe - 1 - (style.margin - 1) * Math.max(0, reach)) : capacity;
  const rivals = fullest(barrels, ({ owner }) => owner !== seat);
  if (rivals?.monkeys && !maySmash(position, seat)) {
    if (rivals.monkeys > most || style.smashes)
      return on(rivals, 'smash', rivals.monkeys >= ripe ? REASONS.defend : whySmash(position));
  }
  if (style.margin && rivals && rivals.monkeys >= ripe && ripe > 0 && rivals.monkeys - ripe < gunpowder) {
    return on(rivals, 'fire', REASONS.defend);
  }
  const keeps = Math.min(most, style.keeps ?? most);
  const excess = fullest(barrels, (barrel) => barrel.owner === seat && barrel.monkeys > keeps);
  if (excess) return on(excess, 'cull', excess.monkeys >= ripe ? REASONS.defend : REASONS.thin);

  if (style.lurks) {
    const stored = storedBy(position);
    const behind = Math.max(...stored) - stored[seat]!;
    if (behind <= 1) return { move: DONE, reason: behind ? REASONS.lurk : REASONS.wait };
  }
  const roomy = monkeys && fullest(barrels, (barrel) => barrel.owner === seat && barrel.monkeys < keeps);
  if (roomy && options.rent && roomy.monkeys + 1 >= ripe) return on(roomy, 'add', REASONS.rent);
  if (roomy) return on(roomy, 'add', options.lastWeek ? REASONS.store : REASONS.build);
  if (
    monkeys &&
    keeps &&
    !mayBuy(position, seat) &&
    barrels.filter(({ owner }) => owner === seat).length < style.barrels
  )
    return { move: BUY, reason: REASONS.buy };
  return { move: DONE, reason: REASONS.wait };
}

/** Fills its own barrel with no thought for who posts next. */
export const EASY: Style = { margin: 0, gambles: false, barrels: 1, smashes: false };

/** Until this week there is time to get ahead without a gamble. */
export const PATIENCE = 6;

const isBehind = (position: Position, seat: number): boolean => leaders(position).some((leader) => leader !== seat);

export type Policy = (position: Position, seat: number) => Style;

/** Keeps barrels out of reach; but once it is behind with time running short, it takes the chances that it has. */
export const careful: Policy = (position, seat) => {
  const { lastWeek } = position.options;
  const pressed = position.week >= Math.min(PATIENCE, lastWeek || PATIENCE) && (!lastWeek || isBehind(position, seat));
  const smashes = pressed && clockRuns(position);
  // Rent makes a gamble with one's own barrel worth taking at any time.
  if (position.options.rent) return { margin: 1, gambles: true, barrels: 1, smashes, spurns: 'leave' };
  return { margin: 1, gambles: pressed, barrels: 1, smashes };
};

/** Saves its ergs, and takes the lead only when the clock is about to be rolled. */
export const patient: Policy = (position, seat) => {
  if (!position.options.lastWeek || position.options.rent) return careful(position, seat);
  const late = clockRuns(position);
  const pressed = late && isBehind(position, seat);
  return { margin: 1, gambles: pressed && !!maySmash(position, seat), barrels: 1, smashes: pressed, lurks: !late };
};
