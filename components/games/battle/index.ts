import { kit } from './kit.js';
import { define } from '../../board/define.js';
import { teachTable } from '../../table/index.js';
import { BananaBattle } from './banana-battle.js';
import { BattleMap } from './battle-map.js';

teachTable(kit);
define('banana-battle', BananaBattle);

export type * from '../../table/index.js';
export { BananaBattle, BattleMap };

declare global {
  interface HTMLElementTagNameMap {
    'banana-battle': BananaBattle;
  }
}
