import type { Chair } from 'monkey-games';
import { BOXES, type GameId } from '../shared/games.js';

/** One of the library's whole elements. */
export interface Board extends HTMLElement {
  chair?: Chair;
}

/** Fetches the game's script from the room's server, unless the page has it already. */
export async function makeBoard(server: string, game: GameId): Promise<Board> {
  const { tag } = BOXES[game];
  if (!customElements.get(tag)) await import(`${server}embed/${tag}.js`);
  return document.createElement(tag);
}
