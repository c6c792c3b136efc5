import { define } from '../shell/define.js';
import { BananaBattle } from './banana-battle.js';

define('banana-battle', BananaBattle);

export { BananaBattle };

declare global {
  interface HTMLElementTagNameMap {
    'banana-battle': BananaBattle;
  }
}
