/** Turns the builder's form into attributes, and those into a live game and a snippet. */
import { namesIn } from '../../../machines/core/seats.js';
import { SIZES } from '../../../rooms/shared/limits.js';
import { to } from '../lib/address.js';
import { boxOf, SHELF, type Box } from '../lib/shelf.js';
import * as snippets from '../lib/snippets.js';
import { copyOnClick, createGame, find } from './dom.js';
import { keptForms } from './kept-form.js';
import { SetupBoard, type Rules } from './setup/index.js';

type Field = HTMLInputElement | HTMLSelectElement;

const choices = find<HTMLFormElement>('#choices');
const output = find<HTMLFormElement>('#snippet');
const text = find<HTMLTextAreaElement>('textarea', output);
const problem = find('.problem', output);
const copy = find<HTMLButtonElement>('.copy', output);
const download = find<HTMLAnchorElement>('.download', output);
const kept = keptForms('builder', [choices, output]);

const setupBoard = new SetupBoard(find('#setup'), find('[name=setup]', choices));

const chosen = (form: HTMLFormElement, name: string): string => String(new FormData(form).get(name)).trim();
const chosenBox = (): Box => boxOf(chosen(choices, 'game'));
/** A diagram and a puzzle have no players to choose. */
const chosenStart = (): string => (chosen(choices, 'show') === 'game' ? chosen(choices, 'start') : 'ask');
const isRoom = (): boolean => chosenStart() === 'room';
/** A field that is hidden has no say. */
const shownValue = (name: string): string =>
  find(`[name="${name}"]`, choices).closest('[hidden]') ? '' : chosen(choices, name);
const ownCopy = ({ id }: Box): HTMLInputElement => find(`[data-copy-of="${id}"] input`, output);

/** A forum game or a room has as many players as were asked for, or else room for all who are named. */
function playerCount(own: Element): string {
  const field = own.querySelector<Field>('[data-players]');
  const { usual, most } = chosenBox().seats;
  const named = namesIn(chosen(choices, 'names')).length;
  const players = field?.value || (field && named > usual && Math.min(named, most));
  return players ? String(players) : '';
}

const ownFields = (): Element => find(`[data-game="${chosenBox().id}"]`);

const filled = (selector: string): Field[] =>
  [...ownFields().querySelectorAll<Field>(selector)].filter(({ value }) => value.trim());

function readRules(): Rules {
  const count = chosenStart() === 'post' && playerCount(ownFields());
  const options = filled('[data-option]').map(({ dataset, value }) =>
    value === 'true' ? dataset.option! : `${dataset.option}=${value.trim().replace(/\s*,\s*/g, '|')}`,
  );
  return {
    game: chosenBox().id,
    options: count ? [`players=${count}`, ...options] : options,
    preset: find<Field>('[data-preset]', ownFields()).value || undefined,
    names: chosen(choices, 'names'),
  };
}

function readAttributes(): snippets.Attributes {
  const [start, show] = [chosenStart(), chosen(choices, 'show')];
  const seats = start === 'seats' ? filled('[data-seat]') : [];
  const rules = readRules();
  const attributes = {
    mode: show === 'game' ? (start === 'post' ? 'post' : '') : show,
    players: isRoom() ? playerCount(ownFields()) : seats.map(({ value }) => value).join(', '),
    names: rules.names ?? '',
    preset: rules.preset ?? '',
    options: (chosen(choices, 'position') === 'setup' ? setupBoard.options(rules) : rules.options).join(', '),
    ...Object.fromEntries(
      ['record', 'move', 'marks', 'caption', 'alt', 'goal', 'seed', 'daily'].map((name) => [name, shownValue(name)]),
    ),
    theme: chosen(choices, 'theme'),
    lang: chosen(choices, 'lang'),
  };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
}

/** The preview is a game at this screen, so it cannot check what only a room has. */
function roomComplaint(): string {
  const clock = chosen(choices, 'clock');
  if (shownValue('record')) return 'A room cannot start from a game that was played. Set the position up instead.';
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
  const scripts = await Promise.all(snippets.scriptsOf(box, attributes).map(fetchScript));
  return snippets.inlineSnippet(box, attributes, scripts.join(''));
}

async function fetchScript(file: string): Promise<string> {
  const response = await fetch(to(`embed/${file}`));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.text();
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
    const byPost = chosenStart() === 'post' ? field.dataset.byPost : undefined;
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
  const now = { start: chosenStart(), show: chosen(choices, 'show'), position: chosen(choices, 'position') };
  for (const part of choices.querySelectorAll<HTMLElement>('[data-start], [data-show], [data-position]'))
    part.hidden = Object.entries(now).some(([name, value]) => part.dataset[name]?.split(' ').includes(value) === false);
  find('[name=position] [value=usual]').textContent = now.show === 'puzzle' ? 'Find one for me' : 'The usual start';
  find('#setup').hidden = now.position !== 'setup';
  if (now.position === 'setup') setupBoard.show(readRules());
  for (const part of output.querySelectorAll<HTMLElement>('[data-copy-of]'))
    part.hidden = part.dataset.copyOf !== box.id;
  const attributes = readAttributes();
  const wanted = snippets.tagSnippet(box, attributes);
  if (wanted === shown) return void showSnippet();
  shown = wanted;
  complaint = '';
  if (attributes.lang) void import(/* @vite-ignore */ to(`embed/lang/${attributes.lang}.js`));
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
