import { css } from 'lit';

export const styles = css`
  .frame {
    --controls-height: 60px;
    --board-shape: 4 / 3;
  }

  .frame:has(.posting, .notes) {
    --controls-height: 132px;
  }
  .sitters {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .sitters li {
    display: flex;
    flex: 1 1 104px;
    align-items: center;
    gap: 4px;
    min-width: 0;
    max-width: 240px;
    padding: 3px 4px;
    border: 2px solid transparent;
    border-radius: 10px;
    line-height: 1.15;
  }
  .sitters [aria-current='true'] {
    border-color: var(--accent);
    background: var(--surface);
  }
  .sitters .glyph {
    font-size: 20px;
  }
  .sitters:has(> :nth-child(4):last-child) li {
    flex-basis: 130px;
  }
  .sitters li > span {
    min-width: 0;
  }
  .sitters b {
    display: block;
    font-size: 14px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .place {
    fill: transparent;
    outline: none;
    vector-effect: non-scaling-stroke;
  }
  .place.open {
    fill: #ffd95e30;
    stroke: #e07800;
    stroke-width: 4;
    cursor: pointer;
  }
  .place.open:hover,
  .place[aria-selected='true'] {
    fill: #ffd95e80;
  }
  .place:focus-visible {
    stroke: var(--text);
    stroke-width: 5;
    stroke-dasharray: 8 3;
  }
  .offers {
    align-content: start;
    justify-content: center;
  }
  .offers button {
    min-width: 44px;
    min-height: 40px;
  }
  .wide .controls:not(:has(button, textarea, p)) {
    display: none;
  }
  .start .ways {
    grid-template-columns: 100%;
  }
  .winners {
    font-size: 64px;
    line-height: 1;
    text-align: center;
  }
`;
