/** The sentences of the log and of the zookeepor's report. */
import { phrasesOf, wordsOf } from '../lang/catalogue.js';
import { paragraph } from '../lang/common.js';
import { barrelBooks, barrelHint, barrelLog } from '../lang/english.generated.js';
import type { Happening } from '../core/game.js';
import type { Phrase } from '../lang/say.js';
import type { Effect } from './effects.js';
import { amountOf } from './goods.js';
import type { BarrelTypes } from './types.js';
import type { Goods } from './notation.js';

const LOG = /* @__PURE__ */ phrasesOf(barrelLog);

/** Those of the goods that there are any of. */
const some = (...amounts: [number, Goods][]): Phrase[] =>
  amounts.filter(([amount]) => amount).map(([amount, goods]) => amountOf(amount, goods));

const numbered = (id: number): Phrase => LOG.barrel({ id });

/** An effect in words. `count` joins a run of monkeys added, culled or fired, of which this is the last. */
export function sentence(effect: Effect, names: readonly string[], count = 1): Phrase {
  const name = 'seat' in effect ? names[effect.seat]! : '';
  const other = 'player' in effect ? names[effect.player]! : '';
  const id = 'barrel' in effect ? effect.barrel : 0;
  const owner = 'owner' in effect && effect.owner !== effect.seat ? names[effect.owner] : undefined;
  const barrel = owner === undefined ? numbered(id) : LOG.rivalsBarrel({ owner, id });
  switch (effect.type) {
    case 'week-began':
      return LOG.weekBegan({ week: effect.week });
    case 'income': {
      const lost = some([effect.destroyed, 'monkey'], [effect.spoiled ?? 0, 'gunpowder'], [effect.expired, 'ergs']);
      const gain = { name, monkeys: effect.monkeys, ergs: amountOf(effect.ergs, 'ergs') };
      return lost.length ? LOG.lossAndIncome({ ...gain, lost }) : LOG.income(gain);
    }
    case 'drawn':
      return LOG.drawn({ name });
    case 'posted':
      return LOG.posted({ name });
    case 'week-ended':
      return LOG.weekEnded({ week: effect.week });
    case 'rolled':
      return (effect.timeUp ? LOG.timeUp : LOG.playOn)({ die: effect.die });
    case 'bought':
      return LOG.bought({ name, barrel, ergs: amountOf(effect.ergs, 'ergs') });
    case 'smashed':
      return LOG.smashed({ name, barrel, count: effect.monkeys, ergs: amountOf(effect.ergs, 'ergs') });
    case 'added':
      return LOG.added({ name, count, barrel, holds: effect.holds });
    case 'culled':
      return LOG.culled({ name, count, barrel, holds: effect.holds });
    case 'shelled':
      return LOG.shelled({ name, shots: amountOf(count, 'gunpowder'), barrel, holds: effect.holds });
    case 'invaded':
      return LOG.invaded({ name, barrel, gain: amountOf(effect.monkeys, 'gunpowder') });
    case 'shot': {
      const shot = { name, shots: amountOf(count, 'gunpowder'), count, goods: effect.goods };
      return effect.player === effect.seat ? LOG.shotOwn(shot) : LOG.shot({ ...shot, other });
    }
    case 'gave':
      return LOG.gave({ name, other, gift: amountOf(effect.amount, effect.goods) });
    case 'gave-barrel':
      return LOG.gaveBarrel({ name, barrel: numbered(id), other });
    case 'claimed':
      return LOG.claimed({ name, winner: names[effect.winner]! });
    case 'cleaned': {
      const lost = [
        ...some([effect.monkeys, 'monkey'], [effect.gunpowder, 'gunpowder']),
        ...effect.barrels.map(numbered),
      ];
      return LOG.cleaned({ name, lost });
    }
    case 'joined':
      return LOG.joined({ name });
    case 'adjusted':
      return (effect.amount < 0 ? LOG.lost : LOG.gained)({
        name,
        amount: amountOf(Math.abs(effect.amount), effect.goods),
      });
  }
}

/** The log leaves each player's share of the week's income and of the cleanup to the report. */
export const describe = ({ effects }: Happening<BarrelTypes>, names: readonly string[]): Phrase =>
  paragraph(
    ...effects
      .filter(({ type }) => type !== 'income' && type !== 'cleaned' && type !== 'week-ended')
      .map((effect) => sentence(effect, names)),
  );

/** The words of the report, and of a post's diagram. */
export const BOOKS = /* @__PURE__ */ wordsOf(barrelBooks);

/** Why a bot makes a move, for a hint. */
export const REASONS = /* @__PURE__ */ wordsOf(barrelHint);
