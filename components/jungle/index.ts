import { define } from '../shell/define.js';
import { JungleBoard } from './jungle-board.js';

define('jungle-board', JungleBoard);

export { JungleBoard };

declare global {
  interface HTMLElementTagNameMap {
    'jungle-board': JungleBoard;
  }
}
