import type { BarrelTypes } from '../../../machines/barrel/types.js';
import { BoardElement } from '../../board/board-element.js';
import { define } from '../../board/define.js';
import { face } from './face.js';

/**
 * Barrel of Monkeys' board: the barrels, and each player's holdings.
 *
 * @tagname barrel-yard
 */
export class BarrelYard extends BoardElement<BarrelTypes> {
  constructor() {
    super(face);
  }
}

define('barrel-yard', BarrelYard);

declare global {
  interface HTMLElementTagNameMap {
    'barrel-yard': BarrelYard;
  }
}
