/** Turns the builder's form into attributes, and those into a live game and a snippet. */
import { boxOf, SHELF, type Box } from '../lib/shelf.js';
import * as snippets from '../lib/snippets.js';
import { copyOnClick, createGame, find } from './dom.js';

type Field = HTMLInputElement | HTMLSelectElement;

const choices = find<HTMLFormElement>('#choices');
const output = find<HTMLFormElement>('#snippet');
const text = find<HTMLTextAreaElement>('textarea', output);
const problem = find('.problem', output);
const copy = find<HTMLButtonElement>('.copy', output);

const chosen = (form: HTMLFormElement, name: string): string => String(new FormData(form).get(name)).trim();
const chosenBox = (): Box => boxOf(chosen(choices, 'game'));

function readAttributes(): snippets.Attributes {
  const own = find(`[data-game="${chosenBox().id}"]`);
  const filled = (selector: string): Field[] =>
    [...own.querySelectorAll<Field>(selector)].filter(({ value }) => value.trim());
  const start = chosen(choices, 'start');
  const seats = start === 'seats' ? filled('[data-seat]') : [];
  const options = filled('[data-option]').map(({ dataset, value }) =>
    value === 'true' ? dataset.option : `${dataset.option}=${value.trim().replace(/\s*,\s*/g, '|')}`,
  );
  const attributes = {
    mode: start === 'post' ? 'post' : '',
    players: seats.map(({ value }) => value).join(', '),
    names: chosen(choices, 'names'),
    preset: find<Field>('[data-preset]', own).value,
    options: options.join(', '),
    seed: chosen(choices, 'seed'),
    theme: chosen(choices, 'theme'),
  };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
}

async function snippetOf(kind: string, box: Box, attributes: snippets.Attributes): Promise<string> {
  if (kind === 'tag') return snippets.tagSnippet(box, attributes);
  if (kind === 'shortcode') return snippets.shortcodeSnippet(box, attributes);
  if (kind === 'frame') return snippets.frameSnippet(box, attributes);
  const response = await fetch(snippets.scriptAddress(box));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return snippets.inlineSnippet(box, attributes, await response.text());
}

let latest = 0;
/** What the game itself finds wrong with the choices. */
let complaint = '';

function showProblem(message: string): void {
  problem.textContent = message;
  copy.disabled = !!message;
}

async function showSnippet(): Promise<void> {
  const kind = chosen(output, 'kind');
  const turn = ++latest;
  for (const note of output.querySelectorAll<HTMLElement>('[data-kind]')) note.hidden = note.dataset.kind !== kind;
  text.value = '';
  showProblem(complaint);
  try {
    const snippet = await snippetOf(kind, chosenBox(), readAttributes());
    if (turn === latest) text.value = snippet;
  } catch (error) {
    if (turn === latest) showProblem(`The script could not be fetched. ${(error as Error).message}`);
  }
}

let shown = '';

function showChoices(): void {
  const box = chosenBox();
  for (const own of choices.querySelectorAll<HTMLElement>('[data-game]')) {
    own.hidden = own.dataset.game !== box.id;
    find('.seats', own).hidden = chosen(choices, 'start') !== 'seats';
  }
  const attributes = readAttributes();
  const wanted = snippets.tagSnippet(box, attributes);
  if (wanted === shown) return;
  shown = wanted;
  complaint = '';
  const game = createGame(box.tag, { ...attributes, save: 'off' });
  game.addEventListener('game-error', (event) => {
    complaint = (event as CustomEvent<{ message: string }>).detail.message;
    showProblem(complaint);
  });
  find('#preview').replaceChildren(game);
  find<HTMLAnchorElement>('.download', output).href = snippets.scriptAddress(box);
  void showSnippet();
}

const asked = SHELF.find(({ id }) => id === new URLSearchParams(location.search).get('game'));
if (asked) find<HTMLInputElement>(`[name="game"][value="${asked.id}"]`).checked = true;

choices.addEventListener('input', showChoices);
output.addEventListener('input', showSnippet);
for (const form of [choices, output]) form.addEventListener('submit', (event) => event.preventDefault());
copyOnClick(copy, text);
showChoices();
