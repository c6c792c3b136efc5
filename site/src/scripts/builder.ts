/** Turns the builder's form into attributes, and those into a live game and a snippet. */
import { SIZES } from '../../../rooms/shared/limits.js';
import { boxOf, SHELF, type Box } from '../lib/shelf.js';
import * as snippets from '../lib/snippets.js';
import { copyOnClick, createGame, find } from './dom.js';
import { keptForms } from './kept-form.js';

type Field = HTMLInputElement | HTMLSelectElement;

const choices = find<HTMLFormElement>('#choices');
const output = find<HTMLFormElement>('#snippet');
const text = find<HTMLTextAreaElement>('textarea', output);
const problem = find('.problem', output);
const copy = find<HTMLButtonElement>('.copy', output);
const download = find<HTMLAnchorElement>('.download', output);
const kept = keptForms('builder', [choices, output]);

const chosen = (form: HTMLFormElement, name: string): string => String(new FormData(form).get(name)).trim();
const chosenBox = (): Box => boxOf(chosen(choices, 'game'));
const isRoom = (): boolean => chosen(choices, 'start') === 'room';
const ownCopy = ({ id }: Box): HTMLInputElement => find(`[data-copy-of="${id}"] input`, output);

/** A forum game or a room has as many players as were asked for, or else room for all who are named. */
function playerCount(own: Element): string {
  const field = own.querySelector<Field>('[data-players]');
  const { usual, most } = chosenBox().seats;
  const named = chosen(choices, 'names').split(',').length;
  const players = field?.value || (field && named > usual && Math.min(named, most));
  return players ? String(players) : '';
}

function readAttributes(): snippets.Attributes {
  const own = find(`[data-game="${chosenBox().id}"]`);
  const filled = (selector: string): Field[] =>
    [...own.querySelectorAll<Field>(selector)].filter(({ value }) => value.trim());
  const start = chosen(choices, 'start');
  const seats = start === 'seats' ? filled('[data-seat]') : [];
  const options = filled('[data-option]').map(({ dataset, value }) =>
    value === 'true' ? dataset.option : `${dataset.option}=${value.trim().replace(/\s*,\s*/g, '|')}`,
  );
  const count = playerCount(own);
  const attributes = {
    mode: start === 'post' ? 'post' : '',
    players: isRoom() ? count : seats.map(({ value }) => value).join(', '),
    names: chosen(choices, 'names'),
    preset: find<Field>('[data-preset]', own).value,
    options: [...(start === 'post' && count ? [`players=${count}`] : []), ...options].join(', '),
    seed: isRoom() ? '' : chosen(choices, 'seed'),
    theme: chosen(choices, 'theme'),
  };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
}

/** The preview is a game at this screen, so it cannot check what only a room has. */
function roomComplaint(): string {
  const clock = chosen(choices, 'clock');
  if (!snippets.serverIn(chosen(choices, 'server')))
    return 'Give your rooms server’s address, beginning with https:// or http://.';
  return !clock || (/^[1-9]\d*$/.test(clock) && Number(clock) <= SIZES.clock)
    ? ''
    : `The seconds a turn must be a whole number from 1 to ${SIZES.clock.toLocaleString('en')}.`;
}

function roomSnippet(kind: string, box: Box, attributes: snippets.Attributes): string {
  const [server, clock] = [snippets.serverIn(chosen(choices, 'server')), chosen(choices, 'clock')];
  return server ? snippets.roomSnippet(kind, box, server, { ...attributes, ...(clock && { clock }) }) : '';
}

async function snippetOf(kind: string, box: Box, attributes: snippets.Attributes): Promise<string> {
  if (isRoom()) return roomSnippet(kind, box, attributes);
  if (kind === 'tag') return snippets.tagSnippet(box, attributes, ownCopy(box).checked);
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
  const noted = isRoom() && (kind === 'tag' || kind === 'inline') ? 'room' : kind;
  for (const note of output.querySelectorAll<HTMLElement>('[data-kind]')) note.hidden = note.dataset.kind !== noted;
  download.hidden = isRoom();
  text.value = '';
  showProblem(complaint || (isRoom() ? roomComplaint() : ''));
  try {
    const snippet = await snippetOf(kind, chosenBox(), readAttributes());
    if (turn === latest) text.value = snippet;
  } catch (error) {
    if (turn === latest) showProblem(`The script could not be fetched. ${(error as Error).message}`);
  }
}

/** An empty field shows the value that it stands for. */
function showUsual(own: Element): void {
  const preset = find<Field>('[data-preset]', own).value;
  for (const field of own.querySelectorAll<Field>('[data-usual]')) {
    const byPost = chosen(choices, 'start') === 'post' ? field.dataset.byPost : undefined;
    const usual = byPost ?? (JSON.parse(field.dataset.usual!) as Record<string, string>)[preset] ?? '';
    if (field instanceof HTMLSelectElement) field.options[0]!.text = `(${usual})`;
    else field.placeholder = usual;
  }
}

let shown = '';

function showChoices(): void {
  const box = chosenBox();
  for (const own of choices.querySelectorAll<HTMLElement>('[data-game]')) {
    own.hidden = own.dataset.game !== box.id;
    showUsual(own);
  }
  for (const part of choices.querySelectorAll<HTMLElement>('[data-start]'))
    part.hidden = !part.dataset.start!.split(' ').includes(chosen(choices, 'start'));
  for (const part of output.querySelectorAll<HTMLElement>('[data-copy-of]'))
    part.hidden = part.dataset.copyOf !== box.id;
  const attributes = readAttributes();
  const wanted = snippets.tagSnippet(box, attributes);
  if (wanted === shown) return void showSnippet();
  shown = wanted;
  complaint = '';
  const game = createGame(box.tag, { ...attributes, save: 'off' });
  game.addEventListener('game-error', (event) => {
    complaint = (event as CustomEvent<{ message: string }>).detail.message;
    showProblem(complaint);
  });
  find('#preview').replaceChildren(game);
  download.href = snippets.scriptAddress(box);
  void showSnippet();
}

/** A game that the address names comes before the one that this tab had. */
function begin(): void {
  kept.restore();
  const asked = SHELF.find(({ id }) => id === new URLSearchParams(location.search).get('game'));
  if (asked) find<HTMLInputElement>(`[name="game"][value="${asked.id}"]`).checked = true;
  kept.keep();
  shown = '';
  showChoices();
}

/** Or a reload would go back to the game that the page was opened with. */
function nameGameInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.set('game', chosenBox().id);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}

choices.addEventListener('input', () => {
  nameGameInAddress();
  showChoices();
});
output.addEventListener('input', showSnippet);
download.addEventListener('click', () => {
  ownCopy(chosenBox()).checked = true;
  kept.keep();
  void showSnippet();
});
for (const form of [choices, output]) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', kept.keep);
  form.addEventListener('toggle', kept.keep, { capture: true });
}
// A browser that shows the page again from its cache may have emptied the fields.
addEventListener('pageshow', ({ persisted }) => persisted && begin());
copyOnClick(copy, text);
begin();
