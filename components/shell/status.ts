import type { GameTypes } from '../../machines/core/game.js';
import type { Scene } from './board.js';
import { ending } from './end-screen.js';
import type { Session } from './session.js';
import { WORDS } from './words.js';

/** The one line that says whose turn it is and what to do, or how the game ended. */
export function statusOf<T extends GameTypes>(session: Session<T>, scene: Scene<T>): string {
  const { curtain, mode, board } = session;
  if (curtain !== undefined) return WORDS.passTo(scene.names[curtain]!);
  return mode.status?.(scene) ?? (scene.result ? ending(session, scene, scene.result).headline : board.prompt(scene));
}
