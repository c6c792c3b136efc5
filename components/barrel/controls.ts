import { html, nothing, type TemplateResult } from 'lit';
import { barrel as game } from '../../machines/barrel/game.js';
import { HELD, type Move } from '../../machines/barrel/notation.js';
import { amountOf } from '../../machines/barrel/words.js';
import { button } from '../shell/button.js';
import { glyph } from '../shell/icons.js';
import { GOODS_ART } from './art.js';
import { postOffers, targetOffers, type Offer } from './offers.js';
import type { BarrelScene, Sitting } from './sitting.js';
import { barrelWords, moveWords, needWords, WORDS } from './words.js';

export function offerWords({ move, times, all, price, risky }: Offer, scene: BarrelScene): string {
  const count = times || 1;
  const words = moveWords(move, scene, count);
  if (all && !times) return words.replace(/\b1 ((?:\w+ )?monkey)/, `${WORDS.all} $1s`);
  return `${words}${price ? WORDS.costs(amountOf(price[0] * count, price[1])) : ''}${risky ? WORDS.risky : ''}`;
}

function offerButton(sitting: Sitting, offer: Offer): TemplateResult {
  const { move, times, all, price, risky } = offer;
  const { me, hint } = sitting;
  const text = game.format(move);
  const count = all ? times || WORDS.all : 'goods' in move || ['add', 'cull', 'fire'].includes(move.type) ? 1 : '';
  const cost =
    price && (times || !all)
      ? html`${glyph(GOODS_ART[price[1]]())}${price[0] * (times || 1)}`
      : move.type === 'cull' && WORDS.free;
  const content = html`<span
      >${WORDS.verbs[move.type as keyof typeof WORDS.verbs]} ${count}
      ${'goods' in move ? glyph(GOODS_ART[move.goods]()) : nothing}</span
    >${cost ? html`<small>${cost}</small>` : nothing}`;
  return button(content, times ? () => sitting.play(me, all ? `${text} x${times}` : text) : undefined, {
    label: offerWords(offer, sitting),
    primary: !!times && (move.type === 'invade' || move.type === 'claim'),
    class: `${move.type} ${risky ? 'risky' : ''} ${hint && !all && game.format(hint) === text ? 'hinted' : ''}`,
  });
}

/** One or all of each thing held, and each barrel. */
function gifts(scene: BarrelScene, me: number, player: number): TemplateResult {
  const worthShowing = (move: Move): boolean =>
    move.type === 'give' &&
    move.player === player &&
    (!('goods' in move) || [1, scene.view.players[me]![HELD[move.goods]]].includes(move.amount));
  const buttons = scene
    .legal(me)
    .filter(worthShowing)
    .map((move) => button(moveWords(move, scene), () => scene.play(me, move)));
  return html`<div class="row">${buttons}</div>`;
}

function withPlayer(sitting: Sitting, player: number): unknown {
  const { me, names, view, active } = sitting;
  if (player === me) return nothing;
  const give = (): void => sitting.sheet(WORDS.gifts(names[player]!), (scene) => gifts(scene, me, player));
  return [
    view.options.transfers ? button(WORDS.verbs.give, active ? give : undefined) : nothing,
    sitting.legal(player).length ? button(WORDS.postAs(names[player]!), () => sitting.postAs(player)) : nothing,
  ];
}

export function controls(sitting: Sitting): TemplateResult {
  const { target, seats } = sitting;
  const about = !target
    ? WORDS.noBarrel
    : 'barrel' in target
      ? barrelWords(sitting, target.barrel)
      : needWords(sitting, target.player);
  const buttons = (offers: Offer[]): unknown => offers.map((offer) => offerButton(sitting, offer));
  return html`<p class="about">${about}</p>
    <div class="deeds" ?hidden=${!seats.length}>${buttons(targetOffers(sitting))}</div>
    <div class="closing" ?hidden=${!seats.length}>
      ${target && 'player' in target ? withPlayer(sitting, target.player) : nothing}${buttons(postOffers(sitting))}
    </div>`;
}
