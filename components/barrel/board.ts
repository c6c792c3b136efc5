import { html } from 'lit';
import type { Effect } from '../../machines/barrel/effects.js';
import type { BarrelTypes } from '../../machines/barrel/game.js';
import type { Move } from '../../machines/barrel/notation.js';
import type { Board } from '../shell/board.js';
import { banner } from './banner.js';
import { controls, offerWords } from './controls.js';
import { postOffers, targetOffers } from './offers.js';
import { picture } from './picture.js';
import type { BarrelScene, Sitting } from './sitting.js';
import { barrelWords, headline, moveWords, needWords, playerWords, prompt, verdict, WORDS } from './words.js';

const BEATS: Partial<Record<Effect['type'], number>> = {
  invaded: 4,
  claimed: 4,
  rolled: 4,
  smashed: 2.5,
  'week-began': 1.5,
  culled: 0.6,
};

export function createBoard(): Board<BarrelTypes> {
  /** A barrel's number or a seat: what was tapped, hinted at or bought last. */
  let chosen: { barrel?: number; player?: number } = {};
  /** The hint or the log's entry that `chosen` last followed. */
  let followed: unknown;
  /** Of several people who may post at once, the one at the controls. */
  let poster: number | undefined;

  function follow({ hint, last, seats }: BarrelScene): void {
    const latest = hint ?? last;
    if (latest === followed) return;
    followed = latest;
    const [effect] = last?.effects ?? [];
    const aim: Move | Effect | undefined =
      hint ?? (effect?.type === 'bought' && seats.includes(effect.seat) ? effect : undefined);
    if (aim && ('barrel' in aim || 'player' in aim)) chosen = aim;
    else if (effect?.type === 'drawn') chosen = {};
  }

  function sit(scene: BarrelScene): Sitting {
    const { view, seats, toAct } = scene;
    follow(scene);
    const able = [poster, ...seats].find((seat) => seat !== undefined && scene.legal(seat).length);
    const [waited] = toAct;
    const me =
      able ?? seats.find((seat) => toAct.includes(seat)) ?? seats[0] ?? (typeof waited === 'number' ? waited : 0);
    // Until another is chosen, the barrel that matters most: one that can be finished, or else the player's own.
    const weight = ({ monkeys, owner }: (typeof view.barrels)[number]): number =>
      monkeys +
      (monkeys + view.options.monkeysPerWeek >= view.options.capacity ? 2 : owner === me ? 1 : 0) *
        view.options.capacity;
    const barrel =
      view.barrels.find(({ id }) => id === chosen.barrel) ??
      view.barrels.toSorted((one, other) => weight(other) - weight(one))[0];
    return {
      ...scene,
      me,
      active: able !== undefined,
      target: chosen.player === undefined ? barrel && { barrel } : { player: chosen.player },
      choose(target) {
        chosen = 'barrel' in target ? { barrel: target.barrel.id } : target;
        scene.refresh();
      },
      play(seat, move) {
        // The target must not change under a finger that is about to tap again.
        if (chosen.player === undefined) chosen = { barrel: barrel?.id };
        return scene.play(seat, move);
      },
      postAs(seat) {
        poster = seat;
        chosen = {};
        scene.refresh();
      },
    };
  }

  return {
    banner: (scene) => banner(sit(scene)),
    picture: (scene) => picture(sit(scene)),
    controls: (scene) => controls(sit(scene)),
    prompt: (scene) => prompt(sit(scene)),
    nearby: (scene) =>
      [
        `${WORDS.week(scene.view.week)}.`,
        ...scene.view.barrels.map((barrel) => barrelWords(scene, barrel)),
        ...scene.names.map((_, seat) => playerWords(scene, seat)),
        needWords(scene, sit(scene).me),
      ].join(' '),
    choices(scene) {
      const sitting = sit(scene);
      const offers = [...targetOffers(sitting), ...postOffers(sitting)].filter(({ times }) => times);
      return sitting.active
        ? `${offers.map((offer) => offerWords(offer, scene)).join('. ')}. ${WORDS.more}`
        : prompt(sitting);
    },
    advice: (move, scene) => moveWords(move, scene),
    ending: (scene, result) => ({
      headline: headline(scene, result),
      summary: html`<p class="muted">${verdict(scene, result)}</p>`,
    }),
    beats: ({ effects }) => Math.max(...effects.map(({ type }) => BEATS[type] ?? 1), 0),
    cancel: () => (chosen = {}),
  };
}
