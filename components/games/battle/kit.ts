import { html } from 'lit';
import { battle } from '../../../machines/battle/game.js';
import { SIDES, type Side } from '../../../machines/battle/squads.js';
import type { Battle } from '../../../machines/battle/types.js';
import type { Kit } from '../../table/kit.js';
import { banana, gorilla } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import { CREAM, shape, token } from './art.js';
import { eventCard } from './cards.js';
import { face } from './face.js';
import { rules } from './rules.js';
import { latestEvent } from './scene.js';
import { WORDS } from './words.js';

export const kit: Kit<Battle> = {
  ...face,
  game: battle,
  pitch: WORDS.pitch,
  mostPlayers: 2,
  lengths: WORDS.lengths,
  byPost: { retreats: 'automatic' },
  // A round takes four posts, and its ties half a post more. Bots' games last about 12 rounds, or 18 in the full game.
  posts: ({ hold, rounds }) => 2 + 4.5 * Math.min(rounds || Infinity, hold === 'total' ? 12 : 18),
  sampleOptions: 'holdTurns=3, squads.mage.attack=9',
  sampleMoves: 36,
  logo: () =>
    html`<svg viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="16" fill=${CREAM} />
      ${placed(gorilla(), 15, 14, 23)}${placed(banana(), 23, 23, 15)}
    </svg>`,
  rules,
  board: () => html`<battle-map bare></battle-map>`,
  stakes: (scene) => eventCard(scene, latestEvent(scene)!),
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
};
