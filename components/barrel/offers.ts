/** The buttons on offer. Whether each works, and how many times over, is asked of the rules. */
import type { Goods, Move } from '../../machines/barrel/notation.js';
import { isRipe, takers } from '../../machines/barrel/outlook.js';
import type { Sitting } from './sitting.js';

export interface Offer {
  readonly move: Move;
  /** How many times it is made; 0 if it cannot be. */
  readonly times: number;
  /** It is made as often as it can be. */
  readonly all?: boolean;
  /** For each time. */
  readonly price?: readonly [amount: number, goods: Goods];
  /** It would leave a barrel for someone else to finish. */
  readonly risky?: boolean;
}

export function offer(sitting: Sitting, move: Move, price?: Offer['price'], all = false): Offer {
  const walker = sitting.imagine();
  let times = 0;
  while (sitting.active && (all || !times) && !walker.play(sitting.me, move)) times++;
  return { move, times: all && times < 2 ? 0 : times, all, price };
}

/** What can be done to the chosen barrel or player. A button keeps its place while it is dimmed. */
export function targetOffers(sitting: Sitting): Offer[] {
  const { view, target, me } = sitting;
  const oneOrAll = (move: Move, price?: Offer['price']): Offer[] =>
    [false, true].map((all) => offer(sitting, move, price, all));
  if (!target) return [];
  if ('player' in target) {
    return (['gunpowder', 'monkey'] as const).flatMap((goods) =>
      oneOrAll({ type: 'fire', player: target.player, goods }, [1, 'gunpowder']),
    );
  }
  const { id: barrel, monkeys, owner } = target.barrel;
  const adds = oneOrAll({ type: 'add', barrel }, [1, 'monkey']).map((add) => {
    const holds = monkeys + add.times;
    const exposed = isRipe(view, holds) || takers(view, holds).some((seat) => seat !== me);
    return { ...add, risky: !!add.times && exposed && !takers(view, monkeys).includes(me) };
  });
  return [
    ...(monkeys < view.options.capacity ? adds : [offer(sitting, { type: 'invade', barrel })]),
    // Firing at one's own barrel is legal, but a cull does the same for nothing.
    ...(owner === me ? oneOrAll({ type: 'cull', barrel }) : oneOrAll({ type: 'fire', barrel }, [1, 'gunpowder'])),
    offer(sitting, { type: 'smash', barrel }, [view.options.smashCost, 'ergs']),
  ];
}

export const postOffers = (sitting: Sitting): Offer[] => [
  offer(sitting, { type: 'buy' }, [sitting.view.options.barrelCost, 'ergs']),
  // Anyone may announce a rival's win, but no button tempts a player to.
  {
    move: { type: 'claim' },
    times: sitting.view.players[sitting.me]!.gunpowder && offer(sitting, { type: 'claim' }).times,
  },
  offer(sitting, { type: 'done' }),
];
