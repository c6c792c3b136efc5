/** The panel beside the map: a card that explains the moment, and the buttons that it calls for. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { columnBetween, isTrapped } from '../../../machines/battle/preview.js';
import { typesIn, type Side } from '../../../machines/battle/squads.js';
import { squadName, HANDS } from '../../../machines/battle/names.js';
import { capital } from '../../../machines/lang/common.js';
import { say } from '../../../machines/lang/say.js';
import type { Drawn } from '../../board/scene.js';
import { button, type ButtonLook } from '../../theme/button.js';
import { glyph } from '../../theme/icons.js';
import { token } from './art.js';
import { eventCard, fightCard, hexCard, keyCard, tiedThrow } from './cards.js';
import { hand, squadArt } from './gorillas.js';
import type { Orders } from './orders.js';
import { latestEvent, legalNow, squadOn, stageOf, type BattleScene } from './scene.js';
import { WORDS } from './words.js';

export function controls(scene: BattleScene, orders: Orders): Drawn {
  const { view, turn } = scene;
  const { selected, target, camera } = orders;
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
  const cancel = (label: string): Drawn => act(label, () => orders.clear());
  const confirm = (label: string, hex: string): Drawn => act(label, () => orders.tap(scene, hex), { primary: true });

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
        act(
          html`${glyph(hand(turn as Side, move.hand))}${capital(say(HANDS[move.hand]))}`,
          () => orders.play(scene, move),
          {
            primary: move === legal[0],
          },
        ),
    );
  }

  function reserves(side: Side): Drawn {
    const buttons = typesIn(view.options.reserves)
      .filter((type) => legal.some((move) => move.type === 'spawn' && move.squad === type))
      .map((type) => {
        const [name, left] = [squadName({ side, type }, view.options), view.reserves[side]![type]];
        const pressed = orders.recruit === type;
        const choose = (): void => {
          orders.clear();
          orders.recruit = pressed ? undefined : type;
          camera.follow([...orders.offers(scene).keys()][0]);
        };
        return act(
          html`${token(squadArt(view.options, { side, type }))}${name} ×${left}<span class="unseen"
              >${` ${WORDS.inReserve}`}</span
            >`,
          choose,
          { pressed },
        );
      });
    return html`<div class="actions reserves">${buttons}</div>`;
  }

  function zoom(): void {
    camera.zoomed = !camera.zoomed;
    camera.follow(orders.home(scene));
  }

  if (target) {
    const column = columnBetween(view, selected!, target);
    const fight = { attacker: squadOn(view, selected)!, defender: squadOn(view, target)!, column };
    const card = fightCard(scene, fight, isTrapped(view, target, selected!));
    return panel('aiming', card, [cancel(WORDS.cancel), confirm(WORDS.attackAt({ column }), target)]);
  }
  if (orders.asking) {
    const buttons = [
      act(WORDS.keepOn, () => orders.clear(), { primary: true }),
      act(WORDS.endAnyway, () => orders.endPhase(scene)),
    ];
    return panel('asking', html`<b>${WORDS.unmade({ count: orders.actors(scene).length })}</b>`, buttons);
  }
  if (stage === 'throw' && legal.length) {
    return panel('throws', tiedThrow(scene) ?? html`<p class="muted">${WORDS.throwRule}</p>`, hands());
  }
  const card = selected ? hexCard(scene, selected) : event ? eventCard(scene, event) : keyCard(scene);
  if (orders.offers(scene).get(selected!)?.type === 'heal') {
    return panel('healing', card, [cancel(WORDS.cancel), confirm(WORDS.heal, selected!)]);
  }

  const mine = turn !== undefined && stage && stage !== 'throw' && stage !== 'retreat';
  const buttons = [
    mine && orders.actors(scene).length && act(WORDS.next, () => scene.focus(`[data-hex=${orders.next(scene)}]`)),
    act(WORDS.reach, () => (orders.showsReach = !orders.showsReach), { pressed: orders.showsReach }),
    camera.shoot(scene).small && act(WORDS.zoom, zoom, { pressed: camera.zoomed }),
    // Only at the start should Enter, pressed unseen, end a phase.
    mine &&
      legal.some(({ type }) => type === 'done') &&
      act(
        WORDS.end[stage],
        () => orders.endPhase(scene),
        stage === 'deploy' ? { primary: true } : { class: 'primary' },
      ),
  ];
  const recruiting = mine && stage === 'replenish' && legal.some(({ type }) => type === 'spawn');
  // What was tapped takes the place of the reserves, so there is a way back to them.
  if (recruiting && selected) buttons[0] = cancel(WORDS.cancel);
  return panel(
    `usual${turn}`,
    recruiting && !selected ? reserves(turn as Side) : card,
    buttons.map((own) => own || nothing),
  );
}
