import { css } from 'lit';

export const styles = css`
  /* Gives a width where the parent shrinks to fit, since the fields take whatever width they are given. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(280px, 560px);
    overflow: hidden;
  }
  .frame {
    --own-accent: light-dark(#8a3b12, #f2b866);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 16px;
    border: 1px solid var(--line);
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    font-size: 14px;
  }
  textarea {
    resize: vertical;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
    align-items: end;
    gap: 12px;
  }
  input {
    min-height: 36px;
  }
  [type='date'],
  ::file-selector-button {
    min-height: 36px;
    padding: 4px 10px;
    font: inherit;
    color: inherit;
    background: var(--surface);
    border: 1px solid var(--edge);
    border-radius: 9px;
  }
  [role='alert'] {
    color: var(--danger);
    font-weight: 600;
  }
`;
