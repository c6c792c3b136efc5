/** Rules of thumb for one post. The levels differ in the style that they follow them with. */
import type { Choice } from '../../core/bots.js';
import type { Move } from '../notation.js';
import type { Barrel, Position } from '../position.js';
import { mayBuy, maySmash } from '../rules/checks.js';
import { atBarrel, BUY, DONE } from '../rules/legal-moves.js';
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

export function follow(position: Position, seat: number, style: Style): Choice<Move> {
  const attack = invasion(position, seat) ?? victory(position, seat);
  if (attack) return attack;

  const { barrels, players, options } = position;
  const { capacity, monkeysPerWeek } = options;
  const { monkeys, gunpowder } = players[seat]!;
  const on = (barrel: Barrel, type: 'add' | 'cull' | 'smash' | 'fire', reason: string): Choice<Move> => ({
    move: atBarrel(barrel.id)[type],
    reason,
  });
  const reach = rivalsReach(position, seat);
  const ripe = capacity - (reach < 0 ? monkeysPerWeek : reach);

  const stake = reach < 0 && style.gambles && fullest(barrels, (barrel) => barrel.monkeys + monkeys >= ripe);
  if (stake) return stake.monkeys < ripe ? on(stake, 'add', REASONS.gamble) : { move: DONE, reason: REASONS.gamble };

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
  return { margin: 1, gambles: pressed, barrels: 1, smashes: pressed && clockRuns(position) };
};

/** Saves its ergs, and takes the lead only when the clock is about to be rolled. */
export const patient: Policy = (position, seat) => {
  if (!position.options.lastWeek) return careful(position, seat);
  const late = clockRuns(position);
  const pressed = late && isBehind(position, seat);
  return { margin: 1, gambles: pressed && !!maySmash(position, seat), barrels: 1, smashes: pressed, lurks: !late };
};
