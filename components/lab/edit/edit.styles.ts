import { css } from 'lit';

export const editStyles = css`
  .own-piece {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px;
    border: 1px dashed var(--edge);
    border-radius: 10px;
  }
  .own-piece b .glyph {
    font-size: 26px;
    vertical-align: middle;
  }
  .own-piece .controls input[type='text'] {
    width: 180px;
  }
  .own-piece input[type='file'] {
    max-width: 100%;
  }
  .controls.aim {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto;
  }
  .aim :is(select, input) {
    width: 100%;
  }
  .overview {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 8px 16px;
    align-items: center;
  }
  .overview > [inert]::part(frame) {
    color-scheme: inherit;
    background: none;
  }
  .overview > [inert]::part(board) {
    width: 100%;
    max-height: 400px;
    margin: 0;
  }
  .others summary {
    padding: 8px 0;
    font-weight: 600;
    cursor: pointer;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 8px;
  }
  .field {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: start;
    gap: 2px 8px;
    padding: 8px 12px 10px;
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
  }
  .field label {
    flex: 1;
    display: flex;
    align-items: center;
    min-height: 36px;
    font-weight: 600;
    overflow-wrap: normal;
  }
  .field p {
    flex-basis: 100%;
  }
  .field input:not([type='checkbox']) {
    width: 76px;
  }
  .field.changed {
    border-color: var(--edge);
  }
  .changed :is(input, select) {
    background: var(--mark);
    font-weight: 700;
  }
  button.was {
    min-height: 26px;
    padding: 0 6px;
    border: 0;
    background: none;
    box-shadow: none;
    font-size: 13px;
    font-weight: 400;
    text-decoration: underline;
  }
  .split {
    display: grid;
    gap: 12px 24px;
    align-items: start;
  }
  .split > * {
    min-width: 0;
  }
  .text-form {
    gap: 4px;
  }
  .cells {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
    margin-bottom: 4px;
  }
  .cells caption {
    font-weight: 700;
    text-align: left;
  }
  .cells th {
    font-size: 13px;
    overflow-wrap: normal;
  }
  .cells th:first-child {
    width: 82px;
    text-align: left;
  }
  .cells:has(select) th:first-child {
    width: 26px;
  }
  .split:has(.cells select) textarea {
    tab-size: 5;
  }
  .cells td {
    padding: 0;
  }
  .cells :is(input, select) {
    width: 100%;
    padding: 0;
    border-radius: 6px;
    text-align: center;
  }
  .palette {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(124px, 1fr));
    gap: 5px;
  }
  .palette button {
    justify-content: start;
    padding: 3px 6px;
    font-size: 13px;
    text-align: left;
    box-shadow: none;
  }
  .palette button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .palette .glyph {
    width: 28px;
    height: 28px;
    border-radius: 5px;
  }
  .canvas {
    overflow-x: auto;
  }
  .canvas > svg {
    display: block;
    min-width: 100%;
    max-height: 620px;
    user-select: none;
  }
  .square .canvas {
    width: 100%;
    max-width: 420px;
    margin-inline: auto;
  }
  [role='gridcell'] {
    cursor: crosshair;
    outline: none;
  }

  .ring {
    fill: transparent;
    stroke-width: 3;
  }
  [role='gridcell']:hover .ring {
    fill: #fff4;
  }
  [role='gridcell'][aria-invalid] .ring {
    fill: #d0201044;
    stroke: #b3140a;
    stroke-dasharray: 5 3;
  }
  [role='gridcell']:focus-visible .ring {
    stroke: #111;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1px #fff);
  }
  .deck {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(64px, 1fr));
    gap: 5px;
    max-height: 310px;
    padding: 4px;
    overflow-y: auto;
  }
  .deck button {
    flex-direction: column;
    gap: 1px;
    padding: 4px;
    font-size: 12px;
    box-shadow: none;
  }
  .deck svg {
    width: 100%;
    border-radius: 4px;
  }
  .deck .faulty {
    border: 2px dashed var(--danger);
  }
  @container (width >= 700px) {
    .split {
      grid-template-columns: 3fr 2fr;
    }
    .split.square {
      grid-template-columns: 1fr 1fr;
    }
  }
  @container (width < 520px) {
    .cells select {
      appearance: none;
      font-size: 13px;
    }
    .card:has(.canvas) {
      padding-inline: 4px;
    }
  }
`;
