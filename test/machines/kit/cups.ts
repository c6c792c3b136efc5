// The manual's game of secrets, and copies of it with something changed.
import { defineGame } from 'monkey-games/kit';
import { definition } from '../../../site/src/examples/cups.js';

export { cups, definition } from '../../../site/src/examples/cups.js';

export const cupsWith = (fields) => defineGame({ ...definition, ...fields });
