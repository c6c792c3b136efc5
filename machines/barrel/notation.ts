import { GameError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { Notation } from '../core/notation.js';
import { oneOf, player, whole } from '../core/terms.js';
import { shown } from '../core/text.js';

/** What a player holds, as a move spells it, however many there are. */
export type Goods = 'ergs' | 'monkey' | 'gunpowder';

export type Move =
  | { readonly type: 'next'; readonly player: number }
  | { readonly type: 'done' }
  | { readonly type: 'roll'; readonly die: number }
  | { readonly type: 'buy' }
  | { readonly type: 'smash'; readonly barrel: number }
  | { readonly type: 'add'; readonly barrel: number }
  | { readonly type: 'cull'; readonly barrel: number }
  | { readonly type: 'invade'; readonly barrel: number }
  | { readonly type: 'fire'; readonly barrel: number }
  | { readonly type: 'fire'; readonly player: number; readonly goods: 'monkey' | 'gunpowder' }
  | { readonly type: 'claim' }
  | { readonly type: 'give'; readonly player: number; readonly amount: number; readonly goods: Goods }
  | { readonly type: 'give'; readonly player: number; readonly barrel: number }
  | { readonly type: 'join'; readonly player: number }
  | { readonly type: 'week' }
  | { readonly type: 'adjust'; readonly player: number; readonly amount: number; readonly goods: Goods };

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** The field of a player's holdings that each of the goods is counted in. */
export const HELD = { ergs: 'ergs', monkey: 'monkeys', gunpowder: 'gunpowder' } as const;

/** Each correction is a legal move that can be listed, so one is kept small. */
export const MOST_ADJUSTED = 1000;

const BARREL = ['barrel', whole(1, 999_999_999, "a barrel's number")] as const;
const PLAYER = ['player', player] as const;
const GOODS = ['goods', oneOf(['ergs', 'monkey', 'gunpowder'], { erg: 'ergs', monkeys: 'monkey' })] as const;

/** `add 2 x3` is three adds, and likewise for the other moves that take one monkey at a time. */
function repeat(words: string[]): string[][] {
  const [, digits] = /^x(\d+)$/.exec(words.at(-1)!) ?? [];
  if (!digits || !['add', 'cull', 'fire'].includes(words[0]!)) return [words];
  const times = Number(digits);
  if (times < 1 || times > LIMITS.movesAtOnce) {
    throw new GameError(`${shown(words.join(' '))} is not a move. Repeat one from 1 to ${LIMITS.movesAtOnce} times.`);
  }
  return Array<string[]>(times).fill(words.slice(0, -1));
}

export const notation = new Notation<Move>(
  [
    ['next', PLAYER],
    ['done'],
    ['roll', ['die', whole(1, 6)]],
    ['buy'],
    ['smash', BARREL],
    ['add', BARREL],
    ['cull', BARREL],
    ['invade', BARREL],
    ['fire', 'barrel', BARREL],
    ['fire', PLAYER, ['goods', oneOf(['monkey', 'gunpowder'], { monkeys: 'monkey' })]],
    ['claim'],
    ['give', PLAYER, ['amount', whole(1, 999_999_999, 'how many')], GOODS],
    ['give', PLAYER, 'barrel', BARREL],
    ['join', PLAYER],
    ['week'],
    ['adjust', PLAYER, ['amount', whole(-MOST_ADJUSTED, MOST_ADJUSTED)], GOODS],
  ],
  repeat,
);
