import { kit } from './kit.js';
import { define } from '../../board/define.js';
import { teachTable } from '../../table/index.js';
import { JungleBoard } from './jungle-board.js';
import { JungleField } from './jungle-field.js';

teachTable(kit);
define('jungle-board', JungleBoard);

export type * from '../../table/index.js';
export { JungleBoard, JungleField };

declare global {
  interface HTMLElementTagNameMap {
    'jungle-board': JungleBoard;
  }
}
