/** Finds what was wrong with a move, or else what was right with the better one. */
import { percent } from '../../review/odds.js';
import { loreOf } from '../bot/lore.js';
import { reasonFor } from '../bot/reason.js';
import type { Move } from '../notation.js';
import { hexOf, nameOf, type Position } from '../position.js';
import { WORDS } from './words.js';

/** `end` is the position that came of the move: for a step, at the end of its phase. */
function fault(position: Position, played: Move, better: Move, end: Position): string {
  const { odds, banana } = loreOf(position.options);
  const { at } = position;
  if (played.type === 'done') return WORDS.early;
  if (played.type === 'move') {
    if (hexOf(position, played.from) === banana)
      return (end.at[banana] ? WORDS.relieved : WORDS.left)({ hex: played.from });
    if (better.type !== 'move' || better.from !== played.from) return WORDS.stay({ from: played.from, to: played.to });
  }
  if (played.type === 'attack') {
    const [from, to] = [hexOf(position, played.from), hexOf(position, played.to)];
    const fight = odds.exchange(odds.fighter(at[from]!), odds.fighter(at[to]!), from, to);
    return WORDS.attack({ hex: played.to, oust: percent(fight.oust), recoil: percent(fight.recoil) });
  }
  return '';
}

function alternative(position: Position, better: Move): string {
  switch (better.type) {
    case 'move':
      return WORDS.step({ from: better.from, to: better.to });
    case 'retreat':
      return WORDS.step({ from: nameOf(position, position.retreat!.hex), to: better.to });
    case 'attack':
      return WORDS.strike({ from: better.from, to: better.to });
    case 'heal':
    case 'spawn':
      return WORDS[better.type]({ hex: better.hex });
    default:
      return '';
  }
}

export function explain(position: Position, played: Move, better: Move, end: Position): string {
  const instead = alternative(position, better);
  return [fault(position, played, better, end), instead, instead && reasonFor(position, better)]
    .filter(Boolean)
    .join(' ');
}
