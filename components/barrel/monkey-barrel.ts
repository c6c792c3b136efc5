import type { Kit } from '../shell/board.js';
import { GameElement } from '../shell/game-element.js';
import { barrel, type BarrelTypes } from '../../machines/barrel/game.js';
import { glyph } from '../shell/icons.js';
import { logoArt } from './art.js';
import { createBoard } from './board.js';
import { styles } from './styles.js';
import { rules, WORDS } from './words.js';

/** About how long a game between careful players lasts. */
const USUAL_WEEKS = 8;

export const kit: Kit<BarrelTypes> = {
  game: barrel,
  pitch: WORDS.pitch,
  mostPlayers: 8,
  variants: { transfers: WORDS.transfers },
  posts: ({ players, lastWeek }) =>
    (players - 1 / players) * Math.min(USUAL_WEEKS, lastWeek ? lastWeek + 2 : USUAL_WEEKS),
  sampleMoves: 16,
  logo: () => glyph(logoArt()),
  rules,
  createBoard,
};

/**
 * Barrel of Monkeys: two to eight players fill barrels, steal them, and try to be the only one armed.
 *
 * @tagname monkey-barrel
 */
export class MonkeyBarrel extends GameElement<BarrelTypes> {
  static override styles = [GameElement.styles, styles];

  constructor() {
    super(kit);
  }
}
