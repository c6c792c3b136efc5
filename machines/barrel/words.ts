/** The sentences of the log and of the zookeepor's report. */
import type { Happening } from '../core/game.js';
import { counted, listed } from '../core/text.js';
import type { Effect } from './effects.js';
import type { BarrelTypes } from './types.js';
import type { Goods } from './notation.js';
import type { Holdings } from './position.js';

const NOUNS = { ergs: 'erg', monkey: 'loose monkey', gunpowder: 'gunpowder monkey' };

export const amountOf = (amount: number, goods: Goods): string => counted(amount, NOUNS[goods]);

export const holdings = ({ gunpowder, monkeys, ergs }: Holdings): string =>
  `${amountOf(gunpowder, 'gunpowder')}, ${amountOf(monkeys, 'monkey')}, ${amountOf(ergs, 'ergs')}`;

/** Those of the goods that there are any of. */
const some = (...amounts: [number, Goods][]): string[] =>
  amounts.filter(([amount]) => amount).map(([amount, goods]) => amountOf(amount, goods));

/** An effect in words. `times` joins a run of monkeys added, culled or fired, of which this is the last. */
export function sentence(effect: Effect, names: readonly string[], times = 1): string {
  const name = 'seat' in effect ? names[effect.seat] : '';
  const other = 'player' in effect ? names[effect.player] : '';
  const barrel = 'barrel' in effect ? `barrel ${effect.barrel}` : '';
  const owned = 'owner' in effect && effect.owner !== effect.seat ? `${names[effect.owner]}'s ${barrel}` : barrel;
  const holds = 'holds' in effect ? `, which now holds ${effect.holds}` : '';
  const monkeys = counted(times, 'monkey');
  switch (effect.type) {
    case 'week-began':
      return `Week ${effect.week} begins.`;
    case 'income': {
      const lost = listed(
        some([effect.destroyed, 'monkey'], [effect.spoiled ?? 0, 'gunpowder'], [effect.expired, 'ergs']),
      );
      const gained = `gets ${counted(effect.monkeys, 'new monkey')} and ${amountOf(effect.ergs, 'ergs')}`;
      return `${name} ${lost && `loses ${lost}, then `}${gained}.`;
    }
    case 'drawn':
      return `${name} posts next.`;
    case 'posted':
      return `${name} is done.`;
    case 'week-ended':
      return `Week ${effect.week} ends.`;
    case 'rolled':
      return `The die shows ${effect.die}: ${effect.timeUp ? 'time is up' : 'play goes on'}.`;
    case 'bought':
      return `${name} buys ${barrel} for ${amountOf(effect.ergs, 'ergs')}.`;
    case 'smashed':
      return `${name} smashes ${owned}, with ${counted(effect.monkeys, 'monkey')} in it, for ${amountOf(effect.ergs, 'ergs')}.`;
    case 'added':
      return `${name} adds ${monkeys} to ${owned}${holds}.`;
    case 'culled':
      return `${name} culls ${monkeys} in ${owned}${holds}.`;
    case 'shelled':
      return `${name} fires ${amountOf(times, 'gunpowder')} at ${owned}${holds}.`;
    case 'invaded':
      return `Monkey Invasion! ${name} empties ${owned} and gets ${amountOf(effect.monkeys, 'gunpowder')}.`;
    case 'shot': {
      const whose = effect.player === effect.seat ? 'their own' : `${other}'s`;
      return `${name} fires ${amountOf(times, 'gunpowder')} and destroys ${times} of ${whose} ${NOUNS[effect.goods]}s.`;
    }
    case 'gave':
      return `${name} gives ${other} ${amountOf(effect.amount, effect.goods)}.`;
    case 'gave-barrel':
      return `${name} gives ${barrel} to ${other}.`;
    case 'claimed':
      return `${name} announces the win: ${names[effect.winner]} wins by Flying Feces!`;
    case 'cleaned': {
      const barrels = effect.barrels.map((id) => `barrel ${id}`);
      const lost = [...some([effect.monkeys, 'monkey'], [effect.gunpowder, 'gunpowder']), ...barrels];
      return `In the cleanup ${name} loses ${listed(lost)}.`;
    }
    case 'joined':
      return `${name} joins.`;
    case 'adjusted':
      return `Correction: ${name} ${effect.amount < 0 ? 'loses' : 'gains'} ${amountOf(Math.abs(effect.amount), effect.goods)}.`;
  }
}

/** The log leaves each player's share of the week's income and of the cleanup to the report. */
export const describe = ({ effects }: Happening<BarrelTypes>, names: readonly string[]): string =>
  effects
    .filter(({ type }) => type !== 'income' && type !== 'cleaned' && type !== 'week-ended')
    .map((effect) => sentence(effect, names))
    .join(' ');

/** Why a bot makes a move, for a hint. */
export const REASONS = {
  invade: 'You can fill a barrel and invade it in this post.',
  win: 'You can clear the table and claim the win in this post.',
  gamble: 'A gamble: whoever posts first next week can take the barrel, and that may be you.',
  defend: 'That barrel is too near full to leave to a rival.',
  smash: "That barrel's monkeys would count for a rival when time is up.",
  deny: "Without that barrel, the week's last poster has less to gamble with.",
  thin: 'With fewer monkeys in it, that barrel is of less use to a rival who gambles.',
  store: 'Monkeys in your own barrels count when time is up, and these are safe.',
  build: 'It brings the barrel nearer to an invasion, and no rival can fill it yet.',
  buy: 'You need a barrel of your own with room for your monkeys.',
  lurk: 'Stay just behind for now: a rival who leads has no reason to gamble.',
  rent: 'A rival who invades this barrel must pay you rent.',
  spend: 'Gunpowder monkeys are lost when the week ends, so use them to set a rival back.',
  wait: 'Anything more would help a rival or waste ergs.',
};
