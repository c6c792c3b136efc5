/** The ship that the barrels stand on, and the line across its sky. */
import { nothing, svg } from 'lit';
import { die, placed } from '../../theme/icons.js';
import { animated, GOLD, INK, joined, label, line, moved, tag, type Art } from '../../theme/pen.js';
import type { BarrelOutlook } from './outlook.js';
import { plate } from './pieces.js';
import { cryOf, WORDS } from './words.js';

const MOST_PIPS = 14;

const repeated = (length: number, step: number, draw: (at: number) => string): string =>
  Array.from({ length: Math.ceil(length / step) }, (_, index) => draw(index * step)).join('');

export function deck(width: number, height: number, horizon: number): Art {
  const sea = Math.max(40, horizon - 76);
  const planks = repeated(
    height - horizon,
    26,
    (y) => `M0 ${horizon + y}H${width}${repeated(width, 150, (x) => `M${x + ((y * 19) % 150)} ${horizon + y}v26`)}`,
  );
  const shrouds = [0, 1, 2]
    .map((rope) => `M${width - 8 - 26 * rope} ${horizon - 30}L${width + 10 - 6 * rope} 0`)
    .join('');
  return svg`<rect class="sky" fill="#bfe5ee" width=${width} height=${height}/>
    <circle class="sun" fill="#ffe28a" cx=${width * 0.82} cy=${Math.max(50, sea * 0.5)} r="26"/>
    <path class="cloud" stroke="#fff" d=${repeated(width, 260, (x) => `M${x + 60} ${sea * 0.45 + (x % 40)}h56m-38-10h16`)} stroke-width="22" stroke-linecap="round"/>
    <path class="isle" fill="#6fae72" d="M${width * 0.12} ${sea + 6}q30-44 56-22 22-30 60 22"/>
    <path class="sea" fill="#58b0c4" d="M0 ${sea}${repeated(width, 40, () => 'q10-7 20 0t20 0')}V${height}H0"/>
    ${line(
      repeated(width, 70, (x) => `M${x + 9} ${sea + 14 + (x % 21)}h22`),
      '#fff5',
      2,
    )}${line(shrouds, '#6b4a2a', 2)}
    <path d="M0 ${horizon - 30}H${width}${repeated(width, 46, (x) => `M${x + 20} ${horizon - 30}v30`)}" stroke="#7c4a21" stroke-width="7"/>
    <rect class="deck" fill="#e3bd85" y=${horizon} width=${width} height=${height}/>
    <path d=${planks} stroke=${INK} opacity=".25"/>`;
}

/** The week, and a pip for each week until the die is first rolled. News takes the place of the pips. */
export function calendar(outlook: BarrelOutlook): Art {
  const { width, view } = outlook;
  const { lastWeek } = view.options;
  const [cry, face] = cryOf(outlook) ?? [];
  const pips = cry || lastWeek > MOST_PIPS ? 0 : lastWeek;
  const week = `${WORDS.week({ week: view.week })}${!cry && lastWeek > pips ? ` / ${lastWeek}` : ''}`;
  const length = pips ? 104 + pips * 12 : cry ? 78 : 130;
  const left = -length / 2;
  const dots = Array.from(
    { length: pips },
    (_, index) =>
      svg`<circle cx=${left + 78 + index * 12} cy="17" r="4" stroke=${GOLD} fill=${index < view.week ? GOLD : 'none'}/>`,
  );
  const strip = [
    plate(length, 5, 24, INK),
    label(week, pips ? left + 38 : 0, 17, 13),
    dots,
    pips ? placed(die(2), -left - 18, 17, 18) : nothing,
  ];
  const news = cry && [
    tag(cry, 0, 0, width > 500 ? 22 : 16, GOLD, INK),
    face ? animated('rolling', placed(die(face), width > 500 ? 124 : 88, 0, 30)) : nothing,
  ];
  return joined(
    moved(strip, cry ? 44 : width / 2, 0),
    news && moved(animated('cry', news), Math.max(width / 2, 182), width > 500 ? 20 : 17),
  );
}
