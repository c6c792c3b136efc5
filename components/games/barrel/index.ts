import { kit } from './kit.js';
import { define } from '../../board/define.js';
import { teachTable } from '../../table/index.js';
import { MonkeyBarrel } from './monkey-barrel.js';
import { BarrelYard } from './barrel-yard.js';

teachTable(kit);
define('monkey-barrel', MonkeyBarrel);

export type * from '../../table/index.js';
export { MonkeyBarrel, BarrelYard };

declare global {
  interface HTMLElementTagNameMap {
    'monkey-barrel': MonkeyBarrel;
  }
}
