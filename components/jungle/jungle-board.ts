import type { Jungle } from '../../machines/jungle/game.js';
import { GameElement } from '../shell/game-element.js';
import { kit } from './kit.js';
import { styles } from './styles.js';

/**
 * Poo Fling King: two to four monkeys forage for ammunition, then spend it in a fight of hidden bids.
 *
 * @tagname jungle-board
 */
export class JungleBoard extends GameElement<Jungle> {
  static override styles = [GameElement.styles, styles];

  constructor() {
    super(kit);
  }
}
