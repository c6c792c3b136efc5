import type { Sitting } from '../../machines/table/sitting.js';

/** A sandboxed frame may refuse it, and Safari does when it is asked very often. The game then goes on without. */
function write(how: 'pushState' | 'replaceState', place: string | undefined): void {
  try {
    history[how](
      how === 'replaceState' ? history.state : null,
      '',
      place ? `#${place}` : location.pathname + location.search,
    );
  } catch {
    // The address stays as it was.
  }
}

/**
 * Keeps the page's address true to the game on a table, so that a reload or a bookmark gives that game and Back the
 * one before. It changes only an address that the table has read a game from, or has been told is its own.
 */
export class Address {
  /** The game that was on the table while the address named none. */
  unnamed: string | undefined;
  /** The fragment that this table last read or wrote. */
  private hash: string | undefined;
  private place: string | undefined;

  /** Whether the reader has gone back from this table's game to the bare page. */
  wasLeft(): boolean {
    return !!this.hash && !location.hash;
  }

  /** `replaced` says that another game is on the table than before. */
  follow({ seating, origin, dealer }: Sitting, replaced: boolean): void {
    const owned = !!dealer?.settings.address;
    if (!location.hash && !this.hash) this.unnamed = seating?.place;
    if (!owned && origin !== 'address' && this.hash === undefined) return;
    const before = this.place;
    const place = (this.place = seating?.place);
    if (replaced && origin !== 'reader') {
      this.hash = origin === 'address' ? location.hash : this.hash && '';
      return;
    }
    const named = !!location.hash && [this.hash, `#${before}`].includes(location.hash);
    // A page's first game needs no name until a second comes, since the bare address resumes it.
    if (place === before || !(named || (replaced && before))) return;
    if (!named) write('replaceState', before);
    write(replaced ? 'pushState' : 'replaceState', place);
    this.hash = location.hash;
  }
}
