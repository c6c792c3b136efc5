import type { GameTypes } from '../../machines/core/rulebook.js';
import { markup } from './markup.js';
import { poster } from './poster.js';
import type { Sight, Still } from './still.js';

/** A whole SVG file. */
export const documentOf = <T extends GameTypes>(still: Still<T>, sight: Sight<T>): string =>
  `${markup(poster(still, sight)).replace(/>\s+</g, '><')}\n`;
