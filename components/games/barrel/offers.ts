/** The buttons on offer. Whether each works is in the legal moves, and how many times over is the preview's to say. */
import { notation, type Goods, type Move } from '../../../machines/barrel/notation.js';
import { isRipe, takers, timesOver, type Repeatable } from '../../../machines/barrel/preview.js';
import type { BarrelOutlook } from './outlook.js';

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

function offer({ legal, me }: BarrelOutlook, move: Move, price?: Offer['price']): Offer {
  const text = notation.write(move);
  return {
    move,
    price,
    times: Number(legal(me).some((own) => own.type === move.type && notation.write(own) === text)),
  };
}

/** "All" is on offer only where that is more than one. */
function oneOrAll(outlook: BarrelOutlook, move: Repeatable, price?: Offer['price']): Offer[] {
  const one = offer(outlook, move, price);
  const times = one.times && timesOver(outlook.view, outlook.me, move);
  return [one, { ...one, all: true, times: times > 1 ? times : 0 }];
}

/** What can be done to the chosen barrel or player. A button keeps its place while it is dimmed. */
export function targetOffers(outlook: BarrelOutlook): Offer[] {
  const { view, target, me } = outlook;
  if (!target) return [];
  if ('player' in target) {
    return (['gunpowder', 'monkey'] as const).flatMap((goods) =>
      oneOrAll(outlook, { type: 'fire', player: target.player, goods }, [1, 'gunpowder']),
    );
  }
  const { id: barrel, monkeys, owner } = target.barrel;
  const adds = oneOrAll(outlook, { type: 'add', barrel }, [1, 'monkey']).map((add) => {
    const holds = monkeys + add.times;
    const exposed = isRipe(view, holds) || takers(view, holds).some((seat) => seat !== me);
    return { ...add, risky: !!add.times && exposed && !takers(view, monkeys).includes(me) };
  });
  return [
    ...(monkeys < view.options.capacity ? adds : [offer(outlook, { type: 'invade', barrel })]),
    // Firing at one's own barrel is legal, but a cull does the same for nothing.
    ...(owner === me
      ? oneOrAll(outlook, { type: 'cull', barrel })
      : oneOrAll(outlook, { type: 'fire', barrel }, [1, 'gunpowder'])),
    offer(outlook, { type: 'smash', barrel }, [view.options.smashCost, 'ergs']),
  ];
}

export const postOffers = (outlook: BarrelOutlook): Offer[] => [
  offer(outlook, { type: 'buy' }, [outlook.view.options.barrelCost, 'ergs']),
  // Anyone may announce a rival's win, but no button tempts a player to.
  {
    move: { type: 'claim' },
    times: outlook.view.players[outlook.me]!.gunpowder && offer(outlook, { type: 'claim' }).times,
  },
  offer(outlook, { type: 'done' }),
];
