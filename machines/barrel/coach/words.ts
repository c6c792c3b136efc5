/** The coach's sentences. Where none of them fits, it gives a hint's reason for the better move. */
export const WORDS = {
  inReach: (barrel: number, monkeys: number, capacity: number): string =>
    `This post left barrel ${barrel} with ${monkeys} of ${capacity} monkeys, for the next poster to fill and invade.`,
  invade: (barrel: number): string => `Barrel ${barrel} could have been filled and invaded in this post.`,
  invadeAndWin: (barrel: number): string => `Invading barrel ${barrel} would have led to a claim in this very post.`,
  win: 'There was gunpowder enough to clear the table and claim the win in this post.',
  claimed: 'The claim gave the win to the only player with gunpowder.',
  smash: (barrel: number): string => `Barrel ${barrel} was worth smashing: a rival can gamble with it, or win on time.`,
  stop: 'The rest of this post only helped a rival or wasted ergs.',
  odds: (good: number, got: number): string => `The better post wins ${good}% of the time, against ${got}%.`,
};
