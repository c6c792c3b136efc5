/** What stands in for the board's own controls while it is not this player's move. */
import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import { nextPoster } from '../../../machines/post/turns.js';
import { POST_WORDS, standing } from '../../../machines/post/words.js';
import type { Drawn, Scene } from '../board.js';
import { button } from '../button.js';
import { endScreen } from '../end-screen.js';
import { ICONS } from '../icons.js';
import type { Tool } from '../mode.js';
import { WORDS as SHELL_WORDS } from '../words.js';
import type { PostMode } from './mode.js';
import { pasteBox } from './paste-box.js';
import { moreSheet, postSheet, whoSheet } from './sheets.js';
import { WORDS } from './words.js';

const CLIPBOARD = 'M9 5H5v16h14V5h-4M9 3h6v4H9z';
const PERSON = 'M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c1-8 15-8 16 0';

const choosing = <T extends GameTypes>({ me }: PostMode<T>): boolean => !!me?.due && !me.lockedOut;

export function statusOf<T extends GameTypes>(mode: PostMode<T>): string | undefined {
  const { me, session } = mode;
  const { match } = session;
  if (!match.record.post) return '';
  if (!mode.idle || choosing(mode) || match.result) return undefined;
  if (me?.lockedOut) return WORDS.lockedOut;
  if (me?.holding && !mode.copied) return WORDS.ready;
  const next = nextPoster(match);
  return next === undefined ? standing(match) : POST_WORDS.next(match.names[next]!);
}

function rollField<T extends GameTypes>(mode: PostMode<T>): Drawn {
  const { match, stage } = mode.session;
  const outcomes = match.legalMoves('chance');
  const enter = (): void => {
    const field = stage.root.querySelector<HTMLInputElement>('.roll input')!;
    const outcome = outcomes[Number(field.value) - 1];
    field.value = '';
    if (outcome) mode.interject('chance', outcome);
    else stage.say(WORDS.badRoll(outcomes.length));
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    enter();
  };
  return html`<div class="roll">
    <label
      >${WORDS.rolled(outcomes.length)}<input type="number" min="1" max=${outcomes.length} @keydown=${key}
    /></label>
    ${button(WORDS.enter, enter)}
  </div>`;
}

export function panelOf<T extends GameTypes>(mode: PostMode<T>, scene: Scene<T>): Drawn {
  const { me, session } = mode;
  if (mode.question) return '';
  if (!mode.idle || choosing(mode)) return undefined;
  const show = (): unknown => mode.overtaken() || session.stage.showSheet(postSheet(mode, me!));
  const post = me?.holding && !me.lockedOut ? button(WORDS.show, show, { primary: !mode.copied }) : '';
  const rest = scene.result
    ? endScreen(session, scene, scene.result)
    : me && scene.toAct[0] === 'chance'
      ? rollField(mode)
      : pasteBox(mode);
  return html`<div class="posting">${post}${rest}</div>`;
}

export function toolsOf<T extends GameTypes>(mode: PostMode<T>): Tool[] {
  const { me, session } = mode;
  const { stage } = session;
  const more = (): void => (me ? stage.showSheet(moreSheet(mode, me)) : mode.ask(whoSheet(mode)));
  return [
    { label: SHELL_WORDS.undo, icon: ICONS.undo, key: 'u', run: mode.undo },
    {
      label: WORDS.paste,
      icon: CLIPBOARD,
      run: () => stage.showSheet({ title: WORDS.paste, body: () => pasteBox(mode) }),
    },
    { label: WORDS.seat, icon: PERSON, run: mode.question ? undefined : more },
  ];
}
