/** What a framework's template may say to each of our elements. */
import type { GameTypes } from '../../machines/core/game.js';
import type { BarrelYard, MonkeyBarrel } from '../games/barrel/index.js';
import type { BananaBattle, BattleMap } from '../games/battle/index.js';
import type { JungleBoard, JungleField } from '../games/jungle/index.js';
import type { GameEvents, RequestEvents } from '../board/events.js';
import type { BoardElement } from '../board/board-element.js';
import type { TableElement } from '../table/table-element.js';
import type * as Table from '../table/index.js';
import type { LitElement } from 'lit';

export interface GameTags {
  'jungle-board': JungleBoard;
  'monkey-barrel': MonkeyBarrel;
  'banana-battle': BananaBattle;
  'jungle-field': JungleField;
  'barrel-yard': BarrelYard;
  'battle-map': BattleMap;
  'monkey-table': Table.MonkeyTable;
  'monkey-status': Table.MonkeyStatus;
  'monkey-players': Table.MonkeyPlayers;
  'monkey-controls': Table.MonkeyControls;
  'monkey-log': Table.MonkeyLog;
  'monkey-toolbar': Table.MonkeyToolbar;
}

export type PropsOf<Element> = {
  [Name in Exclude<keyof Element, keyof LitElement | 'show'>]?: Element[Name] | undefined;
};

export type EventsOf<Element> =
  Element extends TableElement<infer T extends GameTypes>
    ? GameEvents<T>
    : Element extends BoardElement<infer T extends GameTypes>
      ? RequestEvents<T>
      : RequestEvents;
