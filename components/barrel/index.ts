import { define } from '../shell/define.js';
import { MonkeyBarrel } from './monkey-barrel.js';

define('monkey-barrel', MonkeyBarrel);

export { MonkeyBarrel };

declare global {
  interface HTMLElementTagNameMap {
    'monkey-barrel': MonkeyBarrel;
  }
}
