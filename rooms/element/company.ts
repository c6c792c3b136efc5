/** How the people in a room are drawn. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Knowledge } from '../client/knowledge.js';
import type { Reaction, Sitter } from '../shared/protocol.js';
import { shownName, timeLeft, WORDS } from '../shared/words.js';
import { art, type Drawn } from './controls.js';

export const isEmpty = ({ bot, taken }: Sitter): boolean => !bot && !taken;

function stateOf({ sitters, seat: own }: Knowledge, seat: number): keyof typeof WORDS.states {
  const { bot, taken, here } = sitters[seat]!;
  if (bot) return 'bot';
  if (seat === own) return 'you';
  return here ? 'here' : taken ? 'away' : 'empty';
}

function person(known: Knowledge, seat: number): Drawn {
  const state = stateOf(known, seat);
  return html`<span class="dot ${state}"></span><bdi>${shownName(known.sitters[seat]!.name)}</bdi>
    <span class="state ${state}">${WORDS.states[state]}</span>`;
}

/** Everyone in one line. Those who are away come first, since a phone shows only the first few. */
export function chips(known: Knowledge): Drawn {
  const rank = (seat: number): number => ['away', 'empty', 'here', 'you', 'bot'].indexOf(stateOf(known, seat));
  const seats = [...known.sitters.keys()].sort((one, other) => rank(one) - rank(other));
  return html`<ul class="chips" aria-label=${WORDS.seats} tabindex="0">
    ${seats.map((seat) => html`<li>${person(known, seat)}</li>`)}
  </ul>`;
}

/** A line for each seat, with whatever can be done about it. */
export const roster = (known: Knowledge, action?: (seat: number) => Drawn): Drawn =>
  html`<ol class="roster" aria-label=${WORDS.seats}>
    ${known.sitters.map((_, seat) => html`<li><span class="who">${person(known, seat)}</span>${action?.(seat)}</li>`)}
  </ol>`;

export function clock({ deadline, seat, turn }: Knowledge): Drawn {
  if (deadline === undefined) return nothing;
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const urgent = seconds <= 10 && turn.toAct.includes(seat!);
  return html`<span class="clock ${urgent ? 'urgent' : ''}" role="timer" aria-label=${WORDS.timeLeftLabel}
    >${timeLeft(seconds)}</span
  >`;
}

export const bubble = (name: string, reaction: Reaction): TemplateResult =>
  html`<p class="bubble">
    ${art(reaction)}<span><bdi>${shownName(name)}</bdi> <b>${WORDS.reactions[reaction]}</b></span>
  </p>`;
