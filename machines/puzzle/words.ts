import { wordsOf } from '../lang/catalogue.js';
import { goal } from '../lang/english.generated.js';
import { listed, shown } from '../core/text.js';

/** What puzzles say in every game. */
export const WORDS = /* @__PURE__ */ wordsOf(goal);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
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
