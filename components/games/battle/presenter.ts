import type { Battle } from '../../../machines/battle/types.js';
import type { Presenter } from '../../board/scene.js';
import { banner } from './banner.js';
import { tiedThrow } from './cards.js';
import { controls } from './controls.js';
import { Orders } from './orders.js';
import { picture } from './picture.js';
import { placeOf, type BattleScene } from './scene.js';
import { choices, nearby, prompt } from './speech.js';

export function createPresenter(): Presenter<Battle> {
  const orders = new Orders();
  let followed: unknown;
  return {
    players: banner,
    picture(scene: BattleScene) {
      const news = scene.hint ?? scene.last?.move;
      const key = scene.hint ?? scene.log.length;
      if (key !== followed && scene.hint) orders.clear();
      // After a roll the camera stays on the fight.
      if (key !== followed && news?.type !== 'roll') orders.camera.follow(placeOf(news) ?? orders.home(scene));
      followed = key;
      return picture(scene, orders);
    },
    controls: (scene) => controls(scene, orders),
    prompt: (scene) => prompt(scene, orders),
    nearby: (scene) => nearby(scene, orders),
    choices: (scene) => choices(scene, orders),
    recap: tiedThrow,
    moved: () => orders.clear(),
    cancel: () => orders.clear(),
  };
}
