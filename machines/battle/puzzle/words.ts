const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export const WORDS = {
  task: 'Move, then make the one attack that is likeliest to destroy an enemy.',
  win: 'Move, then make the one attack that is likeliest to win the game.',
  solved: (chance: number): string =>
    `That attack destroys its target ${percent(chance)} of the time, and none does better.`,
  worse: (chance: number, best: number): string =>
    `That attack destroys its target ${percent(chance)} of the time, and the best does ${percent(best)}.`,
  noAttack: 'Your turn ended with no attack.',
  corner: (hex: string): string => `A squad that cannot retreat is destroyed. Corner the one on ${hex}.`,
  aim: (hex: string): string => `Go for the squad on ${hex}.`,
  notMoving: 'This goal needs a side that is about to move or attack. With a setup, name one in the option "opener".',
  nothingToGain: 'The goal cannot be reached: no attack can destroy a squad this turn.',
  severalLeft: 'The goal "win" needs an enemy with one squad left. Use "best", or give the moves of a solution.',
};
