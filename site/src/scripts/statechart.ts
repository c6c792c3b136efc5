/** Lights the chart from the live actor of the game beside it. */
import type { AnyActor, AnyTransitionDefinition, Subscription } from 'xstate';
import { arrowId } from '../lib/chart-ids.js';
import { find, followScreen, type GameElement } from './dom.js';

const game = find<GameElement>('#charted');
const chart = find('.chart');
const phase = find('#phase');

let actor: AnyActor | undefined;
let inspection: Subscription | undefined;
let stopHearing: (() => void) | undefined;
/** The transitions since the chart was last lit. One move can set off several. */
let taken: AnyTransitionDefinition[] = [];

function light(kind: 'state' | 'arrow', name: string, lit: (id: string) => boolean): void {
  for (const shape of chart.querySelectorAll<SVGElement>(`[data-${kind}]`)) {
    shape.classList.toggle(name, lit(shape.dataset[kind]!));
  }
}

/** Scrolls the chart alone, never the page. */
function bringIntoView(state: Element): void {
  const pane = chart.getBoundingClientRect();
  const { top, bottom, left, right } = state.getBoundingClientRect();
  if (top > pane.top + 30 && bottom < pane.bottom - 30 && left > pane.left && right < pane.right) return;
  chart.scrollBy({
    top: (top + bottom - pane.top - pane.bottom) / 2,
    left: (left + right - pane.left - pane.right) / 2,
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  });
}

function follow(): void {
  const { match } = game;
  if (!match) return;
  if (match.actor !== actor) {
    // An undo or a new game brings a new actor.
    inspection?.unsubscribe();
    actor = match.actor;
    inspection = actor.system.inspect((event) => {
      if (event.type === '@xstate.microstep') taken.push(...event._transitions);
    });
  }
  lightUp(match.view().phase);
}

function lightUp(now: string): void {
  const arrows = taken.flatMap(({ source, target }) => (target?.[0] ? arrowId(source.id, target[0].id) : []));
  const sources = taken.filter(({ target }) => target).map(({ source }) => source.id);
  const current = `${game.match!.game.machine.id}.${now}`;
  taken = [];
  light('arrow', 'passed', (id) => arrows.includes(id));
  light('state', 'passed', (id) => sources.includes(id));
  light('state', 'active', (id) => `${current}.`.startsWith(`${id}.`));
  phase.textContent = now;
  bringIntoView(find(`[data-state="${current}"]`, chart));
}

function watch(): void {
  stopHearing?.();
  stopHearing = game.match?.subscribe(follow);
  follow();
}

game.addEventListener('game-start', watch);
// A replay steps through a match that stands still.
followScreen(game, ({ view }) => {
  if (game.match?.result && view.phase !== phase.textContent) lightUp(view.phase);
});
find('#who').addEventListener('change', ({ target }) => {
  game.setAttribute('players', (target as HTMLInputElement).value);
});
watch();
