import type { GameTypes, Result } from '../../machines/core/game.js';
import type { LogEntry } from '../../machines/core/log.js';

/** The `detail` of each event that a game's element fires. */
export interface GameEventDetails<T extends GameTypes = GameTypes> {
  'game-start': { readonly names: readonly string[]; readonly options: T['options'] };
  'game-move': LogEntry<T>;
  'game-end': Result<T['reason']>;
  'game-error': { readonly message: string };
}

export type GameEvents<T extends GameTypes = GameTypes> = {
  [Name in keyof GameEventDetails]: CustomEvent<GameEventDetails<T>[Name]>;
};

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the only way to add to it
  interface GlobalEventHandlersEventMap extends GameEvents {}
}

export function fire<Name extends keyof GameEventDetails>(
  target: EventTarget,
  name: Name,
  detail: GameEventDetails[Name],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
