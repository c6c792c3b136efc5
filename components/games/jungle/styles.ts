import { css } from 'lit';

export const styles = css`
  .frame {
    --own-accent: light-dark(#27603a, #a5d68c);
    --own-table: light-dark(#f3eed6, #17211a);
    --own-surface: light-dark(#fffcf0, #263329);
    --controls-height: 138px;
    --board-shape: 1;
  }
  .progress,
  .gauges,
  .tips,
  .slider,
  .who,
  .has {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .progress {
    font-size: 14px;
    white-space: nowrap;
  }
  .track {
    flex: 1;
    width: 0;
    height: 8px;
    border-radius: 4px;
    background: var(--line);
    fill: var(--accent);
  }
  .mats {
    display: flex;
    gap: 4px;
    margin-top: 4px;
  }
  .mat {
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    gap: 1px;
    height: 46px;
    padding: 0 4px;
    border-color: var(--line);
    box-shadow: none;
    font-size: 13px;
    white-space: nowrap;
    overflow: hidden;
  }
  .mat.moving {
    border: 2px solid var(--accent);
    padding: 0 3px;
  }
  .who,
  .has {
    gap: 3px;
    min-height: 18px;
  }
  .who span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .held {
    display: flex;
    min-width: 0;
    margin-inline-start: auto;
  }
  .held .glyph {
    flex: initial;
    min-width: 0;
  }
  .piece .mats {
    flex-wrap: wrap;
  }
  .piece .mat {
    flex-basis: 110px;
  }
  .forest {
    border-radius: 12px;
    background: #123520;
  }
  .beside .mats {
    position: absolute;
    inset-block: 10px 10px;
    inset-inline: 10px auto;
    flex-direction: column;
    justify-content: center;
    gap: 8px;
    width: 160px;
    margin: 0;
  }
  .beside .mat {
    flex: 0 1 100px;
    gap: 4px;
    padding: 0 8px;
    border-width: 3px;
    font-size: 15px;
  }
  .beside .mat.moving {
    border-color: #ffd95e;
  }
  .beside .who .glyph {
    font-size: 32px;
  }
  .beside .who {
    gap: 6px;
  }
  .sample .beside {
    display: none;
  }
  [role='gridcell'] {
    pointer-events: all;
    cursor: pointer;
    stroke-width: 6;
  }
  [role='gridcell']:hover {
    fill: #fff2;
  }
  [role='gridcell']:focus {
    outline: none;
  }
  [role='gridcell']:focus-visible {
    stroke: #fff;
    filter: drop-shadow(0 0 2px #000) drop-shadow(0 0 1px #000);
  }
  .tray {
    display: flex;
    flex-direction: column;
    gap: 5px;
    max-width: 480px;
    min-height: 100%;
    margin: auto;
  }
  .wide .tray {
    gap: 12px;
  }
  .gauges {
    height: 26px;
    font-size: 13px;
    white-space: nowrap;
  }
  .count {
    min-height: 24px;
    margin-inline-start: auto;
    align-content: center;
  }
  button.count {
    padding: 0 4px;
  }
  .stamina {
    display: flex;
    gap: 2px;
    min-width: 0;
  }
  .stamina i {
    width: 17px;
    height: 24px;
    border: 1px solid #33261a;
    border-radius: 3px;
    background: #ffd95e;
    transition: 0.4s;
    forced-color-adjust: none;
  }
  .stamina i::after {
    content: '';
    display: block;
    height: 100%;
    background: #33261a;
    clip-path: polygon(65% 12%, 20% 56%, 46% 56%, 35% 88%, 80% 42%, 54% 42%);
  }
  .stamina .spent {
    border-color: var(--edge);
    background: var(--line);
    transform: rotateY(180deg);
  }
  .spent::after {
    opacity: 0;
  }
  .tips {
    font-size: 13px;
    line-height: 1.2;
  }
  .tray .tips {
    min-height: 40px;
  }
  .tips .glyph {
    font-size: 22px;
  }
  .hand {
    display: flex;
    gap: 2px;
  }
  .hand button {
    flex: 0 1 112px;
    flex-direction: column;
    gap: 0;
    min-width: 24px;
    height: 46px;
    padding: 0;
    font-size: 12px;
    white-space: nowrap;
    container-type: inline-size;
  }
  .hand .glyph {
    font-size: 17px;
  }
  .hand span {
    max-width: 100%;
  }
  .frame:not([lang='en']) .hand button {
    font-size: 11px;
    line-height: 1;
    white-space: normal;
  }
  .hand small {
    font: inherit;
    font-weight: 400;
  }
  @container (max-width: 84px) {
    .hand b {
      display: none;
    }
  }
  @container (max-width: 66px) {
    .hand small {
      display: none;
    }
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .actions button {
    flex: 1 1 0;
    min-width: 62px;
    min-height: 44px;
    padding: 2px 4px;
    font-size: 14px;
  }
  .wide .actions button {
    flex-basis: 45%;
  }
  .wide .hand {
    flex-wrap: wrap;
    gap: 4px;
  }
  .wide .hand button {
    flex: 0 0 calc(50% - 2px);
  }
  .slider input {
    flex: 1;
    min-width: 0;
    height: 28px;
  }
  .summary {
    width: 100%;
    border-spacing: 0;
    font: inherit;
    font-size: 14px;
    color: inherit;
    text-align: center;
  }
  .summary :is(td, [scope='col']) {
    padding: 0 4px;
    white-space: nowrap;
  }
  .summary th:first-child {
    text-align: start;
  }
  .token,
  .thing {
    transition: transform 0.25s;
  }
  .turning,
  .dealt,
  .splat,
  .flip {
    transform-box: fill-box;
    transform-origin: center;
    animation: pop 0.35s ease-out;
  }
  .turning {
    animation-name: turning;
  }
  .beckon {
    animation: beckon 1.2s 3;
  }
  .rise {
    animation: rise 1.2s ease-out;
  }
  .pointer {
    animation: pointer 0.5s 8 alternate ease-in-out;
  }
  .flip {
    animation: flip 0.4s ease-out;
  }
  .splat {
    animation: none;
  }
  .volley .splat {
    animation: pop 0.2s 1s backwards;
  }
  .flung {
    --wait: 0.4s;
    animation: flung 0.6s var(--wait) linear backwards;
  }
  .flung:nth-of-type(2) {
    --wait: 0.55s;
  }
  .flung:nth-of-type(3) {
    --wait: 0.7s;
  }
  .lobbed {
    animation: arc 0.3s var(--wait) 2 alternate ease-out;
  }
  .volley :is(.crowning, .glory) {
    animation: crowning 0.6s 1.4s ease-out backwards;
  }
  @keyframes pointer {
    to {
      translate: 0 -12px;
    }
  }
  @keyframes flip {
    from {
      scale: 0 1.2;
    }
  }
  @keyframes pop {
    from {
      transform: scale(0.6);
      opacity: 0;
    }
  }
  @keyframes turning {
    from {
      transform: rotate(-90deg) scale(0.8);
    }
  }
  @keyframes beckon {
    50% {
      opacity: 0.5;
    }
  }
  @keyframes rise {
    0%,
    75% {
      opacity: 1;
    }
    to {
      transform: translateY(-30px);
    }
  }
  @keyframes flung {
    from {
      transform: translate(0);
    }
  }
  @keyframes arc {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      transform: translateY(-70px) rotate(120deg);
    }
  }
  @keyframes crowning {
    from {
      transform: translateY(-150px);
      opacity: 0;
    }
  }
`;
