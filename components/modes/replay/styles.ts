import { css } from 'lit';

export const replayStyles = css`
  .frame.narrow .stage:has(.transport) {
    grid-template-rows: 46px auto minmax(0, 1fr) 124px 0 auto;
  }
  .stage:has(.transport) .latest {
    display: none;
  }
  .transport {
    direction: ltr;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 0 12px;
    padding: 4px 8px 8px;
    border-top: 1px solid var(--line);
  }
  .transport > * {
    display: flex;
    flex: 1 1 270px;
    align-items: center;
    gap: 4px;
  }
  .transport button {
    flex: 1;
    padding: 0;
  }
  .transport label {
    flex-grow: 3;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .transport input {
    flex: 1;
    min-width: 0;
    height: 28px;
  }
  .transport label span {
    min-width: 64px;
    text-align: end;
    white-space: nowrap;
  }
  .notes,
  .annotator {
    display: grid;
    gap: 6px;
  }
  .annotator textarea {
    font: inherit;
    font-size: 14px;
  }
  .wide .annotator textarea {
    height: 140px;
  }
  .annotator button {
    padding-inline: 4px;
    font-size: 13px;
  }
  .comment {
    margin-bottom: 2px;
    padding: 6px 10px;
    background: var(--surface);
    border-inline-start: 4px solid var(--accent);
    font-size: 14px;
  }
`;
