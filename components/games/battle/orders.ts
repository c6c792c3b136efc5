import { columnBetween } from '../../../machines/battle/preview.js';
import type { Move } from '../../../machines/battle/notation.js';
import type { SquadType } from '../../../machines/battle/squads.js';
import { Camera } from './camera.js';
import { bananaHex, legalNow, squadOn, stageOf, type BattleScene } from './scene.js';
import { WORDS } from './words.js';

/** What a person is in the middle of choosing, and what each tap does about it. */
export class Orders {
  readonly camera = new Camera();
  /** The hex last tapped: a squad to act with, or anything to read about. */
  selected: string | undefined;
  /** The enemy whose odds are showing. */
  target: string | undefined;
  recruit: SquadType | undefined;
  /** Asking whether to end the attack phase with attacks unmade. */
  asking = false;
  showsReach = false;
  /** The hex that last had the keyboard. */
  cursor: string | undefined;

  clear(): void {
    this.selected = this.target = this.recruit = undefined;
    this.asking = false;
  }

  /** The hexes of the squads that have something to do. */
  actors(scene: BattleScene): string[] {
    const hexes = legalNow(scene).flatMap((move) =>
      'from' in move ? move.from : move.type === 'heal' ? move.hex : [],
    );
    return [...new Set(hexes)];
  }

  /** Where the keyboard starts, and where a zoom looks. */
  home(scene: BattleScene): string {
    return this.selected ?? scene.view.retreat?.hex ?? this.actors(scene)[0] ?? bananaHex(scene.view);
  }

  /** By hex, the move that a tap there leads to. */
  offers(scene: BattleScene): Map<string, Move> {
    const offers = new Map<string, Move>();
    for (const move of legalNow(scene)) {
      if (move.type === 'retreat' || ('from' in move && move.from === this.selected)) offers.set(move.to, move);
      if (move.type === 'heal' && move.hex === this.selected) offers.set(move.hex, move);
      if (move.type === 'spawn' && move.squad === this.recruit) offers.set(move.hex, move);
    }
    return offers;
  }

  tap(scene: BattleScene, hex: string): void {
    const { selected } = this;
    const offer = this.offers(scene).get(hex);
    if (offer && (offer.type !== 'attack' || this.target === hex)) return this.play(scene, offer);
    const marching = stageOf(scene.view) === 'move' && this.actors(scene).includes(selected!);
    if (marching && !squadOn(scene.view, hex)) {
      const { move } = scene.view.options.squads[squadOn(scene.view, selected)!.type]!;
      return scene.say(WORDS.outOfReach({ from: selected!, to: hex, steps: move }));
    }
    const attacker = offer ? selected : this.bestAttacker(scene, hex);
    this.clear();
    if (attacker) [this.selected, this.target] = [attacker, hex];
    else if (hex !== selected) this.selected = hex;
    scene.say('');
  }

  /** Selects the next squad that has something to do, and gives its hex. */
  next(scene: BattleScene): string {
    const actors = this.actors(scene);
    const hex = actors[(actors.indexOf(this.selected!) + 1) % actors.length]!;
    this.clear();
    this.camera.follow((this.selected = hex));
    return hex;
  }

  endPhase(scene: BattleScene): void {
    const asks = !this.asking && legalNow(scene).some(({ type }) => type === 'attack');
    this.clear();
    this.asking = asks;
    if (!asks) this.play(scene, { type: 'done' });
  }

  play(scene: BattleScene, move: Move): void {
    if (scene.turn !== undefined) scene.play(scene.turn, move);
  }

  private bestAttacker(scene: BattleScene, hex: string): string | undefined {
    return legalNow(scene)
      .flatMap((move) => (move.type === 'attack' && move.to === hex ? move.from : []))
      .sort((one, other) => columnBetween(scene.view, other, hex) - columnBetween(scene.view, one, hex))[0];
  }
}
