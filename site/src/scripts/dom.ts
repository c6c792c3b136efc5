import type { Moment, TableContext } from '../../../components/board/context.js';
import type { Match } from '../../../machines/index.js';

/** One of the three games' elements, which the built scripts define. */
export type GameElement = HTMLElement & { match?: Match };

export function find<Found extends Element = HTMLElement>(selector: string, root: ParentNode = document): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function createGame(tag: string, attributes: Readonly<Record<string, string>>): GameElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}

/** Hears of each moment that a game shows, by standing in it as a part. */
export function followScreen(game: HTMLElement, listener: (moment: Moment) => void): void {
  const part = game.appendChild(document.createElement('span'));
  const callback = ({ moment }: TableContext): void => moment && listener(moment);
  void customElements.whenDefined(game.localName).then(() => {
    const request = new Event('context-request', { bubbles: true });
    part.dispatchEvent(Object.assign(request, { context: 'monkey-table', subscribe: true, callback }));
  });
}

/** Makes a button copy what `source` shows. Where the clipboard is refused, as on plain http, it selects the text. */
export function copyOnClick(button: HTMLElement, source: HTMLElement): void {
  const label = button.textContent;
  button.addEventListener('click', async () => {
    const field = source instanceof HTMLTextAreaElement ? source : undefined;
    try {
      await navigator.clipboard.writeText(field?.value ?? source.textContent);
      button.textContent = 'Copied';
    } catch {
      if (field) field.select();
      else getSelection()?.selectAllChildren(source);
      button.textContent = 'Selected';
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
}
