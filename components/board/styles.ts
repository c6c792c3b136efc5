import { css } from 'lit';

/** A board's box, and any part that stands in a tree of its own. */
export const boardStyles = css`
  .board {
    position: relative;
    margin: 6px;
    contain: strict;
    user-select: none;
    -webkit-user-select: none;
  }
  /* A board is the same way round in every language. Only its words follow their own script. */
  .board > *,
  svg,
  textarea {
    direction: ltr;
  }
  text,
  textarea {
    unicode-bidi: plaintext;
  }
  .board > svg {
    display: block;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }
  .controls {
    position: relative;
    padding: 4px 8px;
    overflow: hidden auto;
  }
  .controls:focus-visible {
    outline-offset: -3px;
  }
  .frame:focus-visible {
    outline: none;
  }
  .frame.piece {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  /* Gives a width where the parent shrinks to fit: what a part draws takes whatever width it is given. */
  .piece:not(.plain)::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(240px, var(--natural-width, 300px));
    overflow: hidden;
  }
  .piece:has(.board) {
    --natural-width: 480px;
  }
  .piece .board {
    flex: auto;
    /* With a plain width, its least height would make it too wide for a parent that shrinks to fit. */
    width: 0;
    min-width: calc(100% - 12px);
    min-height: 0;
    max-height: max(320px, 62svh);
    aspect-ratio: var(--board-shape);
  }
  .piece .controls {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: 100%;
    min-height: var(--controls-height);
    padding-block: 8px;
  }
  .piece .board ~ .controls {
    flex-grow: 0;
    padding-top: 0;
  }
  .prompt {
    flex: none;
    min-height: 42px;
    padding: 2px 10px;
    align-content: center;
    font-size: 14px;
    font-weight: 600;
    line-height: 1.2;
  }
  .lack {
    padding: 12px 16px;
    border-radius: inherit;
    background: var(--surface);
    box-shadow: inset 5px 0 var(--danger);
    color: var(--text);
  }
  .shield {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 2;
    overflow: visible;
    pointer-events: none;
  }
  .shield circle {
    fill: none;
    pointer-events: all;
  }
  /* Only a chair that is slow to answer dims anything. */
  .pending :is(.controls, .board) {
    opacity: 0.6;
    transition: opacity 0.2s 0.4s;
    cursor: progress;
  }
`;
