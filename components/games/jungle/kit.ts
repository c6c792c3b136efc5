import { html } from 'lit';
import { keyOf, Random } from '../../../machines/core/random.js';
import { jungle, type Jungle } from '../../../machines/jungle/game.js';
import type { Kit } from '../../table/kit.js';
import { glyph } from '../../theme/icons.js';
import { king } from './art.js';
import { face } from './face.js';
import { summary } from './seats.js';
import { advice, rules, stakes, WORDS } from './words.js';

export const kit: Kit<Jungle> = {
  ...face,
  game: jungle,
  pitch: WORDS.pitch,
  mostPlayers: 4,
  lengths: WORDS.lengths,
  variants: WORDS.variants,
  sampleOptions: 'cards=20, ruins',
  sampleMoves: 14,
  posts: ({ cards, players, fightRounds }) =>
    cards * (players > 2 ? players : 1) + players + fightRounds * (2 * players - 2),
  // A person draws first, and the card has a meal on it.
  welcomes: ({ order, options }, bots, seed) =>
    !bots[order[0]!] && /B.*B/.test(new Random(keyOf(seed), 'card').pick(options.deck)),
  logo: () => glyph(king()),
  rules,
  board: () => html`<jungle-field bare></jungle-field>`,
  advice,
  stakes,
  ending: (scene, { winners }) => ({ headline: WORDS.crowned(scene.names[winners[0]!]!), summary: summary(scene) }),
};
