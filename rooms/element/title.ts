import { WORDS } from '../shared/words.js';

/** The rooms of this page in which it is the reader's turn. */
const waiting = new Set<object>();
let plain = '';

/** Shows in the tab's title whether any room waits for the reader. A title that the page sets meanwhile is kept. */
export function showTurn(room: object, mine: boolean): void {
  if (waiting.has(room) === mine) return;
  if (mine) waiting.add(room);
  else waiting.delete(room);
  if (document.title !== WORDS.yourTurn({ title: plain }).trim()) plain = document.title;
  document.title = waiting.size ? WORDS.yourTurn({ title: plain }) : plain;
}
