import { css } from 'lit';

export const shelfStyles = css`
  .shelf,
  .shelf ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 0;
  }
  .shelf ul {
    margin: 0 0 6px;
  }
  .shelf li {
    display: flex;
    gap: 4px;
  }
  .shelf li > :first-child {
    flex: 1;
    justify-content: start;
    gap: 10px;
    min-width: 0;
    min-height: 52px;
    text-align: start;
  }
  .shelf li > :first-child > svg {
    flex: none;
    width: 34px;
    height: 34px;
  }
  .shelf li .muted {
    display: block;
    font-weight: 400;
  }
  .shelf .unsent {
    color: var(--danger);
  }
  .shelf .quiet {
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .shelf .row p {
    flex: 1;
  }
`;
