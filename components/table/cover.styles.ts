import { css } from 'lit';

/** Notices and sheets. */
export const coverStyles = css`
  .under {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-block: 4px 4px;
    padding-inline: 14px 6px;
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
    padding: 4px 10px 10px;
  }
  .sheet .start {
    margin: 0;
  }
  .start .row:not(:has(button)),
  .seats .glyph:not(:has(*)) {
    display: none;
  }
  .pitch {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 13px;
    line-height: 1.25;
  }
  .pitch svg {
    flex: none;
    width: 48px;
    height: 48px;
  }
  .ways {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 6px;
    font-size: 13px;
  }
  .big {
    min-height: 48px;
    font-size: 20px;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: 12px;
  }
  .seats label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 3px;
  }
  .seats label > span:not(.unseen) {
    order: -1;
    width: 100%;
  }
  .seats .glyph {
    font-size: 22px;
  }
  .seats select {
    flex: 1;
    width: 0;
    padding: 4px 2px;
  }
  .sheet:focus-visible {
    outline-offset: -3px;
  }
`;
