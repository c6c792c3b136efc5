/** Small questions about the moment on screen. */
import type { Effect, Stage } from '../../../machines/battle/effects.js';
import { mapOf, type Hex } from '../../../machines/battle/map.js';
import type { Move } from '../../../machines/battle/notation.js';
import type { Battle, View } from '../../../machines/battle/types.js';
import type { SquadView } from '../../../machines/battle/view.js';
import type { LogEntry } from '../../../machines/core/log.js';
import type { Scene } from '../../board/scene.js';

export type BattleScene = Scene<Battle>;

export const TURN_STAGES = ['move', 'attack', 'replenish'] as const;

export function stageOf({ phase, retreat }: View): Stage | 'throw' | 'retreat' | undefined {
  if (retreat) return 'retreat';
  return (['deploy', 'throw', ...TURN_STAGES] as const).find((stage) => phase.toLowerCase().includes(stage));
}

/** The moves of the person whose turn it is at this screen. */
export const legalNow = (scene: BattleScene): readonly Move[] =>
  scene.turn === undefined ? [] : scene.legal(scene.turn);

export const squadOn = ({ squads }: View, hex: string | undefined): SquadView | undefined =>
  squads.find((squad) => squad.hex === hex);

export function hexNamed({ options }: View, name: string): Hex {
  const { hexes, places } = mapOf(options);
  return hexes[places.get(name)!]!;
}

export function bananaHex({ options }: View): string {
  const { hexes, banana } = mapOf(options);
  return hexes[banana]!.name;
}

/** The hex that a move leads to, if it names one. */
export const placeOf = (move: LogEntry<Battle>['move'] | undefined): string | undefined =>
  move && ('to' in move ? move.to : 'hex' in move ? move.hex : undefined);

export type Event = Extract<Effect, { type: 'thrown' | 'attacked' | 'countered' | 'rolled' }>;

/** The fight or the throw that is still worth showing: nothing but retreats and passes has followed it. */
export function latestEvent({ log }: BattleScene): Event | undefined {
  const entry = log.findLast(({ move }) => move.type !== 'retreat' && move.type !== 'done');
  return entry?.effects.find((effect): effect is Event => 'column' in effect || 'hands' in effect);
}
