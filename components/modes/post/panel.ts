/** What stands in for the game's own controls while it is not this player's move. */
import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import { whoIsNext } from '../../../machines/post/words.js';
import { isCaughtUp } from '../../../machines/table/sitting.js';
import type { Tool } from '../../board/context.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import { endScreen } from '../end-screen.js';
import { undoTool } from '../play/mode.js';
import type { PostDesk } from './desk.js';
import { pasteBox } from './paste-box.js';
import { moreSheet, postSheet } from './sheets.js';
import { WORDS } from './words.js';

const CLIPBOARD = 'M9 5H5v16h14V5h-4M9 3h6v4H9z';
const PERSON = 'M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c1-8 15-8 16 0';

/** The game is moving, by itself or by this player's choices. */
const isUnderWay = <T extends GameTypes>({ table, game }: PostDesk<T>): boolean =>
  !isCaughtUp(table.state.context) || !game.idle || (!!game.me?.due && !game.me.lockedOut);

export function statusOf<T extends GameTypes>(desk: PostDesk<T>): string | undefined {
  const { me, match, posted, copied } = desk.game;
  if (!posted.post) return '';
  if (isUnderWay(desk) || match.result) return undefined;
  if (me?.lockedOut) return desk.game.hasLooseSecret ? WORDS.stillLockedOut : WORDS.lockedOut;
  if (desk.game.rolling && !me!.inviting) return WORDS.yourRoll;
  if (me?.holding && !copied) return WORDS.ready;
  return whoIsNext(match);
}

function rollField<T extends GameTypes>(desk: PostDesk<T>): Drawn {
  const outcomes = desk.game.match.legalMoves('chance');
  const enter = (): void => {
    const field = desk.table.find('.roll input') as HTMLInputElement;
    const outcome = outcomes[Number(field.value) - 1];
    field.value = '';
    if (outcome) desk.interject('chance', outcome);
    else desk.table.say(WORDS.badRoll({ sides: outcomes.length }));
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) enter();
  };
  return html`<div class="roll">
    <label
      >${WORDS.rolled({ sides: outcomes.length })}<input type="number" min="1" max=${outcomes.length} @keydown=${key}
    /></label>
    ${button(WORDS.enter, enter)}
  </div>`;
}

export function panelOf<T extends GameTypes>(desk: PostDesk<T>, scene: Scene<T>): Drawn {
  const { table, game } = desk;
  const { me } = game;
  if (game.question) return '';
  if (isUnderWay(desk)) return undefined;
  const show = (): void => {
    if (!game.overtaken()) table.showSheet(postSheet(desk));
  };
  const post = me?.holding && !me.lockedOut ? button(WORDS.show, show, { primary: !game.copied }) : '';
  const rolling = game.rolling || (desk.standingIn && scene.toAct[0] === 'chance');
  const stakes = (): Drawn => html`<div class="stakes">${table.kit.stakes(scene)}</div>`;
  const rest = scene.result ? endScreen(table, scene) : rolling ? [rollField(desk), stakes()] : pasteBox(desk);
  return html`<div class="posting">${rolling ? [rest, post] : [post, rest]}</div>`;
}

export function toolsOf<T extends GameTypes>(desk: PostDesk<T>): Tool[] {
  const { table, game } = desk;
  const { me } = game;
  const more = (): void => (me ? table.showSheet(moreSheet(desk, me)) : game.ask({ kind: 'who' }));
  return [
    undoTool(table),
    {
      label: WORDS.paste,
      icon: CLIPBOARD,
      run: () => table.showSheet({ title: WORDS.paste, body: () => pasteBox(desk) }),
    },
    { label: WORDS.seat, icon: PERSON, run: game.question ? undefined : more },
  ];
}
