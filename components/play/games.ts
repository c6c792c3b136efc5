import type { GameTypes } from '../../machines/core/game.js';
import { MonkeyBarrel } from '../games/barrel/index.js';
import { kit as barrel } from '../games/barrel/kit.js';
import { BananaBattle } from '../games/battle/index.js';
import { kit as battle } from '../games/battle/kit.js';
import { JungleBoard } from '../games/jungle/index.js';
import { kit as jungle } from '../games/jungle/kit.js';
import type { Kit } from '../table/kit.js';
import type { GameElement } from '../table/game-element.js';

export interface Listing {
  readonly kit: Kit<GameTypes>;
  readonly Element: new () => GameElement<GameTypes>;
}

export const LISTINGS = [
  { kit: jungle, Element: JungleBoard },
  { kit: barrel, Element: MonkeyBarrel },
  { kit: battle, Element: BananaBattle },
] as unknown as readonly Listing[];
