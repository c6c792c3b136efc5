/** What each piece is called, and what it does. */
import { FOODS } from '../../../machines/jungle/hand.js';
import type { Options } from '../../../machines/jungle/options.js';
import { thingName } from '../../../machines/jungle/things.js';
import { lookOf } from '../../../machines/core/looks.js';
import { wordsOf } from '../../../machines/lang/catalogue.js';
import { capital } from '../../../machines/lang/common.js';
import { jungleLore } from '../../../machines/lang/english.generated.js';
import type { Piece } from './pieces.js';

const LORE = /* @__PURE__ */ wordsOf(jungleLore);

const kindOf = (piece: Piece): keyof typeof LORE.about =>
  piece === 'boa' || piece === 'jaguar' ? 'predator' : (piece as keyof typeof LORE.about);

/** The food that a piece is or holds, and the tool that it still needs. */
function mealIn(piece: Piece, { foods }: Options): { poo: number; stamina: number; needs: string } | undefined {
  const food = piece === 'log' ? 'bug' : piece.replace('whole-', '');
  const row = foods[food];
  const buried = piece === 'log' || (row?.needs === 'twig' && !(FOODS as readonly string[]).includes(food));
  return row && { poo: row.poo, stamina: row.stamina, needs: buried ? 'twig' : food === piece ? 'none' : 'rock' };
}

export const nameOfPiece = (piece: Piece, options: Options): string =>
  (!lookOf(options, piece).name && (LORE.short as Record<string, string>)[piece]) || capital(thingName(piece, options));

/** A few words. */
export function captionOf(piece: Piece, options: Options): string {
  const meal = mealIn(piece, options);
  if (!meal) return LORE.captions[kindOf(piece)];
  return meal.needs === 'none' ? LORE.gives(meal) : meal.needs === 'rock' ? LORE.needsRock : LORE.needsTwig;
}

export function explain(piece: Piece, options: Options): string {
  const thing = capital(thingName(piece, options));
  const meal = mealIn(piece, options);
  if (!meal) {
    const { beetleStart, beetleGain, beetleOdds, trapOdds, dungareesCost, predatorCost } = options;
    return LORE.about[kindOf(piece)]({
      thing,
      beetleStart,
      beetleGain,
      beetleOdds,
      trapOdds,
      dungareesCost,
      predatorCost,
    });
  }
  const { food, whole, log, buried } = LORE;
  return (piece === 'log' ? log : meal.needs === 'twig' ? buried : meal.needs === 'rock' ? whole : food)({
    thing,
    ...meal,
  });
}
