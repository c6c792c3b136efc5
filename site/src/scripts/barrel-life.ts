/** Runs `barrelLife` for each barrel of the game beside it, and lights the states that they are in. */
import { initialTransition, transition, type SnapshotFrom } from 'xstate';
import type { Moment } from '../../../components/board/context.js';
import type { Effect } from '../../../machines/barrel/effects.js';
import type { LifeEvent } from '../../../machines/barrel/life.js';
import { barrelLife } from '../../../machines/barrel/life-machine.js';
import type { Options } from '../../../machines/barrel/options.js';
import { find, followScreen } from './dom.js';

const EVENTS: Partial<Record<Effect['type'], LifeEvent>> = {
  added: 'add',
  culled: 'cull',
  shelled: 'fire',
  invaded: 'invade',
  smashed: 'smash',
};

function livesOf({ view, log }: Moment): Map<number, SnapshotFrom<typeof barrelLife>> {
  const lives = new Map<number, SnapshotFrom<typeof barrelLife>>();
  for (const effect of log.flatMap(({ effects }) => effects as Effect[])) {
    const type = EVENTS[effect.type];
    if (effect.type === 'bought') lives.set(effect.barrel, initialTransition(barrelLife, view.options as Options)[0]);
    else if (type && 'barrel' in effect)
      lives.set(effect.barrel, transition(barrelLife, lives.get(effect.barrel)!, { type })[0]);
  }
  return lives;
}

followScreen(find('#charted'), (moment) => {
  const lives = [...livesOf(moment)];
  for (const shape of find('#life').querySelectorAll<SVGElement>('[data-state]')) {
    shape.classList.toggle(
      'active',
      lives.some(([, { value }]) => shape.dataset.state === `barrelLife.${value}`),
    );
  }
  find('#lives').textContent =
    lives.map(([id, { value }]) => `Barrel ${id} is ${value}.`).join(' ') || 'No barrel has been bought.';
});
