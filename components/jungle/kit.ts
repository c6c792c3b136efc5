import { Random } from '../../machines/core/random.js';
import { jungle, type Jungle } from '../../machines/jungle/game.js';
import type { Kit } from '../shell/board.js';
import { glyph } from '../shell/icons.js';
import { king } from './art.js';
import { createBoard } from './board.js';
import { rules, WORDS } from './words.js';

export const kit: Kit<Jungle> = {
  game: jungle,
  pitch: WORDS.pitch,
  mostPlayers: 4,
  lengths: WORDS.lengths,
  variants: WORDS.variants,
  sampleMoves: 14,
  posts: ({ cards, players, fightRounds }) =>
    cards * (players > 2 ? players : 1) + players + fightRounds * (2 * players - 2),
  // A person draws first, and the card has a meal on it.
  welcomes(match) {
    const { order, options } = match.view();
    return !match.bots[order[0]!] && /B.*B/.test(new Random(match.key!, 'card').pick(options.deck));
  },
  logo: () => glyph(king()),
  rules,
  createBoard,
};
