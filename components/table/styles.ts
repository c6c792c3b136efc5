/** All the styles of a table and its parts, but for a game's own. */
import { boardStyles } from '../board/styles.js';
import { postStyles } from '../modes/post/styles.js';
import { replayStyles } from '../modes/replay/styles.js';
import { reviewStyles } from '../modes/review/styles.js';
import { shelfStyles } from '../modes/shelf/styles.js';
import { partStyles } from '../parts/styles.js';
import { themeStyles } from '../theme/styles.js';
import { coverStyles } from './cover.styles.js';

export { layoutStyles } from './layout.styles.js';
export { overlayStyles } from './overlay.styles.js';

export const tableStyles = [
  themeStyles,
  boardStyles,
  coverStyles,
  partStyles,
  replayStyles,
  reviewStyles,
  postStyles,
  shelfStyles,
];
