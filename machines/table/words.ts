import type { GameRecord } from '../core/record.js';
import { listed } from '../core/text.js';

/** What a sitting itself says to players. */
export const WORDS = {
  person: 'Player',
  bot: 'Bot',
  you: 'You',
  offScript: 'Follow the guide for now, or skip it.',
  undone: 'Taken back.',
  nothingToUndo: 'There is nothing that you can take back.',
  noAnswer: 'The game did not answer. Try again.',
  older: 'That post is older than your game, which is shown instead.',
  nothingNew: 'That post has no new moves.',
  otherTab: 'The game has moved on in another tab.',
  notHere: 'That address names a game that this browser does not have. Import it under My games, or paste its post.',
  yourTurn: 'Your turn.',
  turnOf: (name: string): string => `${name}’s turn.`,
  secret: (home: Pick<GameRecord, 'names' | 'id'> | undefined): string =>
    home
      ? `That secret fits game ${home.id}, of ${listed(home.names)}, and is saved with it.`
      : 'That secret fits no game in this browser yet. It is kept: paste its game’s latest post next.',
  wrongSecret: 'That secret does not open your sealed move in this game. It is kept, in case it is another game’s.',
};
