import { html } from 'lit';
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { GameTypes } from '../../../machines/core/game.js';
import type { GameRecord } from '../../../machines/core/record.js';
import { resolveNames } from '../../../machines/core/seats.js';
import { listed } from '../../../machines/core/text.js';
import { POST_WORDS } from '../../../machines/post/words.js';
import type { Drawn } from '../../board/scene.js';
import type { Kit } from '../../table/kit.js';
import { button } from '../../theme/button.js';
import type { Sheet, Tableside } from '../mode.js';
import { recordOf } from '../../../machines/table/settings.js';
import type { PostDesk } from './desk.js';
import { complaintOf, pasteBox } from './paste-box.js';
import { WORDS } from './words.js';

const DICE = ['trust', 'typed'] as const;

/** Rounded, since it is a guess. */
export function expectedPosts<T extends GameTypes>(kit: Kit<T>, { options, post }: GameRecord<T>): number | undefined {
  const posts = kit.posts && kit.posts(options) * (post === 'typed' ? 2 : 1);
  return posts && (posts > 12 ? 5 * Math.round(posts / 5) : Math.ceil(posts));
}

/** A row of buttons, one of which is down. */
export function pickOne<T extends GameTypes>(
  table: Tableside<T>,
  labels: readonly string[],
  picked: number,
  pick: (index: number) => void,
): Drawn {
  const one = (label: string, index: number): Drawn => {
    const run = (): void => {
      pick(index);
      table.refresh();
    };
    return button(label, run, { pressed: index === picked });
  };
  return html`<div class="row even">${labels.map(one)}</div>`;
}

/** Answer a post, go back to a game, or invite others to a new one. */
export function lobbySheet<T extends GameTypes>(desk: PostDesk<T>): Sheet<T> {
  const { table, game: correspondence } = desk;
  const { kit, settings } = table;
  const { game } = kit;
  const underWay = !settings.record.post && settings.record.entries.length > 0;
  const lengths = settings.preset || settings.recorded ? undefined : kit.lengths;
  const resizable = 'players' in game.optionRules.declared && !('players' in settings.options) && !underWay;
  const unfinished = correspondence.others;
  const names = [...settings.names];
  let players = settings.record.names.length;
  let length = 0;
  let dice = 0;

  function invitation(): GameRecord<T> {
    const options = { ...kit.byPost, ...settings.options, ...(resizable && { players }) };
    const preset = lengths && !length ? 'quick' : settings.preset;
    const record = underWay ? settings.record : recordOf(kit, { bots: undefined, names: [], options, preset });
    return { ...record, names: resolveNames(game, players, names.slice(0, players)), post: DICE[dice] };
  }

  const nameField = (_: unknown, seat: number): Drawn =>
    html`<label>
      ${seat ? WORDS.theirName(seat + 1) : WORDS.yourName}
      <input
        type="text"
        maxlength="60"
        .value=${names[seat] ?? ''}
        @input=${(event: Event) => (names[seat] = (event.target as HTMLInputElement).value)}
      />
    </label>`;

  function body(): Drawn {
    const record = attempt(invitation);
    const refused = record instanceof GameError;
    const posts = !refused && expectedPosts(kit, record);
    const sizes = [2, 3, 4].filter((count) => count <= kit.mostPlayers).map(WORDS.players);
    return html`${pasteBox(desk)}
      ${unfinished.map((other) => button(WORDS.resume(listed(other.names), other.id), () => correspondence.open(other), { class: 'full-width' }))}
      <p class="part">${WORDS.orInvite}</p>
      ${resizable ? pickOne(table, sizes, players - 2, (index) => (players = index + 2)) : ''}
      <div class="names">${Array.from({ length: players }, nameField)}</div>
      ${lengths && pickOne(table, lengths, length, (index) => (length = index))}
      ${pickOne(table, Object.values(WORDS.dice), dice, (index) => (dice = index))}
      <p class="muted">${POST_WORDS.dice[DICE[dice]!]} <b>${posts ? POST_WORDS.expect(posts) : ''}</b></p>
      ${refused ? complaintOf(record.message) : button(WORDS.invite, () => correspondence.invite(invitation()), { primary: true, class: 'full-width' })}`;
  }

  return { title: WORDS.lobby, body };
}
