import { html } from 'lit';
import type { LogEntry } from '../../machines/core/log.js';
import type { Drawn } from './scene.js';

/** Lines stay until this many have gathered, so that a screen reader which is behind still finds them. */
const KEPT = 60;

/** Tells a screen reader each move as it is shown, by adding to a live region. */
export class Announcer {
  private lines: string[] = [];
  private heard = 0;
  private game: unknown;

  /** What was in the log of a `game` when that first came is not announced. */
  render(game: unknown, log: readonly LogEntry[], tell = ({ text }: LogEntry): string => text): Drawn {
    if (game !== this.game) {
      this.game = game;
      this.heard = log.length;
      this.lines = [];
    }
    const news = log
      .slice(Math.max(this.heard, log.length - KEPT / 2))
      .map(tell)
      .filter(Boolean);
    if (news.length) this.lines = this.lines.length > KEPT ? news : [...this.lines, ...news];
    this.heard = log.length;
    return html`<div class="unseen" aria-live="polite">${this.lines.map((line) => html`<p>${line}</p>`)}</div>`;
  }
}
