import { html } from 'lit';
import type { Aside } from '../../../machines/core/asides.js';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Correspondent } from '../../../machines/post/correspondent.js';
import { POST_WORDS } from '../../../machines/post/words.js';
import { MARKUPS, SHORT_POST, writePost } from '../../../machines/post/write-post.js';
import type { Question } from '../../../machines/table/correspondence.js';
import type { Drawn } from '../../board/scene.js';
import { TAGS } from '../../table/tags.generated.js';
import { button } from '../../theme/button.js';
import type { Sheet } from '../mode.js';
import { readStored, store } from '../../storage/store.js';
import { expectedPosts, pickOne } from './lobby.js';
import type { PostDesk } from './desk.js';
import { WORDS } from './words.js';

const FULL_WIDTH = { class: 'full-width' };

export function differenceSheet<T extends GameTypes>(
  { game }: PostDesk<T>,
  { kind, difference, seat, seen }: Extract<Question<T>, { difference: string }>,
): Sheet<T> {
  const accept = (): void => game.answer(seat);
  const reject = (): void => (seen ? game.open(seen) : game.ask({ kind: 'who' }));
  if (kind === 'flagged') {
    const body = (): Drawn =>
      html`<p class="complaint" role="alert">${difference}</p>
        <p>${WORDS.flaggedAdvice}</p>
        <div class="row even">${button(WORDS.reject, reject, { primary: true })}${button(WORDS.accept, accept)}</div>`;
    return { title: WORDS.flagged, fixed: true, body };
  }
  const body = (): Drawn =>
    html`<p>${WORDS.elsewhereAdvice({ name: game.match.names[seat!]! })}</p>
      ${seen && html`<p class="muted">${difference} ${WORDS.notMineAdvice}</p>`}
      <div class="row even">
        ${button(WORDS.mine, accept, { primary: true })}${button(seen ? WORDS.notMine : WORDS.otherPlayer, reject)}
      </div>`;
  return { title: WORDS.elsewhere, fixed: true, body };
}

export function whoSheet<T extends GameTypes>({ game }: PostDesk<T>): Sheet<T> {
  const { names, bots } = game.match;
  const choice = (name: string, seat: number): Drawn =>
    bots[seat] ? '' : button(WORDS.iAm({ name }), () => game.claim(seat), FULL_WIDTH);
  const body = (): Drawn => html`${names.map(choice)}${button(WORDS.watch, () => game.answer(undefined), FULL_WIDTH)}`;
  return { title: WORDS.who, body, fixed: true };
}

function secretNote<T extends GameTypes>({ table, game: { box } }: PostDesk<T>, text: string): Drawn {
  return html`<div class="secret">
    <p>${box.lasting ? text : WORDS.notSaved}</p>
    ${button(WORDS.copySecret, () => table.copy(box.secrets.join(' ')))}
  </div>`;
}

export function postSheet<T extends GameTypes>(desk: PostDesk<T>): Sheet<T> {
  const { table, game } = desk;
  const { match, from, inviting } = game.lastPost!;
  const { sealed } = game;
  const invitation = inviting
    ? { posts: expectedPosts(table.kit, game.posted), caution: table.kit.caution }
    : undefined;
  let markup = MARKUPS.find((own) => own === readStored('markup')) ?? MARKUPS[0];
  let short = false;
  const write = (only: boolean): string =>
    writePost(match, {
      markup,
      from,
      linkTo: (code) => table.linkTo(code),
      invitation,
      short: only,
      own: !TAGS.has(table.kit.id),
    });

  function taken(): void {
    if (match === game.match) game.markCopied();
    table.refresh();
  }

  function pickMarkup(index: number): void {
    markup = MARKUPS[index]!;
    if (game.box.lasting) store('markup', markup);
  }

  function body(): Drawn {
    const whole = write(false);
    const long = whole.length > SHORT_POST;
    const text = short && long ? write(true) : whole;
    const copy = (): void => {
      taken();
      table.copy(text);
    };
    const toggle = (): void => {
      short = !short;
      table.refresh();
    };
    return html`${pickOne(table, [...MARKUPS.slice(0, -1), POST_WORDS.plainText], MARKUPS.indexOf(markup), pickMarkup)}
      <textarea class="post" readonly rows="11" aria-label=${WORDS.yourPost} .value=${text} @copy=${taken}></textarea>
      ${
        long
          ? html`<div class="secret">
              <p>${WORDS.tooLong({ length: whole.length })}</p>
              ${button(invitation ? WORDS.shortInvitation : WORDS.short, toggle, { pressed: short })}
            </div>`
          : ''
      }
      ${button(WORDS.copy, copy, { primary: true, ...FULL_WIDTH })}
      ${sealed && secretNote(desk, `${WORDS.sealed({ move: sealed })} ${WORDS.secretWarning}`)}`;
  }

  return { title: WORDS.yourPost, body };
}

export function moreSheet<T extends GameTypes>(desk: PostDesk<T>, { seat }: Correspondent<T>): Sheet<T> {
  const { table, game } = desk;
  const { match } = game;
  function offer(label: string, aside: Aside): Drawn {
    if (!game.may(aside)) return '';
    const body = (): Drawn =>
      html`<p>${WORDS.confirmAdvice}</p>
        ${button(label, () => desk.interject(seat, aside), FULL_WIDTH)}`;
    return button(label, () => table.showSheet({ title: WORDS.confirm({ action: label }), body }), FULL_WIDTH);
  }
  function standIn(): void {
    desk.standingIn = true;
    table.showSheet();
  }
  function changePlayer(): void {
    table.showSheet();
    game.ask({ kind: 'who' });
  }
  const body = (): Drawn => [
    secretNote(desk, WORDS.secretAdvice),
    game.lastPost && button(WORDS.showLast, () => table.showSheet(postSheet(desk)), FULL_WIDTH),
    match.toAct()[0] === 'chance' && !game.rolling ? button(WORDS.standIn, standIn, FULL_WIDTH) : '',
    button(WORDS.notMe, changePlayer, FULL_WIDTH),
    match.names.map((name, player) => offer(WORDS.replace({ name }), { type: 'replace', player })),
    offer(WORDS.resign, { type: 'resign' }),
  ];
  return { title: WORDS.youAre({ name: match.names[seat]! }), body };
}
