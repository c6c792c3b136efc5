import { html, nothing, type TemplateResult } from 'lit';
import { HELD, notation, type Move } from '../../../machines/barrel/notation.js';
import { amountOf } from '../../../machines/barrel/goods.js';
import { addressed } from '../../board/you.js';
import { button } from '../../theme/button.js';
import { pileOfPoo } from '../../theme/emoji.generated.js';
import { glyph } from '../../theme/icons.js';
import { barrelArt, GOODS_ART, gunpowderArt, hanger } from './art.js';
import { postOffers, targetOffers, type Offer } from './offers.js';
import type { BarrelScene, BarrelOutlook } from './outlook.js';
import { barrelWords, moveWords, needWords, WORDS } from './words.js';

export function offerWords({ move, times, all, price, risky }: Offer, scene: BarrelScene): string {
  if (all && !times) return moveWords(move, scene, 0);
  const count = times || 1;
  const words = moveWords(move, scene, count);
  const offer = price ? WORDS.priced({ offer: words, price: amountOf(price[0] * count, price[1]) }) : words;
  return risky ? WORDS.risky({ offer }) : offer;
}

function offerButton(outlook: BarrelOutlook, offer: Offer): TemplateResult {
  const { move, times, all, price, risky } = offer;
  const { me, hint } = outlook;
  const text = notation.write(move);
  const count = all ? times || WORDS.all : 'goods' in move || ['add', 'cull', 'fire'].includes(move.type) ? 1 : '';
  const cost =
    price && (times || !all)
      ? html`${glyph(GOODS_ART[price[1]]())}${price[0] * (times || 1)}`
      : move.type === 'cull' && WORDS.free;
  const content = html`<span
      >${WORDS.verbs[move.type as keyof typeof WORDS.verbs]} ${count}
      ${'goods' in move ? glyph(GOODS_ART[move.goods]()) : nothing}</span
    >${cost ? html`<small>${cost}</small>` : nothing}`;
  return button(content, times ? () => outlook.play(me, all ? `${text} x${times}` : move) : undefined, {
    label: offerWords(offer, outlook),
    primary: !!times && (move.type === 'invade' || move.type === 'claim'),
    class: `${move.type} ${risky ? 'risky' : ''} ${hint && !all && notation.write(hint) === text ? 'hinted' : ''}`,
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

function withPlayer(outlook: BarrelOutlook, player: number): unknown {
  const { me, names, view, active } = outlook;
  if (player === me) return nothing;
  const give = (): void => outlook.sheet(WORDS.gifts({ name: names[player]! }), (scene) => gifts(scene, me, player));
  return [
    view.options.transfers ? button(WORDS.verbs.give, active ? give : undefined) : nothing,
    outlook.legal(player).length
      ? button(WORDS.postAs({ name: names[player]! }), () => outlook.postAs(player))
      : nothing,
  ];
}

/** The way to win, for as long as there is nothing to act on. */
const primer = (): TemplateResult =>
  html`<ol class="primer">
    ${[barrelArt, hanger, gunpowderArt, pileOfPoo].map((art, step) => html`<li>${glyph(art())}${Object.values(WORDS.primer)[step]}</li>`)}
  </ol>`;

export function controls(outlook: BarrelOutlook): TemplateResult {
  const { target, seats } = outlook;
  const about = !target
    ? WORDS.noBarrel
    : 'barrel' in target
      ? barrelWords(outlook, target.barrel)
      : needWords(outlook, target.player);
  const buttons = (offers: Offer[]): unknown => offers.map((offer) => offerButton(outlook, offer));
  return html`<p class="about">${addressed(about, outlook.names)}</p>
    <div class="deeds" ?hidden=${!seats.length}>${buttons(targetOffers(outlook))}</div>
    <div class="closing" ?hidden=${!seats.length}>
      ${target && 'player' in target ? withPlayer(outlook, target.player) : nothing}${buttons(postOffers(outlook))}
    </div>
    ${outlook.wide && !(target && seats.length) ? primer() : nothing}`;
}
