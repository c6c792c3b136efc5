import { coach as barrel } from './barrel/coach/index.js';
import { coach as battle } from './battle/coach/index.js';
import { coach as jungle } from './jungle/coach/index.js';

export const COACHES = [jungle, barrel, battle];
