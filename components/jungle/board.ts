import { html } from 'lit';
import type { Effect } from '../../machines/jungle/effects.js';
import type { Jungle } from '../../machines/jungle/game.js';
import type { Board } from '../shell/board.js';
import { cardPicture } from './card-picture.js';
import { controls } from './controls.js';
import { fightPicture } from './fight-picture.js';
import { outlookOf, type Choosing, type Scene } from './outlook.js';
import { mats, progress, summary } from './seats.js';
import { advice, choices, nearby, prompt, WORDS } from './words.js';

/** What is worth a longer look than one step. */
const BEATS: Partial<Record<Effect['type'], number>> = {
  drawn: 2,
  laid: 2,
  ordered: 2.5,
  bitten: 2,
  ate: 2,
  took: 1.5,
  groomed: 2,
  played: 3,
  loaded: 2,
  fled: 3,
  robbed: 3,
  trapped: 3,
  found: 3,
  shown: 2.5,
  scored: 4.5,
};

/** In a blog's column there is room beside the card, and the card needs the height. */
const matsBeside = ({ wide, width, view }: Scene): boolean => !wide && width > 560 && !view.fight;

export function createBoard(): Board<Jungle> {
  const choosing: Choosing = {};
  const look = (scene: Scene): ReturnType<typeof outlookOf> => {
    if (scene.view.phase !== 'card.laying') choosing.degrees = undefined;
    return outlookOf(scene, choosing);
  };
  return {
    banner: (scene) => [progress(scene.view), matsBeside(scene) || scene.view.fight ? '' : mats(look(scene))],
    picture: (scene) =>
      scene.view.fight
        ? fightPicture(scene)
        : [cardPicture(look(scene)), matsBeside(scene) ? html`<div class="beside">${mats(look(scene))}</div>` : ''],
    controls: (scene) => controls(look(scene)),
    prompt: (scene) => prompt(look(scene)),
    nearby: (scene) => nearby(look(scene)),
    choices: (scene) => choices(look(scene)),
    advice,
    ending: (scene, { winners }) => ({ headline: WORDS.crowned(scene.names[winners[0]!]!), summary: summary(scene) }),
    beats: ({ move, effects }) =>
      Math.max(move.type === 'go' ? 0.6 : 1, ...effects.map(({ type }) => BEATS[type] ?? 0)),
    moved() {
      choosing.target = undefined;
    },
    cancel() {
      choosing.target = choosing.card = choosing.holder = undefined;
    },
  };
}
