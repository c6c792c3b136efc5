import type { Battle } from '../../machines/battle/types.js';
import { GameElement } from '../shell/game-element.js';
import { kit } from './kit.js';
import { styles } from './styles.js';

/**
 * Battle for Banana: two gorilla kingdoms fight on a map of hexes for a magical banana.
 *
 * @tagname banana-battle
 */
export class BananaBattle extends GameElement<Battle> {
  static override styles = [GameElement.styles, styles];

  constructor() {
    super(kit);
  }
}
