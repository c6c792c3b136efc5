import type { Battle } from '../../../machines/battle/types.js';
import { GameElement } from '../../table/game-element.js';
import { kit } from './kit.js';

/**
 * Battle for Banana: two gorilla kingdoms fight on a map of hexes for a magical banana.
 *
 * @tagname banana-battle
 */
export class BananaBattle extends GameElement<Battle> {
  constructor() {
    super(kit);
  }
}
