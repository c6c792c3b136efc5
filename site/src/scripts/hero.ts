/** The landing page's game: bots play it until the visitor takes a seat. */
import { to } from '../lib/address.js';
import { boxOf, seatsOf, type Box } from '../lib/shelf.js';
import { tagSnippet } from '../lib/snippets.js';
import { copyOnClick, createGame, find, type GameElement } from './dom.js';

const hero = find('#hero');
const stage = find('.stage', hero);
const play = find<HTMLAnchorElement>('.play', hero);
const pause = find('.pause', hero);
const snippet = find('code', hero);

const chosen = (): HTMLInputElement => find('input:checked', hero);
const box = (): Box => boxOf(chosen().value);

let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
let rematch: ReturnType<typeof setTimeout> | undefined;

/** To pause, the same game is given to people, who never move. */
function seatBots(): void {
  const game = find<GameElement>('*', stage);
  if (game.match) game.setAttribute('record', game.match.toCode());
  game.setAttribute('players', paused ? seatsOf(box(), 'human', 'human') : seatsOf(box(), 'bot'));
  pause.textContent = paused ? 'Watch' : 'Pause';
}

function showBots(): void {
  clearTimeout(rematch);
  const game = createGame(box().tag, { record: chosen().dataset.record!, save: 'off' });
  // Its announcements would talk over the rest of the page.
  game.inert = true;
  game.addEventListener('game-end', () => (rematch = setTimeout(showBots, 6000)));
  stage.replaceChildren(game);
  seatBots();
  hero.classList.remove('playing');
  snippet.textContent = tagSnippet(box());
  play.href = to(`${box().id}/`);
}

function takeSeat(event: Event): void {
  if (hero.classList.contains('playing')) return;
  event.preventDefault();
  clearTimeout(rematch);
  const { tag, quick } = box();
  const game = createGame(tag, { players: seatsOf(box(), 'human'), ...(quick && { preset: 'quick' }) });
  game.tabIndex = -1;
  stage.replaceChildren(game);
  hero.classList.add('playing');
  game.focus({ preventScroll: true });
  stage.scrollIntoView({ block: 'nearest' });
}

hero.addEventListener('change', showBots);
play.addEventListener('click', takeSeat);
stage.addEventListener('click', takeSeat);
pause.addEventListener('click', () => {
  paused = !paused;
  seatBots();
});
copyOnClick(find('.copy', hero), snippet);
showBots();
