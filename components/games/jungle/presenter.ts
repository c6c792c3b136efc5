import { html } from 'lit';
import type { Jungle } from '../../../machines/jungle/types.js';
import type { Presenter } from '../../board/scene.js';
import { cardPicture } from './card-picture.js';
import { controls } from './controls.js';
import { fightPicture } from './fight-picture.js';
import { outlookOf, type JungleScene, type Outlook, type Plan } from './outlook.js';
import { mats, progress } from './seats.js';
import { choices, nearby, prompt } from './speech.js';

/** Pixels for a column of mats. */
const ASIDE = 176;

/** Where there is space beside the card, the card gets the height. Only the width decides, as the mats change the height. */
const matsBeside = ({ framed, wide, width, view }: JungleScene): boolean =>
  framed && width > (wide ? 640 : 540) && !view.fight;

/** The fight's own picture has everyone's holdings. */
const matsAbove = (scene: JungleScene): boolean => !scene.framed || !(matsBeside(scene) || scene.view.fight);

export function createPresenter(): Presenter<Jungle> {
  const plan: Plan = {};
  const look = (scene: JungleScene): Outlook => outlookOf(scene, plan);
  return {
    players: (scene) => [progress(scene.view), matsAbove(scene) ? mats(look(scene)) : ''],
    picture: (scene) =>
      scene.view.fight
        ? fightPicture(scene)
        : [
            cardPicture(look(scene), matsBeside(scene) ? ASIDE : 0),
            matsBeside(scene) ? html`<div class="beside">${mats(look(scene))}</div>` : '',
          ],
    controls: (scene) => controls(look(scene)),
    prompt: (scene) => prompt(look(scene)),
    nearby: (scene) => nearby(look(scene)),
    choices: (scene) => choices(look(scene)),
    // A rival's move leaves a card that was picked, or a bid that was set, as it is.
    moved() {
      plan.target = undefined;
      if (plan.sent) plan.card = plan.holder = plan.bid = plan.sent = undefined;
    },
    cancel() {
      plan.target = plan.card = plan.holder = undefined;
    },
  };
}
