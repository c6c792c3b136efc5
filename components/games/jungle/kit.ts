import { html } from 'lit';
import { coach } from '../../../machines/jungle/coach/index.js';
import { jungle, type Jungle } from '../../../machines/jungle/game.js';
import { setter } from '../../../machines/jungle/puzzle/index.js';
import { POINT, scorer } from '../../../machines/jungle/score.js';
import { phrasesOf } from '../../../machines/lang/catalogue.js';
import { COMMON } from '../../../machines/lang/common.js';
import { jungleBoard, jungleKit } from '../../../machines/lang/english.generated.js';
import type { Kit } from '../../table/kit.js';
import { glyph } from '../../theme/icons.js';
import { COLOURS, king, token } from './art.js';
import { face } from './face.js';
import { headOf } from './heads.js';
import { lesson } from './lesson.js';
import { summary } from './seats.js';
import { still } from './still.js';
import { rules, stakes } from './rules.js';
import { advice } from './speech.js';
import { WORDS } from './words.js';

const KIT = /* @__PURE__ */ phrasesOf(jungleKit);

export const kit: Kit<Jungle> = {
  ...face,
  sketch: still.sketch,
  game: jungle,
  tag: 'jungle-board',
  pitch: phrasesOf(jungleBoard).pitch,
  mostPlayers: 4,
  lengths: [COMMON.quick, COMMON.full],
  variants: KIT.variants,
  sampleOptions: 'cards=20, ruins',
  sampleMoves: 14,
  posts: ({ cards, players, fightRounds }) =>
    cards * (players > 2 ? players : 1) + players + fightRounds * (2 * players - 2),
  opponents: KIT.bots,
  portrait: (seat, level) => token(seat, headOf(level)),
  lesson,
  setter,
  coach,
  colourOf: (seat) => COLOURS[seat]!,
  scorer,
  scoring: KIT.scoring({ worth: POINT }),
  sounds: {
    moved: 'step',
    ate: 'munch',
    rolled: 'rattle',
    took: 'chirp',
    groomed: 'chirp',
    bitten: 'thud',
    scored: 'boom',
  },
  logo: () => glyph(king()),
  rules,
  board: () => html`<jungle-field bare></jungle-field>`,
  advice,
  stakes,
  marksOf(move, seat, { monkeys }) {
    const own = monkeys[seat]!.square;
    if ('square' in move) return own ? `${own}>${move.square}` : move.square;
    return ['eat', 'take', 'groom', 'open', 'done'].includes(move.type) ? (own ?? '') : '';
  },
  ending: (scene, { winners }) => ({
    headline: WORDS.crowned({ name: scene.names[winners[0]!]! }),
    summary: summary(scene),
  }),
};
