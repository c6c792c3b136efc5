import { html } from 'lit';
import * as v from 'valibot';
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { GameTypes } from '../../../machines/core/game.js';
import { readOptions } from '../../../machines/core/options-text.js';
import type { Given, Option } from '../../../machines/core/options.js';
import type { GameRecord } from '../../../machines/core/record.js';
import { merged } from '../../../machines/core/resolve-options.js';
import { dealsInSecret } from '../../../machines/core/rulebook.js';
import { resolveNames } from '../../../machines/core/seats.js';
import { say } from '../../../machines/lang/say.js';
import { POST_WORDS } from '../../../machines/post/words.js';
import { recordOf } from '../../../machines/table/settings.js';
import type { Drawn } from '../../board/scene.js';
import { pageName, parsed, readStored, store } from '../../storage/store.js';
import type { Kit } from '../../table/kit.js';
import { button } from '../../theme/button.js';
import type { Sheet, Tableside } from '../mode.js';
import type { PostDesk } from './desk.js';
import { complaintOf, pasteBox } from './paste-box.js';
import { COMPLAINTS, WORDS } from './words.js';

const DICE = ['trust', 'typed'] as const;

/** What has been filled in. It is kept for the tab, so that a reload does not empty it. */
const FORM = v.object({
  names: v.array(v.string()),
  players: v.number(),
  length: v.number(),
  dice: v.picklist([0, 1]),
  options: v.string(),
});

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

const aboutOption = ([name, option]: [string, Option]): Drawn =>
  html`<p class="muted" lang="en" dir="ltr">
    <b>${name}</b> ${option.description} ${COMPLAINTS.takes(option.allowed)}
  </p>`;

/** Answer a post, go back to a game, or invite others to a new one. */
export function lobbySheet<T extends GameTypes>(desk: PostDesk<T>): Sheet<T> {
  const { table, game: correspondence } = desk;
  const { kit, settings } = table;
  const { game } = kit;
  const { declared } = game.optionRules;
  const underWay = !settings.record.post && settings.record.entries.length > 0;
  const lengths = settings.preset || settings.recorded ? undefined : kit.lengths;
  const resizable = game.players.max > game.players.min && !('players' in settings.options) && !underWay;
  const unfinished = correspondence.others;
  const draftKey = `lobby:${game.id}:${pageName()}`;
  const blank = { names: [...settings.names], players: settings.record.names.length, length: 0, dice: 0, options: '' };
  const form = parsed(FORM, readStored(draftKey, 'sessionStorage')) ?? blank;

  function fill(change: Partial<typeof blank>): void {
    Object.assign(form, change);
    if (settings.save !== false) store(draftKey, JSON.stringify(form), 'sessionStorage');
    table.refresh();
  }

  function invitation(): GameRecord<T> {
    const usual = { ...kit.byPost, ...settings.options, ...(resizable && { players: form.players }) };
    const options = merged(usual, readOptions(declared, form.options)) as Given<T['options']>;
    const preset = lengths && !form.length ? 'quick' : settings.preset;
    const record = underWay ? settings.record : recordOf(kit, { bots: undefined, names: [], options, preset });
    const seats = record.names.length;
    return { ...record, names: resolveNames(game, seats, form.names.slice(0, seats)), post: DICE[form.dice] };
  }

  function start(): void {
    store(draftKey, undefined, 'sessionStorage');
    correspondence.invite(invitation());
  }

  const typed = (event: Event): string => (event.target as HTMLInputElement).value;

  function nameField(_: unknown, seat: number): Drawn {
    const type = (event: Event): void =>
      fill({ names: Array.from(Object.assign([...form.names], { [seat]: typed(event) }), (name = '') => name) });
    return html`<label>
      ${seat ? WORDS.theirName({ number: seat + 1 }) : WORDS.yourName}
      <input type="text" maxlength="60" .value=${form.names[seat] ?? ''} @input=${type} />
    </label>`;
  }

  const optionsField = (): Drawn =>
    html`<label class="options">
        ${WORDS.options}
        <textarea
          rows="2"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${kit.sampleOptions}
          .value=${form.options}
          @input=${(event: Event) => fill({ options: typed(event) })}
        ></textarea>
      </label>
      <details>
        <summary>${WORDS.everyOption}</summary>
        ${Object.entries(declared).map(aboutOption)}
      </details>`;

  function body(): Drawn {
    const record = attempt(invitation);
    const refused = record instanceof GameError;
    const players = refused ? form.players : record.names.length;
    const posts = !refused && expectedPosts(kit, record);
    const { min } = game.players;
    const sizes = [min, min + 1, min + 2]
      .filter((count) => count <= kit.mostPlayers)
      .map((count) => WORDS.players({ count }));
    const resume = (other: GameRecord<T>): Drawn =>
      button(WORDS.resume({ names: other.names, id: `${other.id}` }), () => correspondence.open(other), {
        class: 'full-width',
      });
    return html`${pasteBox(desk)}${unfinished.map(resume)}
      <p class="part">${WORDS.orInvite}</p>
      ${resizable ? pickOne(table, sizes, players - min, (index) => fill({ players: index + min })) : ''}
      <div class="names">${Array.from({ length: players }, nameField)}</div>
      ${
        lengths &&
        pickOne(
          table,
          lengths.map((length) => say(length)),
          form.length,
          (length) => fill({ length }),
        )
      }
      ${dealsInSecret(game) ? '' : pickOne(table, Object.values(WORDS.dice), form.dice, (dice) => fill({ dice }))}
      <p class="muted">
        ${POST_WORDS.dice[DICE[form.dice]!]} ${say(kit.caution ?? '')}
        <b>${posts ? POST_WORDS.expect({ posts }) : ''}</b>
      </p>
      ${underWay || !Object.keys(declared).length ? '' : optionsField()}${refused ? complaintOf(record.message) : ''}
      ${button(WORDS.invite, refused ? undefined : start, { primary: true, class: 'full-width pinned' })}`;
  }

  return {
    get title() {
      return WORDS.lobby;
    },
    body,
  };
}
