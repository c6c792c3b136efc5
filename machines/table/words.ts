/** What a sitting itself says to players. */
export const WORDS = {
  person: 'Player',
  bot: 'Bot',
  undone: 'Taken back.',
  nothingToUndo: 'There is nothing that you can take back.',
  noAnswer: 'The game did not answer. Try again.',
  older: 'That post is older than your game, which is shown instead.',
  nothingNew: 'That post has no new moves.',
  otherTab: 'The game has moved on in another tab.',
  secretAdded: 'Your secret is saved in this browser.',
};
