import { css, LitElement, type PropertyDeclarations } from 'lit';
import { adoptStyles } from '../../theme/adopt.js';
import { draw } from './draw.js';
import type { Chart } from './plots.js';

const styles = css`
  :host {
    display: block;
    min-width: 0;
  }
  svg {
    display: block;
    max-width: 100%;
    height: auto;
    margin: auto;
    font-variant-numeric: tabular-nums;
  }
`;

/** @internal One chart, drawn at whatever width it is given. */
export class MonkeyLabChart extends LitElement {
  static override properties: PropertyDeclarations = { chart: { attribute: false }, label: {}, width: { state: true } };

  declare chart?: Chart;
  declare label?: string;
  declare private width?: number;

  #frame = 0;
  #observer: ResizeObserver | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.shadowRoot!, [styles]);
    // Drawing changes the height, which an observer may not do in the frame that it is called in.
    this.#observer = new (this.ownerDocument.defaultView ?? window).ResizeObserver(() => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => (this.width = this.clientWidth));
    });
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  protected override render(): unknown {
    return this.chart && this.width ? draw(this.chart, this.width, this.label ?? '') : undefined;
  }
}
