import { css } from 'lit';

/** The library's theme properties, with its usual colours. Nothing is inherited, so a host's styles change nothing. */
const theme = css`
  :host {
    display: block;
    width: 100%;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    all: initial;
    visibility: inherit;
    display: block;
    container-type: inline-size;
    color-scheme: light dark;
    --room-accent: var(--mg-accent, light-dark(#2c6436, #9bd08a));
    --room-table: var(--mg-background, light-dark(#f6edd8, #1f1c16));
    --room-surface: var(--mg-surface, light-dark(#fffaf0, #302b22));
    --room-text: var(--mg-text, light-dark(#30251a, #f5ecd9));
    --room-muted: color-mix(in srgb, var(--room-text) 76%, var(--room-table));
    --room-line: color-mix(in srgb, var(--room-text) 18%, var(--room-table));
    --room-edge: color-mix(in srgb, var(--room-text) 50%, var(--room-table));
    --room-danger: light-dark(#a5281b, #ffa294);
    --room-radius: var(--mg-radius, 14px);
    color: var(--room-text);
    background: var(--room-table);
    border-radius: var(--room-radius);
    font: 15px/1.35 var(--mg-font, system-ui, sans-serif);
    overflow-wrap: anywhere;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .frame.light {
    color-scheme: light;
  }
  .frame.dark {
    color-scheme: dark;
  }
  p,
  h2,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: 20px;
    line-height: 1.2;
  }
  .muted {
    color: var(--room-muted);
    font-size: 13px;
    font-weight: 400;
  }
  .art {
    flex: none;
    width: var(--art, 24px);
    height: var(--art, 24px);
  }
`;

const controls = css`
  button,
  a,
  select,
  input[type='text'] {
    min-height: 40px;
    padding: 4px 12px;
    border: 1px solid var(--room-edge);
    border-radius: calc(var(--room-radius) * 0.65);
    background: var(--room-surface);
    color: inherit;
    font: inherit;
  }
  select,
  input[type='text'] {
    width: 100%;
    padding-inline: 10px;
    /* A phone zooms in on anything smaller. */
    font-size: 16px;
    text-overflow: ellipsis;
  }
  button,
  a {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 8px;
    box-shadow: 0 2px 0 var(--room-line);
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    overflow-wrap: break-word;
    cursor: pointer;
  }
  :is(button, a):hover {
    filter: brightness(1.06);
  }
  :is(button, a):active {
    translate: 0 1px;
  }
  .primary {
    border-color: var(--room-accent);
    background: var(--room-accent);
    color: var(--mg-on-accent, light-dark(#fff, #1b1a12));
  }
  .big {
    min-height: 50px;
    font-size: 18px;
  }
  .danger,
  .problem {
    color: var(--room-danger);
    font-weight: 600;
  }
  [aria-pressed='true'] {
    border-color: var(--room-accent);
    background: color-mix(in srgb, var(--room-accent) 14%, var(--room-surface));
    box-shadow: inset 0 0 0 2px var(--room-accent);
  }
  [aria-disabled] {
    opacity: 0.55;
    box-shadow: none;
    cursor: default;
  }
  :is(button, a, input, select, summary, ul):focus-visible {
    outline: 3px solid var(--room-text);
    outline-offset: 1px;
  }
  .sheet:focus-visible {
    outline: none;
  }
  label {
    display: grid;
    gap: 3px;
    min-width: 0;
  }
  label > span,
  summary {
    color: var(--room-muted);
    font-size: 13px;
    font-weight: 600;
  }
  summary {
    padding-block: 5px;
    cursor: pointer;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0 20px;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 40px;
  }
  .check input {
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--room-accent);
  }
  [role]:is(p):empty {
    position: absolute;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px double Highlight;
    }
  }
`;

/** Before there is a game. They are as tall as a game with its bar, so that the page does not jump. */
const screens = css`
  .setup,
  .notice {
    display: grid;
    grid-template-columns: minmax(0, 600px);
    place-content: center;
    gap: 14px;
    min-height: calc(var(--mg-height, 680px) + 52px);
    padding: 18px 16px;
  }
  .setup header,
  .notice {
    justify-items: center;
    text-align: center;
    --art: 84px;
  }
  .setup header {
    display: grid;
    gap: 6px;
  }
  .setup h2 {
    font-size: clamp(24px, 6cqw, 34px);
  }
  .setup header p {
    max-width: 48ch;
    text-wrap: balance;
    font-size: 15px;
  }
  .shelf {
    display: grid;
    gap: 8px;
    --art: 44px;
  }
  .shelf button {
    justify-content: start;
    gap: 12px;
    padding: 8px 12px;
    border-radius: var(--room-radius);
    text-align: start;
  }
  .shelf button > span {
    display: grid;
    gap: 3px;
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 12px;
  }
  .fields > :first-child:nth-last-child(odd) {
    grid-column: span 2;
  }
  @container (min-width: 600px) {
    .setup {
      gap: 18px;
    }
    .shelf {
      grid-template-columns: repeat(3, 1fr);
      gap: 12px;
      --art: 76px;
    }
    .shelf button {
      flex-direction: column;
      padding: 18px 12px;
      text-align: center;
    }
  }
`;

const table = css`
  .bar,
  .strip {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 8px 8px;
  }
  .bar {
    height: 52px;
  }
  :is(.bar, .strip) :is(button, a) {
    min-height: 36px;
    padding-inline: 10px;
  }
  .bar .opens-reactions {
    padding-inline: 7px;
  }
  .bar > .muted {
    flex: none;
  }
  .strip {
    flex-wrap: wrap;
    padding-top: 0;
  }
  .strip p,
  .offline {
    flex: 1 1 0;
    padding-inline-start: 6px;
    font-weight: 600;
  }
  .strip p {
    flex: 99 1 90px;
  }
  .strip :is(button, a) {
    flex-grow: 1;
  }
  .offline {
    color: var(--room-danger);
  }
  .chips {
    display: flex;
    flex: 1;
    gap: 6px;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
    mask-image: linear-gradient(to left, transparent, #000 14px);
  }
  .chips li,
  .who {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    white-space: nowrap;
  }
  .chips li {
    flex: none;
    max-width: min(200px, 100%);
    height: 30px;
    padding-inline: 10px;
    border-radius: 15px;
    background: color-mix(in srgb, var(--room-text) 7%, var(--room-table));
    font-size: 14px;
  }
  :is(.chips, .who) bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .dot {
    flex: none;
    width: 10px;
    height: 10px;
    border: 2px solid var(--room-edge);
    border-radius: 50%;
  }
  .dot:is(.here, .you) {
    border-color: light-dark(#2f8a44, #7fd07a);
    background: light-dark(#2f8a44, #7fd07a);
  }
  .dot.empty {
    border-style: dotted;
  }
  .dot.bot {
    border-radius: 2px;
    background: var(--room-edge);
  }
  .dot.away {
    border-color: var(--room-danger);
  }
  .state {
    flex: none;
    color: var(--room-muted);
    font-size: 13px;
  }
  .state.away {
    color: var(--room-danger);
  }
  .roster li:has(button) .state {
    display: none;
  }
  @container (max-width: 480px) {
    .chips :is(.state.here, .state.bot),
    .chips li:has(.you) {
      display: none;
    }
  }
  .clock {
    flex: none;
    padding-inline: 4px;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    color: var(--room-danger);
  }
  .stage {
    position: relative;
    isolation: isolate;
    --room-height: var(--mg-height, clamp(480px, 100svh, 680px));
  }
  /* A strip takes its room from the board, so that a frame need not scroll. */
  .strip ~ .stage .board-place {
    --mg-height: calc(var(--room-height) - 48px);
  }
  .board-place {
    isolation: isolate;
  }
  .remarks {
    position: absolute;
    inset: 2px 8px auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  .bubble {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-block: 4px 4px;
    padding-inline: 12px 16px;
    border: 1px solid var(--room-edge);
    border-radius: 24px;
    background: var(--room-surface);
    box-shadow: 0 4px 14px #0004;
    --art: 32px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .bubble,
    .sheet {
      animation: rise 0.18s ease-out;
    }
  }
  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
`;

const sheets = css`
  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: start;
    justify-content: center;
    padding: clamp(10px, 6cqw - 10px, 64px) 10px 10px;
    border-radius: var(--room-radius);
    background: #1a140a99;
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    width: 440px;
    max-width: 100%;
    max-height: 100%;
    padding: 12px 16px 18px;
    overflow-y: auto;
    border: 1px solid var(--room-line);
    border-radius: var(--room-radius);
    background: var(--room-table);
    box-shadow: 0 12px 40px #0006;
  }
  .sheet header,
  .roster li,
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
  .foot {
    align-items: end;
  }
  .close {
    width: 40px;
    margin-inline-end: -8px;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    font-size: 26px;
    font-weight: 400;
  }
  .roster {
    border: 1px solid var(--room-line);
    border-radius: calc(var(--room-radius) * 0.65);
    background: var(--room-surface);
  }
  .roster li {
    min-height: 44px;
    padding-block: 4px 4px;
    padding-inline: 12px 6px;
  }
  .roster li + li {
    border-top: 1px solid var(--room-line);
  }
  .roster button {
    min-height: 32px;
    padding-inline: 8px;
    font-size: 14px;
  }
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 4px 6px;
  }
  .link p {
    grid-column: 1 / -1;
  }
  .link.main {
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .link.main button {
    min-height: 46px;
    font-size: 16px;
  }
  .reactions {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    --art: 44px;
  }
  .reactions button {
    flex-direction: column;
    padding: 10px 2px;
    font-size: 13px;
  }
`;

export const styles = [theme, controls, screens, table, sheets];
