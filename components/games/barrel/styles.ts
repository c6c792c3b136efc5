import { css } from 'lit';

export const styles = css`
  .frame {
    --own-accent: light-dark(#8a3b12, #f2b866);
    --own-table: light-dark(#f8ecd4, #221a14);
    --own-surface: light-dark(#fffaef, #382b20);
    --controls-height: 132px;
    --board-shape: 4 / 3;
  }
  .board > svg {
    border-radius: 10px;
  }
  .sky {
    fill: light-dark(#bfe5ee, #1b2a4a);
  }
  .sun {
    fill: light-dark(#ffe28a, #e6e9f2);
  }
  .cloud {
    stroke: light-dark(#fff, #2c3d63);
  }
  .isle {
    fill: light-dark(#6fae72, #1d4038);
  }
  .sea {
    fill: light-dark(#58b0c4, #1c4a66);
  }
  .deck {
    fill: light-dark(#e3bd85, #6e4c2d);
  }

  [role='gridcell'] {
    cursor: pointer;
    outline: none;
  }
  [role='gridcell']:hover .ring {
    fill: #fff4;
  }
  [aria-selected='true'] .ring {
    fill: #fff4;
    stroke: #fff;
    stroke-width: 2;
  }
  [role='gridcell']:focus-visible .ring {
    stroke: light-dark(#000, #fff);
    stroke-width: 5;
    stroke-dasharray: 8 3;
  }
  .goals,
  .deeds,
  .closing {
    display: flex;
    gap: 4px;
    width: 100%;
    max-width: 520px;
    margin: auto;
  }
  .goals {
    justify-content: end;
    font-size: clamp(10px, 3.4cqw, 13px);
    line-height: 1.2;
  }
  .goals button {
    flex: none;
  }
  .piece .board {
    min-height: 260px;
  }
  .holdings {
    margin: 6px 0 0;
    padding: 0;
    font-size: 14px;
  }
  .holdings li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 6px;
    border-radius: 8px;
    white-space: nowrap;
  }
  .holdings [aria-current='true'] {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .holdings b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .holdings b ~ span {
    min-width: 40px;
  }
  .goals p {
    flex: auto;
    display: grid;
    place-content: center;
    text-align: center;
    border-bottom: 3px dotted var(--edge);
  }
  .goals .met {
    border-bottom: 3px solid var(--accent);
  }
  .goals button,
  .controls button {
    padding: 0 4px;
  }
  .about {
    height: 36px;
    align-content: safe center;
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
    overflow: hidden;
  }
  .deeds {
    height: 44px;
    margin-bottom: 6px;
  }
  .deeds button {
    position: relative;
    flex: 1;
    min-width: min-content;
    flex-direction: column;
    gap: 1px;
    font-size: 13px;
    white-space: nowrap;
  }
  /* Longer words than the English ones need the room. */
  .narrow:not([lang='en']) .deeds :is(button, small) {
    padding: 0 1px;
    font-size: 11px;
  }
  .closing button {
    flex: auto;
  }
  .closing .done,
  .deeds .invade {
    flex-grow: 2.2;
  }
  .controls [hidden] {
    display: none;
  }
  .controls small {
    display: flex;
    align-items: center;
    gap: 2px;
    font-size: 13px;
  }
  .risky::after {
    content: '!';
    position: absolute;
    inset: -6px -3px auto auto;
    width: 16px;
    border-radius: 8px;
    line-height: 16px;
    background: var(--danger);
    color: var(--table);
  }
  .hinted {
    outline: 3px dashed var(--accent);
  }
  .wide .about {
    height: 62px;
    margin-bottom: 6px;
    font-size: 14px;
  }
  .wide .deeds {
    flex-wrap: wrap;
    align-content: start;
    gap: 8px;
    height: 172px;
    margin-bottom: 16px;
  }
  .wide .deeds:not(:has(button)) {
    display: none;
  }
  .wide .deeds button {
    flex-basis: 40%;
    height: 52px;
    font-size: 16px;
  }
  .wide .closing {
    flex-wrap: wrap;
    gap: 8px;
  }
  .wide .closing button {
    flex-basis: 40%;
    height: 46px;
  }
  .primer {
    margin: 16px 0 0;
    padding: 0;
    font-size: 14px;
  }
  .primer li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 0;
  }
  .primer .glyph {
    font-size: 32px;
  }
  pre {
    font-size: 12px;
    white-space: pre-wrap;
  }
  ul {
    padding-inline-start: 20px;
  }
  .full,
  .blast,
  .splat {
    transform-box: fill-box;
    transform-origin: center;
  }
  .way,
  .blast {
    opacity: 0;
  }
  .climbs {
    animation: climbs 0.3s 0.3s backwards;
  }
  .splat {
    animation: pop 0.25s 1s backwards;
  }
  .full {
    animation: rattle 0.2s 12 alternate;
  }
  .flight {
    --time: 0.3s;
  }
  .swarm .flight {
    --time: 1s;
  }
  .swarm > :nth-child(2n) {
    --wait: 0.2s;
  }
  .swarm > :nth-child(3n) {
    --wait: 0.45s;
    --lob: -170px;
  }
  .swarm > :nth-child(5n) {
    --wait: 0.7s;
    --lob: -120px;
  }
  .way {
    animation: way var(--time) var(--wait, 0s) linear;
  }
  .lob {
    animation: lob calc(var(--time) / 2) var(--wait, 0s) 2 alternate ease-out;
  }
  .blast {
    animation: blast 0.5s;
  }
  .flight + .blast {
    animation-delay: 0.3s;
  }
  .cry {
    animation: pop 0.25s;
  }
  @keyframes climbs {
    from {
      opacity: 0;
      translate: 0 -40px;
    }
    1% {
      opacity: 1;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
  @keyframes rattle {
    from {
      rotate: -3deg;
    }
    to {
      rotate: 3deg;
    }
  }
  @keyframes way {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      translate: 1px 1px;
    }
  }
  @keyframes lob {
    to {
      translate: 0 var(--lob, -60px);
      scale: 1.3;
      rotate: 20deg;
    }
  }
  @keyframes blast {
    from {
      scale: 0.2;
    }
    0%,
    60% {
      opacity: 1;
    }
  }
`;
