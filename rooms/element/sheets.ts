/** What opens over the board. */
import { html, nothing } from 'lit';
import type { Level } from 'monkey-games';
import type { Visit } from '../client/visit.js';
import { isOurs } from '../shared/games.js';
import { writeLink } from '../shared/links.js';
import { REACTIONS, type Ask, type RequestOf } from '../shared/protocol.js';
import { shownName, span, WORDS } from '../shared/words.js';
import { isEmpty, roster } from './company.js';
import { art, button, choice, nameField, type Drawn } from './controls.js';
import type { Copier } from './copier.js';
import { titleOf } from './games.js';
import { keep, recall } from './memory.js';

export type SheetName = keyof typeof SHEETS;

/** What a sheet may know and do. */
export interface Desk {
  readonly visit: Visit;
  readonly copier: Copier;
  /** What has been chosen or typed, and not yet sent. */
  readonly draft: { level: Level; name?: string };
  /** Only for someone who came by an invitation and has no seat. */
  readonly sit: ((name: string) => void) | undefined;
  show(sheet?: SheetName): void;
  ask<Name extends Ask>(name: Name, request: RequestOf<Name>): void;
  resign(): void;
  leave(): void;
}

interface Sheet {
  readonly title: string;
  readonly body: Drawn;
}

const levels = (): [Level, string][] => Object.entries(WORDS.levels) as [Level, string][];

export const replayLink = ({ link, known }: Visit): string | undefined =>
  known.turn.record && `${link.server}play${isOurs(known.game) ? '' : `/${known.game}`}#${known.turn.record.code}`;

export const isPlaying = ({ known: { seat, sitters, turn } }: Visit): boolean =>
  seat !== undefined && !sitters[seat]!.bot && !turn.result;

function ownName({ visit: { known }, ask }: Desk): Drawn {
  const change = (name: string): void => {
    keep('name', name);
    ask('rename', { name });
  };
  return nameField(shownName(known.sitters[known.seat!]!.name), { change });
}

function door({ visit: { known }, draft, sit, show }: Desk): Sheet {
  const name = (draft.name ??= recall('name') ?? '');
  const enter = (): void => sit?.(draft.name!);
  return {
    title: WORDS.invitedTo({ title: titleOf(known.game) }),
    body: html`${roster(known)}${nameField(name, { type: (typed) => (draft.name = typed), enter })}
    ${known.clock ? html`<p class="muted">${WORDS.clockAdvice({ time: span(known.clock) })}</p>` : nothing}
    ${button(WORDS.sit, enter, { class: 'primary big', first: true })}${button(WORDS.justWatch, () => show())}`,
  };
}

function lobby({ visit: { known, link }, copier, draft, ask, show }: Desk): Sheet {
  const local = /^(localhost|127\.|\[::1\])/.test(new URL(link.server).hostname);
  const advice = `${WORDS.inviteAdvice} ${local ? WORDS.localOnly : ''}`;
  const offer = (seat: number): Drawn =>
    isEmpty(known.sitters[seat]!)
      ? button(WORDS.giveToBot, () => ask('seatBot', { seat, level: draft.level }))
      : nothing;
  return {
    title: WORDS.inviteHeading,
    body: html`${copier.field(WORDS.invitation, writeLink(link, 'invite'), { advice, main: WORDS.copyInvitation })}
      ${roster(known, offer)}
      ${known.clock ? html`<p class="muted">${WORDS.clockAdvice({ time: span(known.clock) })}</p>` : nothing}
      <div class="foot">
        ${choice(WORDS.botLevel, levels(), draft.level, (level) => (draft.level = level))}
        ${button(WORDS.seeBoard, () => show())}
      </div>`,
  };
}

function menu(desk: Desk): Sheet {
  const { visit, copier, show, leave } = desk;
  const { known, link } = visit;
  const seated = known.seat !== undefined;
  const replay = replayLink(visit);
  return {
    title: WORDS.menuHeading,
    body: html`${replay ? copier.field(WORDS.replayLink, replay) : nothing}${roster(known)}
      ${seated ? ownName(desk) : nothing}
      ${seated ? copier.field(WORDS.ownLink, writeLink(link, 'seat'), { advice: WORDS.ownLinkAdvice }) : nothing}
      ${copier.field(WORDS.watchLink, writeLink(link, 'watch'))}
      <div class="foot">
        ${button(WORDS.newRoom, leave)}
        ${isPlaying(visit) ? button(WORDS.resign, () => show('resign'), { class: 'danger' }) : nothing}
      </div>`,
  };
}

function reactions({ ask, show }: Desk): Sheet {
  const buttons = REACTIONS.map((reaction, index) => {
    const run = (): void => {
      ask('react', { reaction });
      show();
    };
    return button(html`${art(reaction)}${WORDS.reactions[reaction]}`, run, { first: !index });
  });
  return { title: WORDS.react, body: html`<div class="reactions">${buttons}</div>` };
}

function resign({ visit, show, resign: confirm }: Desk): Sheet {
  return {
    title: WORDS.resignHeading,
    body: html`<p>${WORDS.resignAdvice({ seats: visit.known.sitters.length })}</p>
      <div class="foot">
        ${button(WORDS.keepPlaying, () => show(), { class: 'primary', first: true })}
        ${button(WORDS.resignSurely, confirm, { class: 'danger' })}
      </div>`,
  };
}

const SHEETS = { door, lobby, menu, reactions, resign };

export function sheet(name: SheetName, desk: Desk): Drawn {
  const { title, body } = SHEETS[name](desk);
  const escape = ({ key }: KeyboardEvent): unknown => key === 'Escape' && desk.show();
  const outside = ({ target, currentTarget }: Event): unknown => target === currentTarget && desk.show();
  return html`<div class="veil" @click=${outside}>
    <section class="sheet" part="room-sheet" role="dialog" aria-labelledby="title" tabindex="-1" @keydown=${escape}>
      <header>
        <h2 id="title">${title}</h2>
        ${button('×', () => desk.show(), { class: 'close', label: WORDS.close })}
      </header>
      ${body}
    </section>
  </div>`;
}
