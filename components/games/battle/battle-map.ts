import type { Battle } from '../../../machines/battle/types.js';
import { BoardElement } from '../../board/board-element.js';
import { define } from '../../board/define.js';
import { face } from './face.js';

/**
 * Battle for Banana's board: the map of hexes, and the squads on it.
 *
 * @tagname battle-map
 */
export class BattleMap extends BoardElement<Battle> {
  constructor() {
    super(face);
  }
}

define('battle-map', BattleMap);

declare global {
  interface HTMLElementTagNameMap {
    'battle-map': BattleMap;
  }
}
