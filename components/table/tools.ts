import { html } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Display, Tool } from '../board/context.js';
import type { Scene } from '../board/scene.js';
import type { Mode, Sheet, Tableside } from '../modes/mode.js';
import { startSheet } from '../modes/play/start-screen.js';
import { ShelfView } from '../modes/shelf/view.js';
import { WORDS as SHELF_WORDS } from '../modes/shelf/words.js';
import { logList } from '../parts/log.js';
import { WORDS as PART_WORDS } from '../parts/words.js';
import { ICONS } from '../theme/icons.js';
import type { Speaker } from './sound.js';
import { WORDS } from './words.js';

function toggleFullScreen(host: HTMLElement): void {
  const { ownerDocument, shadowRoot } = host;
  const filling = shadowRoot!.querySelector('.whole') ?? host;
  const request = filling.matches(':fullscreen') ? ownerDocument.exitFullscreen() : filling.requestFullscreen();
  // A host may still refuse, and then nothing changes.
  request.catch(() => {});
}

function shelfSheet<T extends GameTypes>(table: Tableside<T>): Sheet<T> {
  const view = new ShelfView({
    kits: [table.kit],
    current: () => table.state.context.dealer!.saves!.open,
    open: ({ id }) => table.send({ type: 'fetch', id }),
    find: (selector) => table.find(selector),
    refresh: () => table.refresh(),
  });
  return { title: SHELF_WORDS.title, body: () => view.render() };
}

/** A line of the log that is pressed in its sheet closes that. */
export const seekOf = <T extends GameTypes>(table: Tableside<T>, mode: Mode<T>): Display['seek'] =>
  mode.seek &&
  ((count) => {
    table.showSheet();
    mode.seek!(count);
  });

/** The mode's own tools, and then those of any game. A chair's game is not this table's to replace. */
export function toolsOf<T extends GameTypes>(
  host: HTMLElement,
  table: Tableside<T>,
  mode: Mode<T>,
  scene: Scene<T>,
  speaker: Speaker,
): Tool[] {
  const { kit, state } = table;
  const sample = state.matches('start');
  const log = (): void =>
    table.showSheet({ title: PART_WORDS.log, body: (now) => logList(now.log, seekOf(table, mode)) });
  const rules = (): void =>
    table.showSheet({
      title: WORDS.rules,
      body: ({ view }) =>
        html`${kit.rules(view.options)}
          <p class="muted">${WORDS.keys}</p>`,
    });
  const newGame = (): void => {
    if (mode.newGame) mode.newGame();
    else if (table.settings.mode === 'post') table.send({ type: 'home' });
    else table.showSheet(sample ? undefined : startSheet(table));
  };
  const sound = (): void => {
    speaker.toggle(table.settings.save !== false);
    table.refresh();
  };
  const own = sample || (!!state.context.seating!.match && !mode.fixed);
  const saving = own && table.settings.save !== false;
  const tools = [
    !sample && { label: PART_WORDS.log, icon: ICONS.log, key: 'l', run: log },
    { label: WORDS.rules, icon: ICONS.rules, key: 'r', run: rules },
    saving && { label: SHELF_WORDS.title, icon: ICONS.shelf, run: () => table.showSheet(shelfSheet(table)) },
    own && { label: WORDS.newGame, icon: ICONS.newGame, run: newGame },
    { label: WORDS.sound, icon: speaker.on ? ICONS.sound : ICONS.silence, pressed: speaker.on, run: sound },
    host.ownerDocument.fullscreenEnabled && {
      label: WORDS.fullScreen,
      icon: ICONS.fullScreen,
      run: () => toggleFullScreen(host),
    },
  ];
  return [...(mode.tools?.(scene) ?? []), ...tools.filter((tool) => tool !== false)];
}
