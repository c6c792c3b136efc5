/** `monkey-games/kit/elements`: puts a game of your own on a table. It is safe to import on a server. */
import { GameError } from '../../machines/core/errors.js';
import type { Game, GameTypes } from '../../machines/core/game.js';
import { insistOnGame } from '../../machines/core/new-record.js';
import { checkSettings } from '../../machines/core/resolve-options.js';
import { BoardElement } from '../board/board-element.js';
import { define } from '../board/define.js';
import { GameElement } from '../table/game-element.js';
import { teachTable } from '../table/index.js';
import type { Kit } from '../table/kit.js';
import { TAGS } from '../table/tags.generated.js';
import type { Design } from './design.js';
import { ownKit } from './own-kit.js';
import { boardTagOf, OWN_KITS } from './shelf.js';

export { css } from 'lit';
export type * from '../table/index.js';
export type { BoardElement, GameElement };
export { svg } from './art.js';
export type { Design, Drawing, Place, Sight } from './design.js';

const PARTS = 'draw taps attempt label prompt holdings beats switches pitch rules logo colours styles'.split(' ');

/**
 * For a game with the id `ur`, defines the whole element `<ur-game>` and the board `<ur-board>`, and teaches the game
 * to `<monkey-table>`, `<monkey-lab>` and `drawPosition`.
 */
export function defineTable<T extends GameTypes>(game: Game<T>, design: NoInfer<Design<T>>): void {
  insistOnGame(game);
  checkSettings(design, PARTS);
  if (typeof design.draw !== 'function') throw new GameError('A table needs "draw", a function.');
  if (TAGS.has(game.id)) throw new GameError(`The id "${game.id}" belongs to one of the package's own games.`);
  const kit = ownKit(game, design);
  OWN_KITS.set(game.id, kit as object as Kit<GameTypes>);
  teachTable(kit);
  define(
    boardTagOf(game.id),
    class extends BoardElement<T> {
      constructor() {
        super(kit);
      }
    },
  );
  define(
    kit.tag,
    class extends GameElement<T> {
      constructor() {
        super(kit);
      }
    },
  );
}
