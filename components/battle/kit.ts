import { html } from 'lit';
import { battle } from '../../machines/battle/game.js';
import { SIDES, type Side } from '../../machines/battle/squads.js';
import type { Battle } from '../../machines/battle/types.js';

import type { Board, Kit } from '../shell/board.js';
import { banana, gorilla } from '../shell/emoji.generated.js';
import { placed } from '../shell/icons.js';
import { CREAM, shape, token } from './art.js';
import { banner } from './banner.js';
import { Choosing } from './choosing.js';
import { controls } from './controls.js';
import { picture } from './picture.js';
import { rules } from './rules.js';
import { placeOf, type BattleScene } from './scene.js';
import { choices, nearby, prompt } from './speech.js';
import { WORDS } from './words.js';

/** How long each effect is worth looking at. An entry stays as long as its longest. */
const BEATS: Readonly<Record<string, number>> = {
  moved: 0.8,
  retreated: 1.2,
  thrown: 3,
  attacked: 2,
  rolled: 3.5,
  awakened: 3,
  spawned: 1.5,
  healed: 1.5,
  held: 2,
};

function createBoard(): Board<Battle> {
  const choosing = new Choosing();
  let followed: unknown;
  return {
    banner,
    picture(scene: BattleScene) {
      const news = scene.hint ?? scene.last?.move;
      const key = scene.hint ?? scene.log.length;
      if (key !== followed && scene.hint) choosing.clear();
      // After a roll the camera stays on the fight.
      if (key !== followed && news?.type !== 'roll') choosing.camera.follow(placeOf(news) ?? choosing.home(scene));
      followed = key;
      return picture(scene, choosing);
    },
    controls: (scene) => controls(scene, choosing),
    prompt: (scene) => prompt(scene, choosing),
    nearby: (scene) => nearby(scene, choosing),
    choices: (scene) => choices(scene, choosing),
    advice: (move, { turn }) => WORDS.advice(move, turn as Side),
    ending: ({ view, names }, { winners, reason }) => ({
      headline: WORDS.headline(names[winners[0]!], reason),
      summary: SIDES.map((side) => {
        const left = view.squads.filter((squad) => squad.side === side).length;
        return html`<p class="tally">
          ${token(shape(side))} <b>${names[side]}</b>: ${WORDS.tally(view.counted[side]!, left)}
        </p>`;
      }),
    }),
    beats: ({ effects }) => Math.max(0.3, ...effects.map(({ type }) => BEATS[type] ?? 0)),
    moved: () => choosing.clear(),
    cancel: () => choosing.clear(),
  };
}

export const kit: Kit<Battle> = {
  game: battle,
  pitch: WORDS.pitch,
  mostPlayers: 2,
  lengths: WORDS.lengths,
  byPost: { retreats: 'automatic' },
  // A round takes four posts, and its ties half a post more. Bots' games last about 12 rounds, or 18 in the full game.
  posts: ({ hold, rounds }) => 2 + 4.5 * Math.min(rounds || Infinity, hold === 'total' ? 12 : 18),
  sampleMoves: 36,
  logo: () =>
    html`<svg viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="16" fill=${CREAM} />
      ${placed(gorilla(), 15, 14, 23)}${placed(banana(), 23, 23, 15)}
    </svg>`,
  rules,
  createBoard,
};
