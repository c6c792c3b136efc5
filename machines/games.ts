import { barrel } from './barrel/game.js';
import { battle } from './battle/game.js';
import type { Game } from './core/game.js';
import { jungle } from './jungle/game.js';

export const GAMES: readonly Game[] = [jungle, barrel, battle] as readonly unknown[] as readonly Game[];
