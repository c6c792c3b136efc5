import { css } from 'lit';

/**
 * Colours and the plain controls, for any element whose top node has the class `frame`. Sizes are in pixels and
 * nothing is inherited, so that a host's own styles change nothing. A game sets `--own-*` for its palette.
 */
export const themeStyles = css`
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
    box-sizing: border-box;
    display: block;
    color-scheme: light dark;
    --accent: var(--mg-accent, var(--own-accent, light-dark(#2c6436, #9bd08a)));
    --on-accent: var(--mg-on-accent, light-dark(#fff, #1b1a12));
    --table: var(--mg-background, var(--own-table, light-dark(#f6edd8, #1f1c16)));
    --surface: var(--mg-surface, var(--own-surface, light-dark(#fffaf0, #302b22)));
    --text: var(--mg-text, light-dark(#30251a, #f5ecd9));
    --muted: color-mix(in srgb, var(--text) 76%, var(--table));
    --line: color-mix(in srgb, var(--text) 20%, var(--table));
    --edge: color-mix(in srgb, var(--text) 56%, var(--table));
    --danger: light-dark(#a5281b, #ffa294);
    --radius: var(--mg-radius, 14px);
    color: var(--text);
    background: var(--table);
    font: 15px/1.35 var(--mg-font, system-ui, sans-serif);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
  }
  .frame.light {
    color-scheme: light;
  }
  .frame.dark {
    color-scheme: dark;
  }
  p {
    margin: 0;
  }
  button,
  select,
  input,
  textarea {
    font: inherit;
    color: inherit;
    accent-color: var(--accent);
    max-width: 100%;
  }
  button,
  select,
  textarea,
  input:is([type='text'], [type='number']) {
    min-height: 36px;
    padding: 4px 10px;
    background: var(--surface);
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 0.65);
  }
  textarea {
    width: 100%;
    font: 13px/1.4 monospace;
    resize: none;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 36px;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: break-word;
    cursor: pointer;
    box-shadow: 0 2px 0 var(--line);
  }
  button:hover {
    filter: brightness(1.06);
  }
  button:active {
    translate: 0 1px;
  }
  button.primary {
    background: var(--accent);
    border-color: var(--accent);
    color: var(--on-accent);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
  }
  button[aria-disabled] {
    opacity: 0.5;
    box-shadow: none;
    cursor: default;
  }
  :focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 1px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .muted {
    color: var(--muted);
    font-size: 13px;
  }
  .icon,
  .glyph {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    vertical-align: -0.3em;
  }
  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .face {
    display: contents;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .rolling .die {
    transform-box: fill-box;
    transform-origin: center;
    animation: tumble 0.5s ease-out;
  }
  @keyframes tumble {
    from {
      transform: translateY(-60%) rotate(-400deg) scale(0.4);
    }
  }
  .calm * {
    animation: none !important;
    transition: none !important;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 3px double Highlight;
    }
  }
`;
