import { css } from 'lit';

export const styles = css`
  .frame {
    max-width: 760px;
    margin: min(5vw, 6vh) auto;
    padding: clamp(16px, 4vw, 36px);
    box-shadow: 0 0 0 1px var(--line);
  }
  .frame.strip {
    max-width: none;
    margin: 0 0 8px;
    padding: 0;
    background: none;
    box-shadow: none;
  }
  h1 {
    margin: 0 0 6px;
    font-size: clamp(24px, 6vw, 34px);
    line-height: 1.15;
  }
  h2 {
    margin: 26px 0 8px;
    font-size: 18px;
  }
  .paste {
    display: flex;
    gap: 8px;
  }
  .paste textarea {
    border-style: dashed;
    font: inherit;
  }
  .paste button {
    flex: none;
    padding: 0 18px;
  }
  ::placeholder {
    color: var(--muted);
  }
  [role='alert'] {
    margin-top: 8px;
    color: var(--danger);
    font-weight: 600;
  }
  [role='status']:not(:empty) {
    margin-top: 8px;
  }
  .games {
    display: grid;
    gap: 8px;
  }
  .games button {
    justify-content: start;
    gap: 14px;
    padding: 12px 14px;
    font-size: 17px;
    text-align: left;
  }
  .games svg {
    flex: none;
    width: 48px;
    height: 48px;
  }
  .games .muted {
    display: block;
    margin-top: 3px;
    font-size: 14px;
    font-weight: 400;
    line-height: 1.3;
  }
`;
