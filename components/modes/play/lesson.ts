import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Lesson } from '../../../machines/table/lesson.js';
import { isCaughtUp } from '../../../machines/table/sitting.js';
import type { Tool } from '../../board/context.js';
import type { Drawn, Scene } from '../../board/scene.js';
import { WORDS } from '../../table/words.js';
import { button } from '../../theme/button.js';
import { ICONS } from '../../theme/icons.js';
import type { Mode, Tableside } from '../mode.js';

/** The guide's words, and the way out of the guided turn. */
export class LessonMode<T extends GameTypes> implements Mode<T> {
  constructor(
    private readonly table: Tableside<T>,
    private readonly lesson: Lesson<T>,
  ) {}

  tools(): Tool[] {
    return [{ label: WORDS.skipGuide, icon: ICONS.skip, key: 's', run: () => this.leave() }];
  }

  status({ turn }: Scene<T>): string | undefined {
    return turn !== undefined || this.over ? this.lesson.guidance : undefined;
  }

  panel(): Drawn {
    if (!this.over) return undefined;
    return html`<div class="ending">
      <p>${WORDS.guided}</p>
      ${button(WORDS.playForReal, () => this.leave(), { primary: true, class: 'big' })}
    </div>`;
  }

  private get over(): boolean {
    return this.lesson.finished && isCaughtUp(this.table.state.context);
  }

  private leave(): void {
    this.table.send({ type: 'start', lineup: this.lesson.lineup });
  }
}
