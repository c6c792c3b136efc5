export const WORDS = {
  task: (poo: number): string => `Gain ${poo} poo before you tap Done.`,
  solved: (poo: number): string => `You gained ${poo} poo.`,
  short: (gained: number, poo: number): string => `You gained ${gained} of the ${poo} poo.`,
  begin: (square: string): string => `Go for ${square} first.`,
  carry: (square: string): string => `Go for ${square} first. One meal is better carried than eaten where it lies.`,
  fromHand: 'Begin with what you hold.',
  notMoving: 'A goal of poo needs a monkey that is about to move on a card.',
  nothingToGain: 'No poo can be gained on this card.',
  outOfReach: (poo: number, most: number): string =>
    `The goal of ${poo} poo cannot be reached: the most on this card is ${most}.`,
};
