import { css } from 'lit';

export const reviewStyles = css`
  .frame.narrow .stage:has(.chances) {
    grid-template-rows: 46px 0 minmax(0, 1fr) fit-content(42%) 0 auto;
  }
  .narrow .stage:has(.chances) .banner {
    display: none;
  }
  .review {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: 5px;
    font-size: 13px;
    line-height: 1.2;
  }
  .wide .review {
    gap: 10px;
    font-size: 14px;
  }
  .review p {
    min-height: 3.6em;
    align-content: center;
  }
  .review progress {
    width: 100%;
    height: 24px;
    accent-color: var(--accent);
  }
  .chances,
  .moments {
    display: flex;
    gap: 4px;
  }
  .chances {
    height: 52px;
  }
  .wide .chances {
    height: 110px;
  }
  .chances div {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    align-items: center;
    font-size: 16px;
  }
  .chances .glyph {
    max-height: 100%;
  }
  .chances > svg {
    flex: 1;
    width: 0;
    height: 100%;
    border-radius: 6px;
    cursor: pointer;
    forced-color-adjust: none;
  }
  .chances > svg path {
    stroke: #fff;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
    pointer-events: none;
  }
  .chances .dot {
    stroke-width: 8;
  }
  .chances > svg .now {
    stroke: #ffd95e;
    stroke-width: 3;
  }
  .moments button {
    flex: 1;
    padding: 0;
    font-size: 13px;
    white-space: nowrap;
  }
  .review table {
    border-spacing: 0;
    font: inherit;
    color: inherit;
    text-align: end;
  }
  .review [scope='row'] {
    text-align: start;
  }
`;
