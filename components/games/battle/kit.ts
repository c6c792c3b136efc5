import { html } from 'lit';
import { coach } from '../../../machines/battle/coach/index.js';
import { battle } from '../../../machines/battle/game.js';
import { setter } from '../../../machines/battle/puzzle/index.js';
import { BANANA, scorer } from '../../../machines/battle/score.js';
import { SIDES, type Side } from '../../../machines/battle/squads.js';
import type { Battle } from '../../../machines/battle/types.js';
import { phrasesOf } from '../../../machines/lang/catalogue.js';
import { COMMON } from '../../../machines/lang/common.js';
import { battleKit } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';
import type { Kit } from '../../table/kit.js';
import { glyph } from '../../theme/icons.js';
import { token } from './art.js';
import { eventCard } from './cards.js';
import { face } from './face.js';
import { COLOURS, portrait, sign } from './gorillas.js';
import { lesson } from './lesson.js';
import { rules, headline } from './rules.js';
import { latestEvent, placeOf } from './scene.js';
import { still } from './still.js';
import { advice } from './words.js';

const KIT = /* @__PURE__ */ phrasesOf(battleKit);

export const kit: Kit<Battle> = {
  ...face,
  sketch: still.sketch,
  game: battle,
  tag: 'banana-battle',
  pitch: KIT.pitch,
  mostPlayers: 2,
  lengths: [COMMON.quick, COMMON.full],
  byPost: { retreats: 'automatic' },
  // A round takes four posts, and its ties half a post more. Bots' games last about 12 rounds, or 18 in the full game.
  posts: ({ hold, rounds }) => 2 + 4.5 * Math.min(rounds || Infinity, hold === 'total' ? 12 : 18),
  sampleOptions: 'holdTurns=3, squads.mage.attack=9',
  sampleMoves: 36,
  opponents: KIT.bots,
  portrait: (seat, level) => portrait(seat as Side, level),
  lesson,
  setter,
  coach,
  colourOf: (seat) => COLOURS[seat]!,
  scorer,
  scoring: KIT.scoring({ worth: BANANA }),
  sounds: {
    moved: 'step',
    thrown: 'chirp',
    rolled: 'rattle',
    wounded: 'thud',
    eliminated: 'boom',
    held: 'chirp',
    awakened: 'fanfare',
  },
  logo: () => glyph(portrait(1)),
  rules,
  board: () => html`<battle-map bare></battle-map>`,
  stakes: (scene) => eventCard(scene, latestEvent(scene)!),
  advice: (move, { turn, view }) => advice(move, turn as Side, view.options),
  marksOf: (move) => ('from' in move ? `${move.from}>${move.to}` : (placeOf(move) ?? '')),
  ending: ({ view, names }, { winners, reason }) => ({
    headline: headline(names[winners[0]!], reason),
    summary: SIDES.map((side) => {
      const left = view.squads.filter((squad) => squad.side === side).length;
      return html`<p class="tally">
        ${token(sign(side))} <b>${names[side]}</b>: ${say(KIT.tally({ turns: view.counted[side]!, squads: left }))}
      </p>`;
    }),
  }),
};
