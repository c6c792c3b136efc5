import { css } from 'lit';

export const styles = css`
  .frame {
    --own-accent: light-dark(#6b4410, #f2cd62);
    --controls-height: 138px;
    --board-shape: 8 / 5;
  }
  .token {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    overflow: visible;
    vertical-align: middle;
    forced-color-adjust: none;
  }
  .scores,
  .score,
  .score span,
  .track,
  .track li,
  .card,
  .versus,
  .hands {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  /* West is on the left, as on the map. */
  .scores,
  .hands {
    direction: ltr;
  }
  .narrow:not([lang='en']) .track {
    font-size: clamp(8px, 2.7cqw, 13px);
  }
  .scores {
    height: 24px;
    font-size: 13px;
    white-space: nowrap;
  }
  .score {
    flex: 1;
    min-width: 0;
  }
  .score:last-child {
    justify-content: end;
  }
  .score > .glyph {
    font-size: 19px;
  }
  .score b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .score span {
    gap: 2px;
    font-weight: 700;
  }
  .score i {
    display: grid;
    place-content: center;
    width: 21px;
    height: 21px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--edge);
    font-size: 12px;
  }
  .score i:has(svg) {
    background: #7a4a14;
  }
  .round,
  .score small {
    padding: 0 3px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }
  .narrow .round {
    width: min-content;
    word-break: keep-all;
    line-height: 1;
    text-align: center;
    white-space: normal;
    overflow-wrap: normal;
  }
  .track {
    gap: 0;
    margin: 3px 0 0;
    padding: 0;
    font-size: clamp(9px, 3.2cqw, 13px);
  }
  .piece .board {
    min-height: 260px;
  }
  .track li {
    flex: auto;
    justify-content: center;
    gap: 2px;
    height: 22px;
    overflow: hidden;
    background: color-mix(in srgb, var(--side, var(--text)) 16%, var(--table));
    white-space: nowrap;
    clip-path: polygon(0 0, calc(100% - 4px) 0, 100% 50%, calc(100% - 4px) 100%, 0 100%, 4px 50%);
  }
  .side0 {
    --side: #1f4f96;
  }
  .side1 {
    --side: #a52a1c;
  }
  .track .token path {
    stroke-width: 10;
  }
  .track [aria-current='step'] {
    background: var(--side);
    color: #fff;
    text-decoration: underline;
  }

  .field {
    border-radius: 12px;
    background: #123520;
  }
  .counter {
    transition: transform 0.3s ease-in-out;
  }
  .hex {
    outline: none;
    cursor: pointer;
  }
  .hex > :not(:first-child) {
    pointer-events: none;
  }
  .ring {
    stroke-width: 7;
    stroke-linejoin: round;
  }
  .hex:hover .edge {
    fill: #fff4;
  }
  .ready .ring {
    fill: #fffbd0a0;
    stroke: #fff;
    stroke-width: 5;
  }
  .lit .ring {
    fill: #fff5;
    stroke: #fff;
  }
  .aimed .ring,
  .chosen .ring {
    stroke: #2b2114;
  }
  .chosen .ring {
    fill: #ffe02e;
  }
  .aimed .ring {
    fill: #ff8f7a;
    stroke-dasharray: 12 7;
  }
  .hinted .ring {
    stroke: #e0338a;
    stroke-width: 10;
  }
  .hex:focus-visible .edge {
    stroke: #fff;
    stroke-width: 16;
  }
  .hex:focus-visible .ring {
    stroke: #000;
    stroke-width: 12;
    stroke-dasharray: none;
  }
  .lingers,
  .event {
    animation: lingers 1.4s;
  }
  .event:has(.grows) {
    animation-duration: 2s;
  }
  .thrown {
    animation: shakes 0.16s 3;
  }
  .turns {
    animation: turns 2s linear;
  }
  .grows {
    animation: grows 0.6s ease-out;
  }
  @keyframes turns {
    to {
      rotate: 60deg;
    }
  }
  @keyframes grows {
    from {
      scale: 0.2;
    }
  }
  @keyframes lingers {
    0%,
    80% {
      opacity: 1;
    }
  }
  .rises {
    animation: rises 1.3s 0.3s;
  }
  .falls {
    animation: falls 1.3s;
  }
  .bursts {
    animation: bursts 0.6s 2;
  }
  @keyframes rises {
    0%,
    70% {
      opacity: 1;
    }
    to {
      translate: 0 -60px;
    }
  }
  @keyframes falls {
    0%,
    40% {
      opacity: 1;
      transform: none;
    }
    to {
      transform: rotate(70deg) scale(0.3);
    }
  }
  @keyframes bursts {
    from {
      opacity: 1;
    }
    to {
      scale: 2;
    }
  }
  button.pan {
    position: absolute;
    inset: 0;
    width: 36px;
    height: 36px;
    padding: 0;
    border-radius: 50%;
  }
  .pan10 {
    margin: auto 0 auto auto;
  }
  .pan-10 {
    margin: auto auto auto 0;
    rotate: 180deg;
  }
  .pan01 {
    margin: auto auto 0;
    rotate: 90deg;
  }
  .pan0-1 {
    margin: 0 auto auto;
    rotate: -90deg;
  }

  .panel {
    display: flex;
    flex-direction: column;
    gap: 3px;
    max-width: 560px;
    min-height: 100%;
    margin: auto;
    font-size: 13px;
    line-height: 1.2;
  }
  .cards {
    display: grid;
    flex: 1;
    align-content: center;
    gap: 3px;
  }
  .card {
    gap: 10px;
  }
  .card .token,
  .reserves .token,
  .army .token {
    font-size: 32px;
  }
  .actions {
    display: flex;
    gap: 4px;
  }
  .actions button {
    flex: auto;
    padding: 2px 5px;
  }
  .reserves button,
  .throws button {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 5px 0;
    background: var(--surface);
    border-color: var(--edge);
    color: inherit;
  }
  .reserves button {
    font-size: 11px;
  }
  .throws .glyph,
  .hands .glyph {
    font-size: 38px;
  }

  .hands,
  .versus {
    justify-content: center;
    gap: 10px;
    text-align: center;
  }
  .hands span {
    flex: none;
    animation: shakes 0.2s 3;
  }
  @keyframes shakes {
    50% {
      translate: 0 -12px;
    }
  }
  /* The table's column: across on a phone, and down beside the map. */
  .odds {
    display: flex;
    gap: 2px;
    margin: 0;
    padding: 0;
    color: #33261a;
  }
  .odds li {
    display: grid;
    flex: auto;
    justify-items: center;
    align-content: start;
    width: min-content;
    padding: 2px;
    border-radius: 6px;
    background: #eee3c6;
    text-align: center;
    overflow-wrap: normal;
  }
  .odds .AW {
    background: #a5d67d;
  }
  .odds :is(.DRW, .DR) {
    background: #d3e9ad;
  }
  .odds :is(.CE, .AR) {
    background: #f6c2ae;
  }
  .faces {
    display: flex;
    font-size: 14px;
  }
  .odds [aria-current='true'] {
    outline: 3px solid var(--text);
    outline-offset: -1px;
    font-weight: 700;
  }
  .faces .rolling .glyph {
    position: relative;
    overflow: visible;
    scale: 1.35;
  }
  .faces .rolling .die {
    animation-name: lands;
  }
  @keyframes lands {
    from {
      transform: translate(-250%, -150%) rotate(-400deg) scale(2);
    }
  }
  .narrow .why,
  .narrow .odds {
    font-size: clamp(9px, 2.9cqw, 13px);
    line-height: 1.1;
  }
  .narrow .odds b {
    position: absolute;
    clip-path: inset(50%);
  }
  .narrow .actions {
    font-size: clamp(11px, 3.6cqw, 14px);
  }
  .narrow .controls {
    container-type: inline-size;
  }
  .narrow :is(.aside, .versus, .terrains > :not(:first-child)) {
    display: none;
  }
  /* The buttons come first, so that they stay put as the card changes. */
  .wide .panel > .actions:not(.aiming) {
    order: -1;
  }
  .wide .panel,
  .wide .cards,
  .wide .terrains {
    gap: 10px;
    align-content: start;
  }
  .terrains,
  .wide .odds {
    display: grid;
  }
  .wide .actions {
    flex-wrap: wrap;
    gap: 6px;
  }
  .wide .actions:not(.throws) > .primary {
    flex-basis: 100%;
    min-height: 44px;
    font-size: 16px;
  }
  .wide .odds li {
    grid-template-columns: auto 1fr auto;
    justify-items: start;
    align-items: center;
    gap: 10px;
    width: auto;
    padding: 3px 8px;
    text-align: start;
  }
  .wide .faces {
    font-size: 17px;
  }
  .versus .token {
    font-size: 48px;
  }
  .army {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px;
    font-size: 12px;
  }
  .army span {
    display: grid;
    justify-items: center;
  }
  .tally,
  .figures {
    font-size: 12px;
  }
  .figures {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
    overflow-wrap: normal;
  }
  .figures [scope='col'] {
    overflow-wrap: anywhere;
  }
  .figures tr {
    border-bottom: 1px solid var(--line);
  }
  .figures th:first-child {
    text-align: start;
  }
  .figures .token {
    margin: 2px 4px 2px 0;
    font-size: 26px;
  }
`;
