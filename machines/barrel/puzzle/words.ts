import { counted } from '../../core/text.js';

export const WORDS = {
  task: 'Win by Flying Feces in this post.',
  solved: 'Flying Feces! Only you were left armed.',
  rivalWon: 'That claim was a win for a rival.',
  unarmed: 'Your post ended with no gunpowder in your hands.',
  barrelled: (count: number): string => `Your post ended with ${counted(count, 'monkey')} still in the barrels.`,
  opposed: (count: number): string => `Your post ended with ${counted(count, 'gunpowder monkey')} still against you.`,
  unclaimed: 'You had won, and did not claim it.',
  fill: (barrel: number): string => `Barrel ${barrel} is the one to fill.`,
  smash: (barrel: number): string => `Barrel ${barrel} is the one to smash.`,
  clear: 'Culling your own barrels is free, and firing is not.',
  noWin: 'The goal cannot be reached: no announcements win in this post.',
};
