import { definePhrases } from 'monkey-games/kit';

export const WORDS = definePhrases('ur', {
  pitch: 'A race for two from Mesopotamia, 4,500 years old. Bring all your pieces home first.',
  race: 'Roll four two-sided dice, and move one piece by as many squares: in at your own row, along the middle, and out again. A piece leaves the board only by an exact roll. If you cannot move, your turn is lost.',
  fight: 'Land on a rival’s piece to send it back to its start. Two of your own never share a square.',
  rosettes: 'A rosette gives you another roll, and a piece on the middle one is safe.',
  rolled: '{name} rolls {pips}.',
  stuck: '{name} rolls {pips} and cannot move.',
  moved: '{name} moves to {square}.',
  rosette: '{name} reaches the rosette on {square}.',
  captured: '{name} captures on {square}.',
  home: '{name} brings a piece home.',
  prompt: 'tap a piece to move it by {pips}.',
  enter: 'Enter a piece',
  move: 'Move from {square}',
  score: '{home} of {all} home',
  piece: '{square}, {name}',
  waiting: '{name}, {count} waiting',
});
