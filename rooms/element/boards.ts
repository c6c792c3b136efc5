import type { Chair } from 'monkey-games';
import { manner, speaking } from 'monkey-games/lang';
import { BOXES } from './games.js';

/** One of the library's whole elements. */
export interface Board extends HTMLElement {
  chair?: Chair;
}

/** Fetches the game's script from the room's server, unless the page has it already. */
export async function makeBoard(server: string, game: string): Promise<Board> {
  const tag = BOXES[game]?.tag ?? `${game}-game`;
  if (!customElements.get(tag)) await import(`${server}embed/${tag}.js`);
  return document.createElement(tag);
}

const asked = new Set<string>();

/** Fetches a language's script from the room's server, unless the page has that language. One that the server lacks stays English. */
export function fetchLanguage(server: string | undefined, lang: string): void {
  const base = /^[a-z]{2,3}\b/.exec(lang.toLowerCase())?.[0] ?? 'en';
  if (!server || base === 'en' || asked.has(base) || speaking(lang, manner).lang !== 'en') return;
  asked.add(base);
  import(`${server}embed/lang/${base}.js`).catch(() => undefined);
}
