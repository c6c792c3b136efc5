import { counted, listed, shown } from '../core/text.js';

/** What puzzles say in every game. */
export const WORDS = {
  findTheMoves: (count: number): string => `Find the best play: ${counted(count, 'move')}.`,
  found: 'That is the position that the author had in mind.',
  elsewhere: 'That leads to another position than the solution does.',
  firstMove: 'The first move is marked.',
  over: 'A puzzle needs a game that is not over: stop its record sooner, or give "move".',
  nobodyToMove: 'A puzzle needs a player to move, and this game waits for the zookeepor.',
  notToMove: (label: string): string => `"seat" is ${label}, who is not to move in this position.`,
  badGoal: (goals: readonly string[], given: string, cause: string): string =>
    `"goal" must be ${listed([...goals, 'the moves of a solution'], 'or')}, not ${shown(given)}. ${cause}`,
  fails: (number: number, move: string, cause: string): string =>
    `Move ${number} of the solution, "${move}", fails: ${cause}`,
  afterTurn: 'The turn is over by then.',
  noOwnMove: 'The solution has no move for the reader.',
  tooOpen: 'This position has too many lines to prove a goal in. Give the moves of a solution as the goal.',
  noneFound: 'No puzzle could be found with these options.',
};
