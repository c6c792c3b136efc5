import { html } from 'lit';
import { coach } from '../../../machines/battle/coach/index.js';
import { battle } from '../../../machines/battle/game.js';
import { setter } from '../../../machines/battle/puzzle/index.js';
import { BANANA, scorer } from '../../../machines/battle/score.js';
import { SIDES, type Side } from '../../../machines/battle/squads.js';
import type { Battle } from '../../../machines/battle/types.js';
import type { Kit } from '../../table/kit.js';
import { glyph } from '../../theme/icons.js';
import { token } from './art.js';
import { eventCard } from './cards.js';
import { face } from './face.js';
import { COLOURS, portrait, sign } from './gorillas.js';
import { lesson } from './lesson.js';
import { rules } from './rules.js';
import { latestEvent, placeOf } from './scene.js';
import { still } from './still.js';
import { WORDS } from './words.js';

export const kit: Kit<Battle> = {
  ...face,
  sketch: still.sketch,
  game: battle,
  pitch: WORDS.pitch,
  mostPlayers: 2,
  lengths: WORDS.lengths,
  byPost: { retreats: 'automatic' },
  // A round takes four posts, and its ties half a post more. Bots' games last about 12 rounds, or 18 in the full game.
  posts: ({ hold, rounds }) => 2 + 4.5 * Math.min(rounds || Infinity, hold === 'total' ? 12 : 18),
  sampleOptions: 'holdTurns=3, squads.mage.attack=9',
  sampleMoves: 36,
  opponents: { easy: ['Tumble', 'Burr'], normal: ['Bruna', 'Kongo'], hard: ['Silverback', 'Thunder'] },
  portrait: (seat, level) => portrait(seat as Side, level),
  lesson,
  setter,
  coach,
  colourOf: (seat) => COLOURS[seat]!,
  scorer,
  scoring: WORDS.scoring(BANANA),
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
  advice: (move, { turn, view }) => WORDS.advice(move, turn as Side, view.options),
  marksOf: (move) => ('from' in move ? `${move.from}>${move.to}` : (placeOf(move) ?? '')),
  ending: ({ view, names }, { winners, reason }) => ({
    headline: WORDS.headline(names[winners[0]!], reason),
    summary: SIDES.map((side) => {
      const left = view.squads.filter((squad) => squad.side === side).length;
      return html`<p class="tally">
        ${token(sign(side))} <b>${names[side]}</b>: ${WORDS.tally(view.counted[side]!, left)}
      </p>`;
    }),
  }),
};
