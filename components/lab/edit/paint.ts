/** A board of cells that are painted by tap, drag or keyboard. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { button } from '../../theme/button.js';
import type { Draft } from '../draft.js';

export interface Brush {
  readonly id: string;
  readonly name: string;
  /** In a 32 by 32 box. */
  readonly swatch: unknown;
}

export interface PaintCell {
  /** As `c4`. */
  readonly name: string;
  readonly holds: string;
  readonly x: number;
  readonly y: number;
  /** Drawn about the cell's own origin. */
  readonly art: unknown;
  paint(): void;
}

export interface Canvas {
  readonly label: string;
  readonly width: number;
  readonly height: number;
  /** The path round a cell. */
  readonly outline: string;
  /** In pixels: below this, cells are too small to tap, so it scrolls instead. */
  readonly least: number;
  readonly rows: readonly (readonly PaintCell[])[];
  /** Drawn over the cells. */
  readonly over?: unknown;
  /** The cells that it names are marked. */
  readonly fault: string | undefined;
}

/** All of one stroke is one gesture, and so one undo. */
export const STROKE = 'stroke';

export const palette = (brushes: readonly Brush[], chosen: string, choose: (id: string) => void): TemplateResult =>
  html`<div class="palette" role="group" aria-label="Brush">
    ${brushes.map(({ id, name, swatch }) =>
      button(html`<svg class="glyph" viewBox="0 0 32 32" aria-hidden="true">${swatch}</svg>${name}`, () => choose(id), {
        pressed: id === chosen,
      }),
    )}
  </div>`;

export function canvas(
  draft: Draft,
  { label, width, height, outline, least, rows, over, fault = '' }: Canvas,
): TemplateResult {
  const faulty = new Set(fault.match(/\b[a-z]\d\d?\b/g));
  const begin = (cell: PaintCell): void => {
    draft.endGesture();
    cell.paint();
  };
  // A mouse paints as it is dragged. A finger paints by tapping, so that a swipe still scrolls the page.
  const listen = (cell: PaintCell) => (event: PointerEvent) => {
    const byMouse = event.pointerType === 'mouse';
    if (event.type === 'click' ? !byMouse : byMouse && event.buttons === 1)
      (event.type === 'pointerenter' ? cell.paint : () => begin(cell))();
  };
  const drawn = (cell: PaintCell): unknown => svg`<g
    role="gridcell"
    aria-label="${cell.name}, ${cell.holds}"
    aria-invalid=${faulty.has(cell.name) ? 'true' : nothing}
    transform="translate(${cell.x} ${cell.y})"
    @click=${listen(cell)} @pointerdown=${listen(cell)} @pointerenter=${listen(cell)}
  ><title>${cell.name}</title><path class="ring" d=${outline} /></g>`;
  return html`<div class="canvas">
    <svg role="grid" aria-label=${label} viewBox="0 0 ${width} ${height}" width=${least}>
      <g aria-hidden="true">
        ${rows.flat().map(({ x, y, art }) => svg`<g transform="translate(${x} ${y})">${art}</g>`)}${over}
      </g>
      ${rows.map((cells) => svg`<g role="row">${cells.map(drawn)}</g>`)}
    </svg>
  </div>`;
}
