import type { Result } from '../../machines/core/rulebook.js';
import type { Seat } from '../../machines/core/seats.js';
import { wordsOf } from '../../machines/lang/catalogue.js';
import { diagram } from '../../machines/lang/english.generated.js';
import type { Mark } from '../board/marks.js';

const WORDS = /* @__PURE__ */ wordsOf(diagram);

export function standingOf(names: readonly string[], toAct: readonly Seat[], result: Result | undefined): string {
  const named = (result?.winners ?? toAct).flatMap((seat) => names[seat as number] ?? []);
  if (result) return named.length ? WORDS.won({ names: named }) : WORDS.drawn;
  return named.length ? WORDS.toMove({ names: named }) : '';
}

export const aboutMark = ({ from, to }: Mark): string => (to ? WORDS.arrow({ from, to }) : WORDS.ring({ from }));
