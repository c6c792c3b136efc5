import type { Goods } from './notation.js';

/** What `seat` did to a barrel that was `owner`'s at the time. */
export interface OnBarrel {
  readonly seat: number;
  readonly barrel: number;
  readonly owner: number;
}

export type Effect =
  | { readonly type: 'week-began'; readonly week: number }
  /** A player's weekly `monkeys` and `ergs`, after `destroyed` loose monkeys and `expired` ergs were lost. */
  | {
      readonly type: 'income';
      readonly seat: number;
      readonly destroyed: number;
      readonly expired: number;
      /** Gunpowder monkeys lost, where they expire and there were any. */
      readonly spoiled?: number;
      readonly monkeys: number;
      readonly ergs: number;
    }
  | { readonly type: 'drawn'; readonly seat: number }
  | { readonly type: 'posted'; readonly seat: number }
  | { readonly type: 'week-ended'; readonly week: number }
  | { readonly type: 'rolled'; readonly die: number; readonly timeUp: boolean }
  | { readonly type: 'bought'; readonly seat: number; readonly barrel: number; readonly ergs: number }
  /** `monkeys` were destroyed with it. */
  | (OnBarrel & { readonly type: 'smashed'; readonly monkeys: number; readonly ergs: number })
  /** One monkey in or out. `holds` is what the barrel holds afterwards. */
  | (OnBarrel & { readonly type: 'added' | 'culled' | 'shelled'; readonly holds: number })
  /** Its `monkeys` became the invader's gunpowder monkeys. */
  | (OnBarrel & { readonly type: 'invaded'; readonly monkeys: number })
  /** A gunpowder monkey was spent on one of a player's monkeys. Fire at a barrel is `shelled`. */
  | { readonly type: 'shot'; readonly seat: number; readonly player: number; readonly goods: 'monkey' | 'gunpowder' }
  | {
      readonly type: 'gave';
      readonly seat: number;
      readonly player: number;
      readonly amount: number;
      readonly goods: Goods;
    }
  | { readonly type: 'gave-barrel'; readonly seat: number; readonly player: number; readonly barrel: number }
  | { readonly type: 'claimed'; readonly seat: number; readonly winner: number }
  /** What one player lost in the cleanup. */
  | {
      readonly type: 'cleaned';
      readonly seat: number;
      readonly monkeys: number;
      readonly gunpowder: number;
      readonly barrels: readonly number[];
    }
  | { readonly type: 'joined'; readonly seat: number }
  | { readonly type: 'adjusted'; readonly seat: number; readonly amount: number; readonly goods: Goods };
