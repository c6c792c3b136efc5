import type { GameTypes } from '../../machines/core/game.js';
import { MonkeyBarrel } from '../barrel/index.js';
import { kit as barrel } from '../barrel/monkey-barrel.js';
import { BananaBattle } from '../battle/index.js';
import { kit as battle } from '../battle/kit.js';
import { JungleBoard } from '../jungle/index.js';
import { kit as jungle } from '../jungle/kit.js';
import type { Kit } from '../shell/board.js';
import type { GameElement } from '../shell/game-element.js';

export interface Table {
  readonly kit: Kit<GameTypes>;
  readonly Element: new () => GameElement<GameTypes>;
}

export const TABLES = [
  { kit: jungle, Element: JungleBoard },
  { kit: barrel, Element: MonkeyBarrel },
  { kit: battle, Element: BananaBattle },
] as unknown as readonly Table[];
