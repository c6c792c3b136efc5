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
  .sheet .start {
    margin: 0;
  }
  .start .row:not(:has(button)) {
    display: none;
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
  .sheet:focus-visible {
    outline-offset: -3px;
  }
`;
