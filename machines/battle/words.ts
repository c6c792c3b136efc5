/** The log's sentences. */
import { phrasesOf, wordsOf } from '../lang/catalogue.js';
import { paragraph } from '../lang/common.js';
import { battleHint, battleLog } from '../lang/english.generated.js';
import { isHidden, type Happening } from '../core/game.js';
import { lookOf } from '../core/looks.js';
import type { Phrase, Text } from '../lang/say.js';
import type { Effect, Piece } from './effects.js';
import { HANDS, squadText } from './names.js';
import type { Options } from './options.js';
import { boutOfPieces, isOutOfReach } from './rules/table.js';
import { enemyOf, typesIn } from './squads.js';
import type { Battle } from './types.js';

const LOG = /* @__PURE__ */ phrasesOf(battleLog);

/** It says why, if the roll does not do what the table says. */
function roll(
  { attacker, defender, die, printed, outcome: own }: Extract<Effect, { type: 'rolled' }>,
  options: Options,
): Phrase {
  const outcome = LOG.outcome[own];
  if (printed === own) return LOG.rolled({ die, outcome });
  if (isOutOfReach(printed, boutOfPieces(options, attacker, defender))) return LOG.unanswered({ die, outcome });
  const spared = printed !== 'AR' && options.squads[defender.type]!.immune.includes(printed) ? defender : attacker;
  return LOG.immune({ die, type: spared.type, squad: squadText(spared, options), printed, outcome });
}

const onlyGeneralsAwaken = (options: Options): boolean =>
  !lookOf(options, 'awakened').name &&
  typesIn(options.squads).every((type) => type === 'general' || options.squads[type]!.becomes !== 'awakened');

function sentence(effect: Effect, names: readonly string[], options: Options): Phrase {
  const about = (piece: Piece): Record<'name' | 'squad' | 'hex', Text> => ({
    name: names[piece.side]!,
    squad: squadText(piece, options),
    hex: piece.hex,
  });
  switch (effect.type) {
    case 'swapped': {
      const { squad, from, other } = effect;
      return other
        ? LOG.swapped({ ...about(squad), from, other: squadText(other, options) })
        : LOG.stepped({ ...about(squad), from });
    }
    case 'thrown': {
      const { hands, winner } = effect;
      return winner === null
        ? LOG.tied({ hand: HANDS[hands[0]!] })
        : LOG.thrown({ name: names[winner]!, hand: HANDS[hands[winner]!], other: HANDS[hands[enemyOf(winner)]!] });
    }
    case 'moved':
      return LOG.moved({ ...about(effect.squad), from: effect.from });
    case 'retreated':
      return LOG.retreated({ ...about(effect.squad), from: effect.from });
    case 'awakened':
      return effect.squad.type === 'awakened' && onlyGeneralsAwaken(options)
        ? LOG.awakened
        : LOG.changed(about(effect.squad));
    case 'spawned':
      return LOG.spawned(about(effect.squad));
    case 'healed':
      return LOG.healed({ ...about(effect.squad), men: effect.men });
    case 'attacked': {
      const { name: rival, squad: target, hex: to } = about(effect.defender);
      return LOG.attacked({ ...about(effect.attacker), rival, target, to, column: effect.column });
    }
    case 'countered':
      return LOG.countered({ ...about(effect.attacker), column: effect.column });
    case 'rolled':
      return roll(effect, options);
    case 'wounded':
      return LOG.wounded({ ...about(effect.squad), lost: effect.lost, men: effect.men });
    case 'eliminated':
      return LOG.eliminated[effect.cause](about(effect.squad));
    case 'passed':
      return LOG.passed[effect.stage]({ name: names[effect.side]! });
    case 'held': {
      const name = names[effect.side]!;
      return effect.held ? LOG.held({ name, held: effect.held, goal: options.holdTurns }) : LOG.dropped({ name });
    }
    case 'round':
      return LOG.round({ round: effect.round });
  }
}

export function describe(
  { seat, move, effects }: Happening<Battle>,
  names: readonly string[],
  options: Options,
): Phrase {
  const told = effects.map((effect) => sentence(effect, names, options));
  if (move.type === 'throw') {
    const name = names[Number(seat)]!;
    told.unshift(isHidden(move) ? LOG.threwUnseen({ name }) : LOG.threw({ name, hand: HANDS[move.hand] }));
  }
  return paragraph(...told);
}

/** Why `hard` would make a move, for the hint. */
export const REASONS = /* @__PURE__ */ wordsOf(battleHint);
