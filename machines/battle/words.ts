/** The log's sentences. */
import { isHidden, type Happening } from '../core/game.js';
import { lookOf } from '../core/looks.js';
import { counted } from '../core/text.js';
import type { Effect, Piece, Stage } from './effects.js';
import type { Options, Outcome } from './options.js';
import { boutOfPieces, isOutOfReach } from './rules/table.js';
import { enemyOf, typesIn } from './squads.js';
import type { Battle } from './types.js';

const SQUAD_NAMES: Readonly<Record<string, readonly [west: string, east?: string]>> = {
  militia: ['militia'],
  knight: ['knight', 'warrior'],
  storm: ['storm'],
  mage: ['mage', 'shaman'],
  general: ['General'],
  awakened: ['Awakened'],
};

/** What a side calls this type of squad. */
export const squadName = ({ side, type }: Pick<Piece, 'side' | 'type'>, options: object = {}): string =>
  lookOf(options, type).name ?? SQUAD_NAMES[type]?.[side] ?? SQUAD_NAMES[type]?.[0] ?? type;

export const menCount = (men: number): string => counted(men, 'man', 'men');

export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  AW: 'the attacker wins',
  DRW: 'the defender is wounded and driven back',
  DR: 'the defender retreats',
  CL: 'a clash',
  NE: 'no effect',
  CE: 'a counter-offensive',
  AR: 'the attacker retreats',
};

const PASSES: Readonly<Record<Stage, string>> = {
  deploy: 'is ready',
  move: 'ends the move phase',
  attack: 'ends the attack phase',
  replenish: 'does not replenish',
};

const FATES = {
  beaten: 'is eliminated',
  wounds: 'has no men left, and is eliminated',
  trapped: 'has nowhere to retreat, and is eliminated',
};

/** Why a roll does not do what the table says, if it does not. */
function whyChanged(
  { attacker, defender, printed, outcome }: Extract<Effect, { type: 'rolled' }>,
  options: Options,
): string {
  if (printed === outcome) return '';
  if (isOutOfReach(printed, boutOfPieces(options, attacker, defender))) return 'the defender cannot reach back, so ';
  const spared = printed !== 'AR' && options.squads[defender.type]!.immune.includes(printed) ? defender : attacker;
  return `${spared.type === 'awakened' ? 'The' : 'the'} ${squadName(spared, options)} is immune to ${printed}, so `;
}

function sentence(effect: Effect, names: readonly string[], options: Options): string {
  const owned = (piece: Piece): string => `${names[piece.side]}'s ${squadName(piece, options)}`;
  const placed = (piece: Piece): string => `${owned(piece)} on ${piece.hex}`;
  switch (effect.type) {
    case 'swapped': {
      const { squad, from, other } = effect;
      return other
        ? `${owned(squad)} on ${from} changes places with the ${squadName(other, options)} on ${squad.hex}.`
        : `${owned(squad)} steps from ${from} to ${squad.hex}.`;
    }
    case 'thrown': {
      const { hands, winner } = effect;
      return winner === null
        ? `Both show ${hands[0]}, and must throw again.`
        : `${names[winner]} wins with ${hands[winner]} against ${hands[enemyOf(winner)]}, and goes first.`;
    }
    case 'moved':
      return `${owned(effect.squad)} moves from ${effect.from} to ${effect.squad.hex}.`;
    case 'retreated':
      return `${owned(effect.squad)} retreats from ${effect.from} to ${effect.squad.hex}.`;
    case 'awakened':
      return effect.squad.type === 'awakened' &&
        !lookOf(options, 'awakened').name &&
        typesIn(options.squads).every((type) => type === 'general' || options.squads[type]!.becomes !== 'awakened')
        ? 'The General passes the Trial of Gorilla and becomes The Awakened!'
        : `It passes the Trial of Gorilla, and is now ${owned(effect.squad)}!`;
    case 'spawned':
      return `${owned(effect.squad)} comes from the reserve to ${effect.squad.hex}.`;
    case 'healed':
      return `${placed(effect.squad)} is healed to ${menCount(effect.men)}.`;
    case 'attacked':
      return `${placed(effect.attacker)} attacks ${placed(effect.defender)} at 1:${effect.column}.`;
    case 'countered':
      return `${placed(effect.attacker)} strikes back at 1:${effect.column}.`;
    case 'rolled': {
      return `The die shows ${effect.die}: ${whyChanged(effect, options)}${OUTCOME_WORDS[effect.outcome]}.`;
    }
    case 'wounded':
      return `${placed(effect.squad)} loses ${menCount(effect.lost)}, and has ${effect.men} left.`;
    case 'eliminated':
      return `${placed(effect.squad)} ${FATES[effect.cause]}.`;
    case 'passed':
      return `${names[effect.side]} ${PASSES[effect.stage]}.`;
    case 'held':
      return effect.held
        ? `${names[effect.side]} holds the banana: ${effect.held} of ${options.holdTurns}.`
        : `${names[effect.side]} is off the banana, and goes back to 0.`;
    case 'round':
      return `Round ${effect.round} begins.`;
  }
}

export function describe(
  { seat, move, effects }: Happening<Battle>,
  names: readonly string[],
  options: Options,
): string {
  const sentences = effects.map((effect) => sentence(effect, names, options));
  if (move.type === 'throw') {
    sentences.unshift(`${names[Number(seat)]} throws ${isHidden(move) ? 'in secret' : move.hand}.`);
  }
  return sentences.join(' ');
}

/** Why `hard` would make a move, for the hint. */
export const REASONS = {
  deploy: 'The formation is sound as it stands.',
  throw: 'Any hand is as good as another: be unpredictable.',
  take: 'It takes the banana.',
  awaken: 'The General becomes The Awakened there.',
  trial: 'It heads for the Trial, to become The Awakened.',
  engage: (hex: string, column: number): string => `From there it can attack ${hex} at 1:${column}.`,
  guard: 'It guards a way to the banana.',
  high: 'High ground helps in attack and in defence.',
  advance: 'It closes in on the banana.',
  shelter: 'It stands better there against the next attack.',
  oust: (percent: number): string => `It has a ${percent}% chance to clear the banana.`,
  trapped: 'The defender has nowhere to retreat.',
  attack: (percent: number): string => `It has a ${percent}% chance to destroy the defender or drive it back.`,
  heal: 'At full strength it will last longer.',
  spawn: 'A fresh squad is worth the most now.',
  done: 'Nothing more would help in this phase.',
};
