import type { GameTypes } from '../../machines/core/game.js';
import type { Kit } from '../table/kit.js';

/** By id, the games that `defineTable` has been given. The lab and `drawPosition` know them from here. */
export const OWN_KITS = new Map<string, Kit<GameTypes>>();

export const boardTagOf = (id: string): string => `${id}-board`;
