import { html } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import { lastNote, type Note } from '../../machines/table/notes.js';
import type { Seating } from '../../machines/table/seating.js';
import type { Drawn, Scene } from '../board/scene.js';
import { poster } from '../draw/poster.js';
import type { Mode, Tableside } from './mode.js';

/** A still position, with its caption. Where the tag gives no caption or marks, the record's comment does. */
export class DiagramMode<T extends GameTypes> implements Mode<T> {
  constructor(
    private readonly table: Tableside<T>,
    private readonly seating: Seating<T>,
  ) {}

  marks(): string | undefined {
    return this.table.remarks.marks === undefined ? this.note?.marks : undefined;
  }

  status(): string {
    return this.table.remarks.caption ?? this.note?.texts.join(' ') ?? '';
  }

  panel(): Drawn {
    return '';
  }

  figure(scene: Scene<T>): Drawn {
    const { kit, remarks } = this.table;
    const caption = this.status();
    return html`<figure>
      <div class="picture" part="board">${poster(kit, scene, remarks.alt)}</div>
      ${caption && html`<figcaption part="caption">${caption}</figcaption>`}
    </figure>`;
  }

  private get note(): Note | undefined {
    const { match } = this.seating;
    return match && lastNote(match);
  }
}
