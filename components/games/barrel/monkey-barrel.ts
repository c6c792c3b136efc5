import type { BarrelTypes } from '../../../machines/barrel/types.js';
import { GameElement } from '../../table/game-element.js';
import { kit } from './kit.js';

/**
 * Barrel of Monkeys: two to eight players fill barrels, steal them, and try to be the only one armed.
 *
 * @tagname monkey-barrel
 */
export class MonkeyBarrel extends GameElement<BarrelTypes> {
  constructor() {
    super(kit);
  }
}
