import { css } from 'lit';

/** A table leaves its layout to the page: its children are its own box's children, and all else lies over them. */
export const overlayStyles = css`
  :host {
    position: relative;
    width: auto;
  }
  :host(:fullscreen) {
    padding: 8px;
    overflow: auto;
    background: Canvas;
  }
  .children {
    display: contents;
  }
  .frame.complaining {
    grid-column: 1 / -1;
    overflow: hidden;
  }
  .frame.overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    background: none;
    pointer-events: none;
  }
  .overlay:has(.veil) {
    min-height: min(480px, 100svh);
  }
  .overlay .notice,
  .veil {
    pointer-events: auto;
  }
  .veil {
    align-items: start;
    border-radius: var(--radius);
  }
  .sheet {
    position: sticky;
    top: 10px;
    max-height: min(100%, 100svh - 20px);
    margin-block: 0;
  }
  .message {
    position: sticky;
    bottom: 0;
  }
`;
