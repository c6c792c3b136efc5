import type { Bots } from '../../core/bots.js';
import type { Jungle } from '../types.js';
import { easy } from './easy.js';
import { hard } from './hard.js';
import { normal } from './normal.js';

export const bots: Bots<Jungle> = { easy, normal, hard };
