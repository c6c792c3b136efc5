/** The panel beside the map: a card that explains the moment, and the buttons that it calls for. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { columnBetween, isTrapped } from '../../machines/battle/forecast.js';
import { RESERVE_TYPES, type Side } from '../../machines/battle/squads.js';
import { squadName } from '../../machines/battle/words.js';
import type { Drawn } from '../shell/board.js';
import { button, type ButtonLook } from '../shell/button.js';
import { glyph } from '../shell/icons.js';
import { counter, HAND_ART, token } from './art.js';
import { eventCard, fightCard, hexCard, keyCard } from './cards.js';
import type { Choosing } from './choosing.js';
import { latestEvent, legalNow, squadOn, stageOf, type BattleScene } from './scene.js';
import { capital, WORDS } from './words.js';

export function controls(scene: BattleScene, choosing: Choosing): Drawn {
  const { view, turn } = scene;
  const { selected, target, camera } = choosing;
  const stage = stageOf(view);
  const legal = legalNow(scene);
  const event = latestEvent(scene);

  const act = (content: Drawn, change: () => unknown, look?: ButtonLook): Drawn =>
    button(
      content,
      () => {
        change();
        scene.refresh();
      },
      look,
    );
  const cancel = (label: string): Drawn => act(label, () => choosing.clear());
  const confirm = (label: string, hex: string): Drawn => act(label, () => choosing.tap(scene, hex), { primary: true });

  /** The key makes new buttons for a new question, so that a second press cannot answer it unseen. */
  const panel = (key: string, card: Drawn, buttons: Drawn): Drawn =>
    html`<div class="panel">
      <div class="cards">${card}</div>
      <div class="unseen" aria-live="polite">${key === 'aiming' ? card : nothing}</div>
      ${keyed(key + view.phase, html`<div class="actions ${key}">${buttons}</div>`)}
    </div>`;

  function hands(): Drawn {
    return legal.map(
      (move) =>
        move.type === 'throw' &&
        act(html`${glyph(HAND_ART[move.hand]())}${capital(move.hand)}`, () => choosing.play(scene, move), {
          primary: move === legal[0],
        }),
    );
  }

  function reserves(side: Side): Drawn {
    const buttons = RESERVE_TYPES.filter((type) =>
      legal.some((move) => move.type === 'spawn' && move.squad === type),
    ).map((type) => {
      const [name, left] = [squadName({ side, type }), view.reserves[side]![type]];
      const pressed = choosing.recruit === type;
      const choose = (): void => {
        choosing.clear();
        choosing.recruit = pressed ? undefined : type;
        camera.follow([...choosing.offers(scene).keys()][0]);
      };
      return act(
        html`${token(counter(view.options, { side, type }))}${name} ×${left}<span class="unseen"
            >${WORDS.inReserve}</span
          >`,
        choose,
        { pressed },
      );
    });
    return html`<div class="actions reserves">${buttons}</div>`;
  }

  function nextSquad({ currentTarget }: Event): void {
    const root = (currentTarget as Element).getRootNode() as ShadowRoot;
    root.querySelector<SVGElement>(`[data-hex=${choosing.next(scene)}]`)!.focus({ preventScroll: true });
    scene.refresh();
  }

  function zoom(): void {
    camera.zoomed = !camera.zoomed;
    camera.follow(choosing.home(scene));
  }

  if (target) {
    const { position } = scene.imagine();
    const column = columnBetween(position, selected!, target);
    const fight = { attacker: squadOn(view, selected)!, defender: squadOn(view, target)!, column };
    const card = fightCard(scene, fight, isTrapped(position, target, selected!));
    return panel('aiming', card, [cancel(WORDS.cancel), confirm(WORDS.attackAt(column), target)]);
  }
  if (choosing.asking) {
    const buttons = [
      act(WORDS.keepOn, () => choosing.clear(), { primary: true }),
      act(WORDS.endAnyway, () => choosing.endPhase(scene)),
    ];
    return panel('asking', html`<b>${WORDS.unmade(choosing.actors(scene).length)}</b>`, buttons);
  }
  if (stage === 'throw' && legal.length) {
    return panel(
      'throws',
      event?.type === 'thrown' && event.winner === null ? eventCard(scene, event) : nothing,
      hands(),
    );
  }
  const card = selected ? hexCard(scene, selected) : event ? eventCard(scene, event) : keyCard(scene);
  if (choosing.offers(scene).get(selected!)?.type === 'heal') {
    return panel('healing', card, [cancel(WORDS.cancel), confirm(WORDS.heal, selected!)]);
  }

  const mine = turn !== undefined && stage && stage !== 'throw' && stage !== 'retreat';
  const buttons = [
    mine &&
      choosing.actors(scene).length &&
      html`<button type="button" part="button" @click=${nextSquad}>${WORDS.next}</button>`,
    act(WORDS.reach, () => (choosing.showsReach = !choosing.showsReach), { pressed: choosing.showsReach }),
    camera.shoot(scene).small && act(WORDS.zoom, zoom, { pressed: camera.zoomed }),
    // Only at the start should Enter, pressed unseen, end a phase.
    mine &&
      act(
        WORDS.end[stage],
        () => choosing.endPhase(scene),
        stage === 'deploy' ? { primary: true } : { class: 'primary' },
      ),
  ];
  const recruiting = mine && stage === 'replenish' && !selected && legal.some(({ type }) => type === 'spawn');
  return panel(
    `usual${turn}`,
    recruiting ? reserves(turn as Side) : card,
    buttons.map((own) => own || nothing),
  );
}
