import { css } from 'lit';

export const labStyles = css`
  /* Gives a width where the parent shrinks to fit, since the frame takes no size from what is in it. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(280px, 720px);
    overflow: hidden;
  }
  .frame {
    container-type: inline-size;
    position: relative;
    border: 1px solid var(--line);
    --tint: color-mix(in srgb, var(--accent) 13%, var(--surface));
    --mark: light-dark(#fdeeb4, #54461a);
  }
  [hidden] {
    display: none !important;
  }
  .games {
    padding: 12px 16px 0;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 12px 16px 8px;
  }
  .top .row {
    flex-wrap: nowrap;
    flex: none;
  }
  .logo,
  .logo svg {
    display: block;
    flex: none;
    width: 40px;
    height: 40px;
  }
  .name {
    flex: 1;
    min-width: 0;
  }
  .name b {
    display: block;
    font-size: 19px;
    line-height: 1.2;
  }
  .name span {
    display: block;
    overflow: hidden;
    color: var(--muted);
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .variants {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
    padding: 0 16px;
    font-size: 14px;
  }
  .pick,
  .manage {
    padding-block: 3px;
  }
  .pick {
    flex: 0 1 420px;
    flex-wrap: nowrap;
    min-width: 0;
  }
  .pick button {
    flex: none;
  }
  .variants :is(select, input) {
    flex: 1;
    width: 100px;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .variants [aria-expanded='true'] {
    background: var(--tint);
    border-color: var(--accent);
  }
  .manage {
    flex: 1 1 500px;
  }
  .manage label {
    display: flex;
    flex: 1 1 180px;
    align-items: center;
    gap: 8px;
    font-weight: 600;
  }
  .manage input {
    font-weight: 400;
  }
  .news {
    flex-basis: 100%;
  }
  .tabs {
    display: flex;
    padding: 0 16px;
    border-bottom: 1px solid var(--line);
  }
  .tabs button {
    min-height: 42px;
    padding: 0 16px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    box-shadow: none;
    color: var(--muted);
    outline-offset: -3px;
    white-space: nowrap;
  }
  .tabs [aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }
  .panel,
  .table,
  .card,
  .text-form,
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .panel {
    min-height: 420px;
    padding: 16px;
  }
  .panel > [role='status']:not(:has(p)) {
    margin-top: -12px;
  }
  .card {
    gap: 8px;
    padding: 12px 14px;
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
  }
  details.card {
    display: block;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr));
    gap: 12px;
  }
  .cards .muted:last-child {
    margin-top: auto;
  }
  .head,
  .spread {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px 16px;
  }
  .head {
    min-height: 28px;
  }
  .spread {
    flex-wrap: wrap;
  }
  button.small {
    flex: none;
    min-height: 28px;
    padding: 2px 9px;
    font-size: 13px;
    box-shadow: none;
  }
  summary {
    padding: 4px 0;
    min-height: 28px;
    font-weight: 600;
    font-size: 14px;
    cursor: pointer;
  }
  .controls {
    display: flex;
    flex-flow: row wrap;
    align-items: end;
    gap: 10px 12px;
  }
  .control {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    max-width: 100%;
  }
  .control > span:first-child {
    font-size: 13px;
    font-weight: 600;
  }
  .controls input:is([type='text'], [type='number']) {
    width: 84px;
  }
  .controls label > input[type='text'] {
    min-width: 100%;
  }
  .go {
    min-width: 92px;
  }
  .tick {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 36px;
  }
  input[type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }
  textarea {
    display: block;
    resize: vertical;
    tab-size: 10;
  }
  textarea.wrapped {
    word-break: break-all;
  }
  .by-hand {
    flex-basis: 100%;
  }
  .fault {
    color: var(--danger);
    font-size: 13px;
    font-weight: 600;
  }
  :is(input, select, textarea)[aria-invalid] {
    border-color: var(--danger);
    box-shadow: 0 0 0 2px var(--danger);
  }
  /* At the foot, so that a passing fault never moves the field being typed in. */
  .notices {
    display: flow-root;
    position: sticky;
    bottom: 0;
  }
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin: 8px;
    padding: 8px 12px;
    background: color-mix(in srgb, var(--danger) 12%, var(--surface));
    border: 1px solid var(--danger);
    border-radius: calc(var(--radius) * 0.65);
    font-size: 14px;
  }
  .cautions {
    margin: 8px;
    padding: 2px 12px;
    background: var(--mark);
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 0.65);
    font-size: 14px;
  }
  .cautions p {
    margin-bottom: 6px;
  }
  .empty {
    margin: auto;
    padding: 48px 16px;
    max-width: 440px;
    color: var(--muted);
    text-align: center;
  }
  .progress {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 10px;
    max-height: 28px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .panel > .progress {
    flex: none;
  }
  progress {
    flex: 1;
    min-width: 40px;
    width: 40px;
    height: 8px;
    appearance: none;
    border: 0;
    border-radius: 4px;
    overflow: hidden;
    background: var(--line);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.5s linear;
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
  .verdict,
  .stale {
    padding: 12px 14px;
    border-radius: calc(var(--radius) * 0.8);
    background: var(--mark);
  }
  .verdict {
    background: var(--tint);
    border: 1px solid var(--accent);
    font-size: 16px;
  }
  .scroll {
    overflow-x: auto;
    position: relative;
  }
  .figures {
    width: 100%;
    border-collapse: collapse;
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }
  .figures :is(th, td) {
    padding: 4px 6px;
    text-align: right;
  }
  .figures thead th {
    font-size: 13px;
    white-space: nowrap;
  }
  .figures [scope='row'] {
    width: 100%;
    min-width: 84px;
    padding-left: 0;
    font-weight: 400;
    text-align: left;
    overflow-wrap: normal;
  }
  .figures > tr {
    border-top: 1px solid var(--line);
  }
  .figures td {
    white-space: nowrap;
  }
  .figures small {
    display: block;
    color: var(--muted);
    font-size: 11.5px;
  }
  .moved {
    background: var(--mark);
  }
  .moved small {
    color: inherit;
  }
  .pages {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(45%, 190px), 1fr));
    gap: 14px;
  }
  .pages figure {
    margin: 0;
  }
  .pages figure > svg {
    display: block;
    padding: 4%;
    background: #fff;
    border: 1px solid var(--line);
    border-radius: 4px;
  }
  @container (width < 520px) {
    .top,
    .variants,
    .games {
      padding-inline: 10px;
    }
    .top {
      gap: 8px;
    }
    .pick,
    .manage label {
      flex-basis: 100%;
    }
    .manage button {
      flex: auto;
      padding-inline: 6px;
    }
    .games button {
      flex: 1;
      align-self: stretch;
      padding-inline: 4px;
      font-size: 13px;
    }
    .logo {
      display: none;
    }
    .name b {
      font-size: 15px;
    }
    .tabs {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      padding: 0 4px;
    }
    .tabs button {
      min-height: 38px;
      padding: 0;
    }
    .panel {
      padding: 12px 8px;
    }
    .card {
      padding: 10px;
    }
    .figures :is(th, td) {
      padding-inline: 3px;
    }
    .figures small {
      font-size: 11px;
    }
    .cards .figures small {
      white-space: normal;
      overflow-wrap: normal;
      min-width: 56px;
    }
    .table {
      margin-inline: -8px;
    }
    .table > .spread {
      padding-inline: 8px;
    }
  }
  @media (forced-colors: active) {
    .tabs [aria-selected='false'] {
      border: 0;
    }
    progress {
      appearance: auto;
    }
  }
`;
