import { html } from 'lit';
import type { Aside } from '../../../machines/core/asides.js';
import type { GameTypes } from '../../../machines/core/game.js';
import { firstDifference } from '../../../machines/post/compare.js';
import type { Correspondent } from '../../../machines/post/correspondent.js';
import { revealOf } from '../../../machines/post/seals.js';
import { MARKUPS, SHORT_POST, writePost } from '../../../machines/post/write-post.js';
import type { Drawn } from '../board.js';
import { button } from '../button.js';
import type { Sheet } from '../mode.js';
import { readStored, store } from '../storage.js';
import { expectedPosts, pickOne } from './lobby.js';
import type { PostMode } from './mode.js';
import { WORDS } from './words.js';

const WHOLE = { class: 'whole' };

export const flaggedSheet = <T extends GameTypes>(
  difference: string,
  accept: () => void,
  reject: () => void,
): Sheet<T> => ({
  title: WORDS.flagged,
  fixed: true,
  body: () =>
    html`<p class="complaint" role="alert">${difference}</p>
      <p>${WORDS.flaggedAdvice}</p>
      <div class="row even">${button(WORDS.reject, reject, { primary: true })}${button(WORDS.accept, accept)}</div>`,
});

export function whoSheet<T extends GameTypes>(mode: PostMode<T>): Sheet<T> {
  const { match } = mode.session;
  const { record } = match;
  function claim(seat: number): void {
    const difference = firstDifference({ ...record, entries: [] }, record, seat);
    if (difference)
      mode.ask(
        flaggedSheet(
          difference,
          () => mode.answer(seat),
          () => mode.ask(whoSheet(mode)),
        ),
      );
    else mode.answer(seat);
  }
  const choice = (name: string, seat: number): Drawn =>
    match.bots[seat] ? '' : button(WORDS.iAm(name), () => claim(seat), WHOLE);
  const body = (): Drawn => html`${match.names.map(choice)}${button(WORDS.watch, () => mode.answer(undefined), WHOLE)}`;
  return { title: WORDS.who, body, fixed: true };
}

function secretNote<T extends GameTypes>({ shelf, session }: PostMode<T>, text: string): Drawn {
  return html`<div class="secret">
    <p>${shelf.lasting ? text : WORDS.notSaved}</p>
    ${button(WORDS.copySecret, () => session.stage.copy(shelf.secrets.join(' ')))}
  </div>`;
}

export function postSheet<T extends GameTypes>(mode: PostMode<T>, me: Correspondent<T>): Sheet<T> {
  const { match, stage } = mode.session;
  const sealed = revealOf(match, me.seat, mode.shelf.secrets);
  const invitation = me.inviting ? { posts: expectedPosts(stage.kit, match.record) } : undefined;
  let markup = MARKUPS.find((own) => own === readStored('markup')) ?? MARKUPS[0];
  let short = false;
  const write = (only: boolean): string =>
    writePost(match, { markup, from: me.from, linkTo: (code) => stage.linkTo(code), invitation, short: only });

  function taken(): void {
    mode.copied = true;
    if (!mode.shelf.stale) mode.keep();
  }

  function pickMarkup(index: number): void {
    markup = MARKUPS[index]!;
    if (mode.shelf.lasting) store('markup', markup);
  }

  function body(): Drawn {
    const whole = write(false);
    const long = whole.length > SHORT_POST && !invitation;
    const text = short && long ? write(true) : whole;
    const copy = (): void => {
      taken();
      stage.copy(text);
    };
    const toggle = (): void => {
      short = !short;
      stage.refresh();
    };
    return html`${pickOne(stage, MARKUPS, MARKUPS.indexOf(markup), pickMarkup)}
      <textarea class="post" readonly rows="11" aria-label=${WORDS.yourPost} .value=${text} @copy=${taken}></textarea>
      ${
        long
          ? html`<div class="secret">
              <p>${WORDS.tooLong(whole.length)}</p>
              ${button(WORDS.short, toggle, { pressed: short })}
            </div>`
          : ''
      }
      ${button(WORDS.copy, copy, { primary: true, ...WHOLE })}
      ${sealed && secretNote(mode, `${WORDS.sealed(sealed.move)} ${WORDS.secretWarning}`)}`;
  }

  return { title: WORDS.yourPost, body };
}

export function moreSheet<T extends GameTypes>(mode: PostMode<T>, { seat }: Correspondent<T>): Sheet<T> {
  const { match, stage } = mode.session;
  function offer(label: string, aside: Aside): Drawn {
    if ('code' in match.referee.clone().take({ seat, move: aside })) return '';
    const body = (): Drawn =>
      html`<p>${WORDS.confirmAdvice}</p>
        ${button(label, () => mode.interject(seat, aside), WHOLE)}`;
    return button(label, () => stage.showSheet({ title: WORDS.confirm(label), body }), WHOLE);
  }
  const body = (): Drawn => [
    secretNote(mode, WORDS.secretAdvice),
    button(WORDS.notMe, () => mode.ask(whoSheet(mode)), WHOLE),
    match.names.map((name, player) => offer(WORDS.replace(name), { type: 'replace', player })),
    offer(WORDS.resign, { type: 'resign' }),
  ];
  return { title: WORDS.youAre(match.names[seat]!), body };
}
