import type { Jungle } from '../../../machines/jungle/types.js';
import { BoardElement } from '../../board/board-element.js';
import { define } from '../../board/define.js';
import { face } from './face.js';

/**
 * Poo Fling King's board: the jungle card with the monkeys on it, and then the fight.
 *
 * @tagname jungle-field
 */
export class JungleField extends BoardElement<Jungle> {
  constructor() {
    super(face);
  }
}

define('jungle-field', JungleField);

declare global {
  interface HTMLElementTagNameMap {
    'jungle-field': JungleField;
  }
}
