import type { Help } from '../../../machines/table/attempt.js';

const HELPED = { none: '', hint: ', with a hint', solution: ', after seeing the solution' };

export const WORDS = {
  solved: 'Solved!',
  missed: 'Not this time.',
  showing: 'Here is one solution.',
  slip: (number: number, move: string): string => `It slipped away at your move ${number}: ${move}.`,
  hinted: (task: string, clue: string): string => `${task} ${clue}`,
  retry: 'Try again',
  hint: 'Give me a hint',
  solution: 'Show the solution',
  tryIt: 'Play it yourself',
  replay: 'Play it again',
  share: 'Share result',
  name: (game: string, day: string | undefined): string => (day ? `${game}, puzzle of ${day}` : `${game} puzzle`),
  result: (name: string, tries: number, help: Help): string =>
    `${name}: solved ${tries > 1 ? `in ${tries} tries` : 'at the first try'}${HELPED[help]}.`,
  beaten: (name: string, tries: number): string => `${name}: it beat me in ${tries} tries.`,
};
