import type { LogEntry } from '../../machines/core/log.js';
import type { GameTypes, Result } from '../../machines/core/rulebook.js';

/** The `detail` of each event that a table fires. */
export interface GameEventDetails<T extends GameTypes = GameTypes> {
  'game-start': { readonly names: readonly string[]; readonly options: T['options'] };
  'game-move': LogEntry<T>;
  'game-end': Result<T['reason']>;
  'puzzle-end': { readonly solved: boolean; readonly tries: number; readonly help: 'none' | 'hint' | 'solution' };
  'game-error': { readonly message: string };
}

/** The `detail` of the event that a board or the controls fire. */
export interface RequestDetails<T extends GameTypes = GameTypes> {
  /** One move is an object. Several, such as a walk, are text. `play` takes either. */
  'move-request': { readonly move: T['move'] | string; readonly seat?: number };
}

type Events<Details> = { [Name in keyof Details]: CustomEvent<Details[Name]> };

export type GameEvents<T extends GameTypes = GameTypes> = Events<GameEventDetails<T>>;

export type RequestEvents<T extends GameTypes = GameTypes> = Events<RequestDetails<T>>;

declare global {
  interface GlobalEventHandlersEventMap extends GameEvents, RequestEvents {}
}

type Details = GameEventDetails & RequestDetails;

export function fire<Name extends keyof Details>(target: EventTarget, name: Name, detail: Details[Name]): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
