import { css } from 'lit';

/** A whole element has one height, whatever happens in it, so that the page around it never moves. */
export const layoutStyles = css`
  /* Gives a width where the parent shrinks to fit, since the frame takes no size from what is in it. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(280px, 480px);
    overflow: hidden;
  }
  [bare],
  .side {
    display: contents;
  }
  .frame.whole {
    position: relative;
    display: flex;
    flex-direction: column;
    height: var(--mg-height, clamp(480px, 100svh, 680px));
    contain: strict;
    container: whole / size;
    box-shadow: 0 0 0 1px var(--line);
    break-inside: avoid;
  }
  .frame.failed {
    height: auto;
    contain: content;
    container: none;
  }
  .frame.still {
    max-width: 560px;
    margin: auto;
    contain: content;
    box-shadow: 0 0 0 1px var(--line);
    break-inside: avoid;
  }
  .still figure {
    margin: 0;
  }
  .picture > svg {
    display: block;
    width: 100%;
    height: auto;
    forced-color-adjust: none;
  }
  figcaption {
    padding: 10px 14px;
  }
  .stage {
    display: grid;
    height: 100%;
    grid-template:
      'status' 46px 'banner' auto 'board' minmax(0, 1fr) 'controls' var(--controls-height, 150px)
      'log' var(--log-height, 36px) 'bar' auto / minmax(0, 1fr);
  }
  .narrow.over .stage {
    --controls-height: fit-content(52%);
    --log-height: 0;
  }
  .wide .stage {
    grid-template:
      'status status' 46px 'banner side' auto 'board side' minmax(0, 1fr)
      'bar bar' auto / minmax(0, 1fr) clamp(270px, 31%, 330px);
  }
  /* The log takes whatever the controls leave. */
  .wide .side {
    grid-area: side;
    display: flex;
    flex-direction: column;
    contain: size;
    border-inline-start: 1px solid var(--line);
  }
  .narrow.over :is(.latest, .outcome) {
    display: none;
  }
  .sample .stage {
    grid-template: 'board' 100% / 100%;
  }
  .sample .stage :is(.status, .banner, .side, .bar) {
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
  .narrow .status[data-long] {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    font-size: 12px;
    font-weight: 400;
  }
  .wide .status {
    font-size: 17px;
  }
  .my-turn .status,
  .over .status {
    background: var(--surface);
    box-shadow: inset 5px 0 var(--accent);
  }
  .wide .controls {
    padding: 12px;
  }
  .bar {
    grid-area: bar;
  }
  .latest {
    padding: 2px 10px;
    border-top: 1px solid var(--line);
    line-height: 16px;
    align-content: safe center;
    overflow: hidden;
  }
  .stage .log {
    flex: 1 0 60px;
    min-height: 0;
    padding: 6px 12px;
    border-top: 1px solid var(--line);
    mask: linear-gradient(to top, #0000, #000 28px);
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
    inset-block: auto 8px;
    inset-inline: auto 8px;
    width: calc(clamp(270px, 31%, 330px) - 16px);
    padding: 10px 12px;
    border-radius: 8px;
    font-size: 14px;
    line-height: 1.3;
  }
  .sample .veil:has(.start) {
    background: none;
  }
  .sample .sheet:has(.start) {
    margin-bottom: 0;
  }
  .narrow.sample .board {
    max-height: max(40%, 100% - 326px);
  }
  .wide.sample .board {
    margin-block: 10px 10px;
    margin-inline: 10px 380px;
  }
  .wide.sample .sheet:has(.start) {
    margin-block: auto auto;
    margin-inline: auto 0;
  }
  .banner {
    grid-area: banner;
    padding-bottom: 0;
  }
  .board {
    grid-area: board;
  }
  .controls {
    grid-area: controls;
  }
  .log,
  .latest {
    grid-area: log;
  }
  /* On a low screen the board needs the last line more than the log does. */
  @container whole (max-height: 620px) {
    .narrow .stage {
      --log-height: 0;
    }
    .latest {
      display: none;
    }
    .narrow .message p {
      inset: 46px 0 auto;
    }
  }
  .stage .lack {
    z-index: 1;
    grid-area: board;
    align-self: start;
  }
`;
