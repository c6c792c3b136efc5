/** A monkey's head, in a 32 by 32 box, on which every portrait is built. */
import { svg } from 'lit';
import { INK, joined, line, type Art } from './pen.js';

export const COAT = '#96602f';

const MOODS = {
  glad: 'M12.5 22q3.5 3.5 7 0',
  sly: 'M12.5 23q4.5 1.5 7.5-2M9.5 11.5l5 1.8M22.5 11.5l-5 1.8',
  glum: 'M13 24q3-3 6 0M9.5 12.5l4-1.5M22.5 12.5l-4-1.5',
};

export type Mood = keyof typeof MOODS;

export const monkeyHead = (mood: Mood = 'glad', coat = COAT, skin = '#f8d9ab'): Art =>
  joined(
    svg`<g fill="none" stroke-linecap="round">
      <path d="M4.5 17h0M27.5 17h0" stroke=${INK} stroke-width="8.6"/>
      <path d="M4.5 17h0M27.5 17h0" stroke=${skin} stroke-width="6.4"/>
      <circle cx="16" cy="17" r="11.5" fill=${coat} stroke=${INK} stroke-width="1.1"/>
      <path d="M12.3 15.5h0M19.7 15.5h0M13.5 21.5h5" stroke=${skin} stroke-width="10"/>
      <path d="M12.3 15.3v.8M19.7 15.3v.8" stroke=${INK} stroke-width="2.6"/>
    </g>`,
    line(`M15 19.5h0M17 19.5h0${MOODS[mood]}`, INK, 1.2),
  );
