import type { Jungle } from '../../../machines/jungle/game.js';
import { GameElement } from '../../table/game-element.js';
import { kit } from './kit.js';

/**
 * Poo Fling King: two to four monkeys forage for ammunition, then spend it in a fight of hidden bids.
 *
 * @tagname jungle-board
 */
export class JungleBoard extends GameElement<Jungle> {
  constructor() {
    super(kit);
  }
}
