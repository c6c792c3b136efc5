import type { BarrelTypes } from '../../../machines/barrel/types.js';
import type { Barrel } from '../../../machines/barrel/position.js';
import type { Scene } from '../../board/scene.js';

export type BarrelScene = Scene<BarrelTypes>;

/** What the controls act on. */
export type Target = { readonly barrel: Barrel } | { readonly player: number };

/** A scene, and what the person at the screen has chosen in it. */
export interface BarrelOutlook extends BarrelScene {
  /** The seat that the controls play, or else the one that the goals are shown for. */
  readonly me: number;
  /** That seat may announce now. */
  readonly active: boolean;
  readonly target: Target | undefined;
  choose(target: Target): void;
  postAs(seat: number): void;
}
