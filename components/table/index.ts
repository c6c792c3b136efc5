import type { GameTypes } from '../../machines/core/game.js';
import { define } from '../board/define.js';
import { MonkeyControls } from '../parts/controls.js';
import { MonkeyLog } from '../parts/log.js';
import { MonkeyPlayers } from '../parts/players.js';
import { MonkeyStatus } from '../parts/status.js';
import { MonkeyToolbar } from '../parts/toolbar.js';
import { hireFor } from './game-element.js';
import type { Kit } from './kit.js';
import { MonkeyTable } from './monkey-table.js';

export type { Moment, TableContext } from '../board/context.js';
export { MonkeyControls, MonkeyLog, MonkeyPlayers, MonkeyStatus, MonkeyTable, MonkeyToolbar };

/** @internal Defines the table and the parts, unless another script has, and teaches the table one more game. */
export function teachTable<T extends GameTypes>(kit: Kit<T>): void {
  define('monkey-table', MonkeyTable);
  define('monkey-status', MonkeyStatus);
  define('monkey-players', MonkeyPlayers);
  define('monkey-controls', MonkeyControls);
  define('monkey-log', MonkeyLog);
  define('monkey-toolbar', MonkeyToolbar);
  const defined = globalThis.customElements?.get('monkey-table') as typeof MonkeyTable | undefined;
  defined?.learn(kit.id, hireFor(kit));
}

declare global {
  interface HTMLElementTagNameMap {
    'monkey-table': MonkeyTable;
    'monkey-status': MonkeyStatus;
    'monkey-players': MonkeyPlayers;
    'monkey-controls': MonkeyControls;
    'monkey-log': MonkeyLog;
    'monkey-toolbar': MonkeyToolbar;
  }
}
