import type { Coach } from '../../review/coach.js';
import { jungle } from '../game.js';
import type { Jungle } from '../types.js';
import { chances } from './chances.js';
import { judge } from './judge.js';

export const coach: Coach<Jungle> = { game: jungle, span: 1500, noise: 0.01, chances, judge };
