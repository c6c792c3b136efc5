/** What this browser keeps: its seat in each room, the room that each page last showed, and its player's name. */
import { shortened, type Link } from '../shared/links.js';

type Shelf = 'sessionStorage' | 'localStorage';

const PREFIX = 'monkey-rooms:';

/** A sandboxed frame throws at the very mention of its storage. */
function read(shelf: Shelf, key: string): string | undefined {
  try {
    return window[shelf].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(shelf: Shelf, key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) window[shelf].removeItem(PREFIX + key);
    else window[shelf].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** This tab's own comes first, so that two tabs may hold two seats. */
export const recall = (key: string): string | undefined => read('sessionStorage', key) ?? read('localStorage', key);

/** Says whether it will outlast the tab. */
export function keep(key: string, value: string | undefined): boolean {
  write('sessionStorage', key, value);
  return write('localStorage', key, value);
}

/** As `keep`, but another seat of the same room that this browser holds is not forgotten for it. */
export function keepSeat(link: Link): boolean {
  const place = seatIn(link);
  write('sessionStorage', place, link.key);
  return (read('localStorage', place) ?? link.key) === link.key && write('localStorage', place, link.key);
}

export const seatIn = ({ key }: Link): string => `seat:${shortened(key, 'watch')}`;
