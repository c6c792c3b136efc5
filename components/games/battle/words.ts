/** The board's words for players. The log's are with the rules, in machines/battle. */
import type { Piece } from '../../../machines/battle/effects.js';
import type { Terrain } from '../../../machines/battle/map.js';
import { HANDS, squadName } from '../../../machines/battle/names.js';
import type { Move } from '../../../machines/battle/notation.js';
import type { Options, Outcome } from '../../../machines/battle/options.js';
import type { Side } from '../../../machines/battle/squads.js';
import { terrainTable, type Ground } from '../../../machines/battle/terrain.js';
import { lookOf } from '../../../machines/core/looks.js';
import { commas, sentences, wordsOf } from '../../../machines/lang/catalogue.js';
import { battleBoard } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';

export const WORDS = /* @__PURE__ */ wordsOf(battleBoard);

const GROUNDS: Readonly<Record<string, keyof typeof WORDS.grounds>> = {
  ...{ '.': 'open', '^': 'hill', B: 'banana' },
  ...{ W: 'westZone', E: 'eastZone', w: 'westTrial', e: 'eastTrial' },
};

const ownGround = (terrain: Terrain, options: Options): Ground | undefined =>
  GROUNDS[terrain] ? undefined : terrainTable(options).find(({ letter }) => letter === terrain);

const signed = (count: number): string => `${count < 0 ? '−' : '+'}${Math.abs(count)}`;

export function groundName(terrain: Terrain, options: Options): string {
  const name = ownGround(terrain, options)?.name;
  return name ? (lookOf(options, name).name ?? name) : WORDS.grounds[GROUNDS[terrain]!];
}

function aboutOwn({ impassable, cost, attack, defence }: Ground): string {
  if (impassable) return WORDS.impassable;
  const shifts = { attack: signed(attack), defence: signed(defence) };
  return say(sentences([WORDS.cost({ cost }), (attack || defence) && WORDS.shifts(shifts)]));
}

export function aboutGround(terrain: Terrain, options: Options): string {
  const { highGround, holdTurns: turns, hold } = options;
  const own = ownGround(terrain, options);
  if (own) return aboutOwn(own);
  if (terrain === 'B') return (hold === 'total' ? WORDS.holdInAll : WORDS.hold)({ turns });
  if (terrain === '^') return WORDS.hill({ columns: highGround });
  if (terrain === '.') return '';
  if (terrain < 'a') return WORDS.zone;
  return options.soleAwakened ? WORDS.soleTrial : WORDS.trial;
}

export const owned = (names: readonly string[], piece: Piece, options: Options): string =>
  WORDS.owned({ name: names[piece.side]!, squad: squadName(piece, options) });

export function numbersOf({ squads }: Options, { type, men }: Piece & { men: number }): string {
  const { attack, defence, move, men: full, range = 1 } = squads[type]!;
  return WORDS.numbers({ attack, defence, move, range, men, full });
}

/** How a fight's column comes about. */
export function whyColumn(
  sum: Readonly<Record<'attack' | 'defence' | 'ratio' | 'up' | 'down' | 'column', number>>,
  [from, against]: readonly string[],
): string {
  const { ratio, up, down, column } = sum;
  const shifted = ratio + up - down;
  return say(
    commas([
      WORDS.ratio(sum),
      up && WORDS.from({ shift: signed(up), ground: from! }),
      down && WORDS.against({ shift: signed(-down), ground: against! }),
      shifted !== column && (shifted < column ? WORDS.least : WORDS.most)({ column }),
    ]),
  );
}

export function aboutOutcome(outcome: Outcome, { losses }: Options, answerable = true): string {
  if (outcome === 'DRW') return WORDS.wounds({ men: losses.wound });
  if (outcome !== 'CL') return WORDS.outcomes[outcome];
  return (answerable ? WORDS.clash : WORDS.volley)({ men: losses.clash });
}

export function advice(move: Move, side: Side, options: Options): string {
  switch (move.type) {
    case 'move':
    case 'swap':
      return WORDS.moves.move(move);
    case 'attack':
      return WORDS.moves.attack(move);
    case 'retreat':
      return WORDS.moves.retreat(move);
    case 'throw':
      return WORDS.moves.throw({ hand: HANDS[move.hand] });
    case 'spawn':
      return WORDS.moves.spawn({ squad: squadName({ side, type: move.squad }, options), hex: move.hex });
    case 'heal':
      return WORDS.moves.heal(move);
    default:
      return WORDS.moves.done;
  }
}
