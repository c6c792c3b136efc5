/** Each side's count on the banana, the round, and the track of six phases. */
import { html, nothing } from 'lit';
import { enemyOf, type Side } from '../../../machines/battle/squads.js';
import type { Drawn } from '../../board/scene.js';
import { banana } from '../../theme/emoji.generated.js';
import { glyph } from '../../theme/icons.js';
import { token } from './art.js';
import { portrait, sign } from './gorillas.js';
import { stageOf, TURN_STAGES, type BattleScene } from './scene.js';
import { WORDS } from './words.js';

/** The longest count that is drawn as a row of bananas. */
const MOST_DRAWN = 6;

function score({ view, names, levels, width, framed }: BattleScene, side: Side): Drawn {
  const { holdTurns, hold, rounds } = view.options;
  const [held, all] = [view.held[side]!, view.counted[side]!];
  const roomy = framed && width > 520;
  const slots =
    roomy && holdTurns <= MOST_DRAWN
      ? Array.from({ length: holdTurns }, (_, index) => html`<i>${index < held ? glyph(banana()) : nothing}</i>`)
      : html`<i>${glyph(banana())}</i>`;
  return html`<div class="score">
    ${glyph(portrait(side, levels[side]))}
    <b>${names[side]}</b>
    <span role="img" aria-label=${WORDS.held({ held, goal: holdTurns, all })}>
      ${slots} ${held}/${holdTurns}
      ${roomy && rounds && hold !== 'total' && all ? html`<small>${WORDS.inAll({ all })}</small>` : nothing}
    </span>
  </div>`;
}

function track({ view, names }: BattleScene): Drawn {
  const { first, turn } = view;
  const now = view.retreat ? 'attack' : stageOf(view);
  const sides = first === null ? [undefined, undefined] : [first, enemyOf(first)];
  const phases = sides.map((side) =>
    TURN_STAGES.map(
      (stage, index) =>
        html`<li class="side${side}" aria-current=${side === turn && stage === now ? 'step' : 'false'}>
          ${side === undefined ? nothing : [index ? nothing : token(sign(side)), html`<span class="unseen">${names[side]}</span>`]}
          ${WORDS.stages[stage]}
        </li>`,
    ),
  );
  return html`<ol class="track" aria-label=${WORDS.track}>
    ${phases}
  </ol>`;
}

export const banner = (scene: BattleScene): Drawn =>
  html`<div class="scores">
      ${score(scene, 0)}<span class="round"
        >${WORDS.round({ round: scene.view.round, rounds: scene.view.options.rounds })}</span
      >${score(scene, 1)}
    </div>
    ${track(scene)}`;
