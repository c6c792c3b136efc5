/** What a framework's template may say to each game's element. */
import type { GameTypes } from '../../machines/core/game.js';
import type { MonkeyBarrel } from '../barrel/index.js';
import type { BananaBattle } from '../battle/index.js';
import type { JungleBoard } from '../jungle/index.js';
import type { GameEvents } from '../shell/events.js';
import type { GameElement } from '../shell/game-element.js';
import type { LitElement } from 'lit';

export interface GameTags {
  'jungle-board': JungleBoard;
  'monkey-barrel': MonkeyBarrel;
  'banana-battle': BananaBattle;
}

export type PropsOf<Element> = {
  [Name in Exclude<keyof Element, keyof LitElement>]?: Element[Name] | undefined;
};

export type EventsOf<Element> = Element extends GameElement<infer T extends GameTypes> ? GameEvents<T> : never;
