import { css } from 'lit';

/** The parts, in trees of their own or in a whole element's. */
export const partStyles = css`
  .toolbar {
    display: flex;
    flex: none;
    justify-content: space-evenly;
    height: 46px;
    padding: 0 4px;
    background: var(--mg-accent, light-dark(var(--accent), var(--surface)));
    color: var(--mg-on-accent, light-dark(#fff, var(--text)));
    container-type: inline-size;
  }
  .title {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    padding-inline-start: 6px;
    font-size: 18px;
    white-space: nowrap;
    overflow: hidden;
  }
  .title svg {
    flex: none;
    width: 30px;
    height: 30px;
  }
  .toolbar button {
    flex-direction: column;
    gap: 1px;
    min-width: 54px;
    padding: 0 7px;
    border: 0;
    background: none;
    box-shadow: none;
    font-size: 11px;
    font-weight: 500;
    white-space: nowrap;
  }
  .toolbar button[aria-pressed] {
    background: none;
    box-shadow: none;
  }
  .toolbar .icon {
    width: 20px;
    height: 20px;
  }
  .toolbar :focus-visible {
    outline: 2px solid;
    outline-offset: -3px;
  }
  @container (max-width: 680px) {
    .title {
      display: none;
    }
    .toolbar button {
      min-width: 36px;
      padding: 0 2px;
    }
  }
  @container (max-width: 460px) {
    .toolbar button {
      flex: auto;
      justify-content: start;
      gap: 0;
      width: min-content;
      min-width: 28px;
      padding: 3px 1px 0;
      font-size: 10px;
      line-height: 1;
      white-space: normal;
      overflow-wrap: normal;
    }
  }
  .banner {
    padding: 6px 8px;
    container-type: inline-size;
  }
  .log,
  .latest {
    margin: 0;
    color: var(--muted);
    font-size: 13px;
  }
  .log {
    padding: 0;
    list-style: none;
    overflow: auto;
  }
  .log li {
    padding: 2px 0;
  }
  .log li:first-child {
    color: var(--text);
  }
  .log button {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    font-weight: inherit;
    text-align: start;
  }
  .start,
  .ending {
    display: grid;
    gap: 8px;
  }
  .start .row button,
  .ending .row button {
    flex: auto;
    padding-inline: 6px;
    font-size: 13px;
  }
  .ending {
    grid-template-columns: 100%;
    max-width: 560px;
    margin: auto;
  }
  .verdict {
    font-size: 14px;
    line-height: 1.25;
  }
  .verdict .row button {
    min-height: 44px;
  }
  .narrow .ending .row {
    gap: 4px;
  }
  .narrow .ending .row button {
    flex: 1 1 min-content;
    min-width: min-content;
  }
  .narrow .ending {
    gap: 4px;
  }
  .wide .ending .primary {
    width: 100%;
    min-height: 46px;
    font-size: 17px;
  }
  .story,
  .swing {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 13px;
    line-height: 1.2;
  }
  .story > .glyph {
    font-size: 42px;
  }
  .story > div,
  .swing span {
    flex: 1;
    min-width: 0;
  }
  .story .muted {
    font-size: 11px;
  }
  .lead {
    display: block;
    width: calc(100% - 4px);
    height: 40px;
    margin: 6px 0 4px;
    overflow: visible;
    forced-color-adjust: none;
  }
  .wide .lead {
    height: 76px;
  }
  .lead path {
    fill: currentColor;
    fill-opacity: 0.3;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .lead .dot {
    stroke: var(--text);
    stroke-width: 8;
  }
  .ahead {
    color: light-dark(#22612f, #9bd08a);
  }
  .behind {
    color: var(--danger);
  }
  .swings {
    display: grid;
    grid-template-columns: 100%;
    gap: 3px;
  }
  .swings .swing {
    min-height: 28px;
    padding: 2px 8px;
    border-color: var(--line);
    box-shadow: none;
    font-weight: 400;
    text-align: start;
  }
  .swing b {
    min-width: 32px;
  }
  .narrow .swing span {
    font-size: 12px;
    line-height: 1.1;
  }
  button.swing::after {
    content: '';
    width: 8px;
    height: 10px;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .curtain {
    display: grid;
    place-content: center;
    gap: 6px;
    height: 100%;
    padding: 6px;
    border-radius: 8px;
    background: repeating-linear-gradient(90deg, #7d2420 0, #a8382e 14px, #7d2420 28px);
  }
  .curtain .row {
    justify-content: center;
  }
  .recap {
    padding: 2px 10px;
    border-radius: 8px;
    background: var(--surface);
  }
  .curtain button {
    min-height: 48px;
    padding: 0 20px;
  }
  .curtain .primary {
    box-shadow: 0 0 0 3px #f3d27a;
  }
  @media print {
    .toolbar button,
    .message {
      display: none;
    }
  }
  .log:focus-visible {
    outline-offset: -3px;
  }
  .piece .toolbar {
    border-radius: inherit;
  }
  .piece .message p,
  .overlay .message p {
    margin: 0 8px 8px;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--text);
    color: var(--table);
    font-size: 14px;
  }
  /* Words that stand in the page's own text, and look like it. */
  .frame.plain {
    --text: currentColor;
    --muted: currentColor;
    color: inherit;
    background: none;
    font: inherit;
  }
  .plain .status {
    min-height: 1lh;
  }
  .plain .log {
    flex: auto;
    height: 12em;
    font-size: 0.875em;
  }
  .plain .log li:first-child {
    font-weight: 600;
  }
`;
