import { css } from 'lit';

export const postStyles = css`
  .posting {
    display: grid;
    gap: 8px;
    padding-top: 4px;
  }
  .paste,
  .secret,
  .roll,
  .roll label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .paste button,
  .secret button,
  .roll button {
    flex: none;
  }
  .paste textarea {
    border-style: dashed;
    font: inherit;
  }
  .paste ::placeholder {
    color: var(--muted);
  }
  .roll input {
    flex: none;
    width: 68px;
  }
  .stakes {
    display: grid;
    gap: 3px;
    line-height: 1.2;
  }
  details p {
    margin-top: 4px;
  }
  summary {
    min-height: 24px;
    cursor: pointer;
  }
  .stakes,
  .secret,
  .names,
  .options,
  .complaint,
  .even button {
    font-size: 13px;
  }
  .complaint {
    color: var(--danger);
    font-weight: 600;
  }
  .part {
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 6px;
  }
  .even button {
    flex: 1;
  }
  .full-width,
  .names input {
    width: 100%;
    font-size: 15px;
  }
  .options {
    display: block;
  }
  .pinned {
    position: sticky;
    bottom: 0;
  }
  textarea.post {
    font-size: 12px;
  }
`;
