import { counted, listed, shown } from '../../machines/core/text.js';

/** The script that has each of our games. */
export const SCRIPTS = new Map([
  ['jungle', 'jungle-board.js'],
  ['barrel', 'monkey-barrel.js'],
  ['battle', 'banana-battle.js'],
]);

/** A table's words for players. */
export const WORDS = {
  play: 'Play',
  undo: 'Undo',
  hint: 'Hint',
  hinted: (advice: string, reason = ''): string => `Hint: ${advice.replace(/\.$/, '')}. ${reason}`,
  skip: 'Skip',
  rules: 'Rules',
  newGame: 'New game',
  fullScreen: 'Full screen',
  sound: 'Sound',
  cancel: 'Cancel',
  keys: 'Keys: arrows walk the board, Enter chooses and Escape cancels. N says what is near you, and A what you can do. H gives a hint, U undoes, S skips a bot’s turn, and R opens the rules.',
  whatCame: 'What came up?',

  whoPlays: 'Who plays',
  revised: 'Second edition',
  person: 'Person',
  you: 'You',
  opponent: (name: string, level: string): string => `${name} (${level})`,
  nobody: 'Nobody',
  seat: (number: number): string => `Seat ${number}`,
  resume: 'Resume',
  replay: 'Replay',

  guide: 'Show me how',
  skipGuide: 'Skip guide',
  guided: 'That is all you need. In a real game, Hint is there whenever you are stuck.',
  playForReal: 'Play for real',

  passTo: (name: string): string => `Pass the screen to ${name}. Everyone else, look away.`,
  itIsMe: (name: string): string => `I am ${name}`,

  again: 'Play again',
  watch: 'Watch replay',
  share: 'Share',
  lead: (name: string): string => `${name}'s lead`,
  noLead: 'Nobody was ever ahead.',
  leadRange: (title: string, least: number, most: number): string =>
    `${title} over the game, between ${least} and ${most}`,
  swings: 'The largest swings',
  copyLink: 'Copy replay link',
  copyCode: 'Copy replay code',
  copyResult: 'Copy result',
  copy: 'Copy this',
  copied: 'Copied.',
  copyByHand: 'This page does not let the game copy for you. The text is selected: copy it yourself.',
  resigned: (winner: string): string => `${winner} wins by resignation.`,

  notSaved: 'This game cannot be saved here, and will be gone after a reload.',
  full: 'This browser’s storage is full, so this game cannot be saved, and will be gone after a reload.',
  makeRoom: (games: number): string => `Remove ${counted(games, 'finished game')}`,
  damagedSave: (cause: string): string => `A saved game could not be opened, and has been kept. ${cause}`,
  copySave: 'Copy it',
  otherSave: 'You have an unfinished game from another version of this page.',

  noGame: '<monkey-table> needs a "game", a match or a chair.',
  noScript: (game: string): string => `<monkey-table game="${game}"> needs the script ${SCRIPTS.get(game)}.`,
  unknownGame: (game: string): string => `"game" must be ${listed([...SCRIPTS.keys()], 'or')}, not ${shown(game)}.`,
};
