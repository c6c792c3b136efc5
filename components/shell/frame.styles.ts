import { css } from 'lit';

/** The frame has one height, whatever happens in it, so that the page around it never moves. */
export const frameStyles = css`
  .frame {
    position: relative;
    display: flex;
    flex-direction: column;
    height: var(--mg-height, 680px);
    contain: strict;
    box-shadow: 0 0 0 1px var(--line);
    break-inside: avoid;
  }
  .frame:focus-visible {
    outline: none;
  }
  .frame.failed {
    height: auto;
    contain: content;
  }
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
    padding-left: 6px;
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
    white-space: nowrap;
  }
  .toolbar .icon {
    width: 20px;
    height: 20px;
  }
  .toolbar :focus-visible {
    outline: 2px solid;
    outline-offset: -3px;
  }
  @container (max-width: 560px) {
    .title {
      display: none;
    }
    .toolbar button {
      min-width: 36px;
      padding: 0 2px;
    }
  }
  .under {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .stage {
    display: grid;
    height: 100%;
    grid-template:
      'status' 46px 'banner' auto 'board' minmax(0, 1fr) 'controls' var(--controls-height, 150px)
      'log' 36px 'bar' auto / minmax(0, 1fr);
  }
  .narrow .over {
    --controls-height: fit-content(45%);
  }
  .wide .stage {
    grid-template:
      'status status' 46px 'banner controls' auto 'board controls' minmax(0, 1fr)
      'board log' 140px 'bar bar' auto / minmax(0, 1fr) clamp(270px, 31%, 330px);
  }
  .sample .stage {
    grid-template: 'board' 100% / 100%;
  }
  .sample .stage > :not(.board) {
    display: none;
  }
  .status {
    grid-area: status;
    display: grid;
    align-content: safe center;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
    line-height: 1.2;
    overflow: hidden;
  }
  .narrow .status {
    font-size: 14px;
    line-height: 15px;
  }
  .wide .status {
    font-size: 17px;
  }
  .my-turn .status,
  .over .status {
    background: var(--surface);
    box-shadow: inset 5px 0 var(--accent);
  }
  .banner {
    grid-area: banner;
    padding: 6px 8px 0;
  }
  .board {
    grid-area: board;
    position: relative;
    margin: 6px;
    contain: strict;
    user-select: none;
    -webkit-user-select: none;
  }
  .board > svg {
    display: block;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }
  .controls {
    grid-area: controls;
    position: relative;
    padding: 4px 8px;
    overflow: hidden auto;
  }
  .wide .controls {
    padding: 10px 12px;
    border-left: 1px solid var(--line);
  }
  .controls:focus-visible,
  .log:focus-visible,
  .sheet:focus-visible {
    outline-offset: -3px;
  }
  .bar {
    grid-area: bar;
  }
  .log,
  .latest {
    grid-area: log;
    margin: 0;
    color: var(--muted);
    font-size: 13px;
  }
  .latest {
    padding: 2px 10px;
    border-top: 1px solid var(--line);
    line-height: 16px;
    align-content: safe center;
    overflow: hidden;
  }
  .log {
    padding: 0;
    list-style: none;
    overflow: auto;
  }
  .stage .log {
    padding: 6px 12px;
    border: solid var(--line);
    border-width: 1px 0 0 1px;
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
    text-align: left;
  }
  .message p {
    position: absolute;
    inset: auto 0 0;
    min-height: 36px;
    padding: 4px 12px;
    align-content: center;
    background: var(--text);
    color: var(--table);
    font-size: 13px;
    line-height: 14px;
    pointer-events: none;
  }
  .wide .message p {
    inset: auto 8px 8px auto;
    width: calc(clamp(270px, 31%, 330px) - 16px);
    padding: 10px 12px;
    border-radius: 8px;
    font-size: 14px;
    line-height: 1.3;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 6px 4px 14px;
    background: var(--surface);
    box-shadow: inset 5px 0 var(--danger);
    font-size: 13px;
  }
  .failed .notice {
    padding: 16px 20px;
    font-size: 15px;
  }
  .notice p {
    flex: 1;
  }
  button.close {
    flex: none;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 10px;
    background: #140e0680;
  }
  .sheet {
    width: min(100%, 560px);
    max-height: 100%;
    margin: auto;
    padding: 10px 16px 16px;
    overflow: auto;
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    box-shadow: 0 8px 30px #0006;
  }
  .sheet > * + * {
    margin: 10px 0 0;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 36px;
    font-size: 22px;
  }
  .sheet:has(.start) {
    max-width: 360px;
  }
  .sample .veil:has(.start) {
    background: none;
  }
  .sample .sheet:has(.start) {
    margin-bottom: 0;
  }
  .narrow .sample .board {
    max-height: 56%;
  }
  .wide .sample .board {
    margin: 16px 380px 16px 16px;
  }
  .wide .sample .sheet:has(.start) {
    margin: auto 0 auto auto;
  }
  .start,
  .ending {
    display: grid;
    gap: 8px;
  }
  .sheet .start {
    margin: 0;
  }
  .start .row:not(:has(button)) {
    display: none;
  }
  .start .row button,
  .ending .row button {
    flex: 1 1 40%;
    font-size: 13px;
  }
  .pitch {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 14px;
  }
  .pitch svg {
    flex: none;
    width: 48px;
    height: 48px;
  }
  .big {
    min-height: 48px;
    font-size: 20px;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(78px, 1fr));
    gap: 4px 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: 13px;
  }
  .seats legend {
    padding: 0;
    font-weight: 600;
  }
  .seats select {
    width: 100%;
    padding: 4px 2px;
  }
  .curtain {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 8px;
    background: repeating-linear-gradient(90deg, #7d2420 0, #a8382e 14px, #7d2420 28px);
  }
  .curtain button {
    min-height: 48px;
    padding: 0 20px;
    box-shadow: 0 0 0 3px #f3d27a;
  }
  @media print {
    .toolbar button,
    .message {
      display: none;
    }
  }
`;
