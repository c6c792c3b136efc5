import { html } from 'lit';
import { coach } from '../../../machines/barrel/coach/index.js';
import { barrel, type BarrelTypes } from '../../../machines/barrel/game.js';
import { setter } from '../../../machines/barrel/puzzle/index.js';
import { GUNPOWDER, scorer } from '../../../machines/barrel/score.js';
import { phrasesOf } from '../../../machines/lang/catalogue.js';
import { barrelKit } from '../../../machines/lang/english.generated.js';
import type { Kit } from '../../table/kit.js';
import { glyph } from '../../theme/icons.js';
import { colourOf, logoArt, portrait } from './art.js';
import { face } from './face.js';
import { lesson } from './lesson.js';
import { createPresenter } from './presenter.js';
import { reportButton } from './report.js';
import { still } from './still.js';
import { headline, rules, stakes, verdict } from './rules.js';
import { moveWords } from './words.js';

/** About how long a game between careful players lasts. */
const USUAL_WEEKS = 8;

const KIT = /* @__PURE__ */ phrasesOf(barrelKit);

export const kit: Kit<BarrelTypes> = {
  ...face,
  sketch: still.sketch,
  game: barrel,
  tag: 'monkey-barrel',
  pitch: KIT.pitch,
  mostPlayers: 8,
  variants: KIT.variants,
  posts: ({ players, lastWeek }) =>
    (players - 1 / players) * Math.min(USUAL_WEEKS, lastWeek ? lastWeek + 2 : USUAL_WEEKS),
  sampleOptions: 'capacity=8, transfers',
  sampleMoves: 16,
  opponents: KIT.bots,
  portrait,
  lesson,
  setter,
  coach,
  colourOf,
  scorer,
  scoring: KIT.scoring({ worth: GUNPOWDER }),
  sounds: {
    added: 'chirp',
    bought: 'step',
    culled: 'step',
    rolled: 'rattle',
    shot: 'thud',
    shelled: 'thud',
    smashed: 'boom',
    invaded: 'boom',
  },
  logo: () => glyph(logoArt()),
  rules,
  board: () => html`<barrel-yard bare></barrel-yard>`,
  createPresenter: () => createPresenter(reportButton),
  stakes,
  advice: (move, scene) => moveWords(move, scene),
  marksOf(move, seat) {
    const target = 'barrel' in move ? move.barrel : `p${('player' in move ? move.player : seat) + 1}`;
    return `p${seat + 1}>${target}`;
  },
  ending: (scene, result) => ({
    headline: headline(scene, result),
    summary: html`<p class="muted">${verdict(scene, result)}</p>`,
  }),
};
