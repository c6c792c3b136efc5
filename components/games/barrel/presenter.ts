import type { Effect } from '../../../machines/barrel/effects.js';
import type { BarrelTypes } from '../../../machines/barrel/types.js';
import type { Move } from '../../../machines/barrel/notation.js';
import type { Drawn, Presenter } from '../../board/scene.js';
import { banner } from './banner.js';
import { controls, offerWords } from './controls.js';
import { postOffers, targetOffers } from './offers.js';
import { picture } from './picture.js';
import type { BarrelScene, BarrelOutlook } from './outlook.js';
import { barrelWords, needWords, playerWords, prompt, WORDS } from './words.js';

/** The report replays the log on the chart, so only a table gives the way to it. */
export function createPresenter(report?: (scene: BarrelScene) => Drawn): Presenter<BarrelTypes> {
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

  function look(scene: BarrelScene): BarrelOutlook {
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
        scene.play(seat, move);
      },
      postAs(seat) {
        poster = seat;
        chosen = {};
        scene.refresh();
      },
    };
  }

  return {
    players: (scene) => banner(look(scene), report?.(scene)),
    picture: (scene) => picture(look(scene)),
    controls: (scene) => controls(look(scene)),
    prompt: (scene) => prompt(look(scene)),
    nearby: (scene) =>
      [
        `${WORDS.week({ week: scene.view.week })}.`,
        ...scene.view.barrels.map((barrel) => barrelWords(scene, barrel)),
        ...scene.names.map((_, seat) => playerWords(scene, seat)),
        needWords(scene, look(scene).me),
      ].join(' '),
    choices(scene) {
      const outlook = look(scene);
      const offers = [...targetOffers(outlook), ...postOffers(outlook)].filter(({ times }) => times);
      return outlook.active
        ? `${offers.map((offer) => offerWords(offer, scene)).join('. ')}. ${WORDS.more}`
        : prompt(outlook);
    },
    cancel: () => (chosen = {}),
  };
}
