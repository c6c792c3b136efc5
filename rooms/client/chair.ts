import type { Chair, Frame } from 'monkey-games';
import { readLink, writeLink } from '../shared/links.js';
import { claimOn, Visit } from './visit.js';

export interface RoomChair extends Chair {
  /** Whether it has the server's ear. It reconnects by itself, and is then given the frames that it missed. */
  readonly connected: boolean;
  /** The link that returns to this chair. For a seat, it is a secret. */
  readonly link: string;
  /** Promises the record's text once the game is over. It rejects if the chair is closed before. */
  record(): Promise<string>;
  /** Ends the connection. The seat is kept. */
  close(): void;
}

/** @internal */
export function chairOf(visit: Visit): RoomChair {
  return {
    game: visit.known.game,
    seat: visit.known.seat,
    link: writeLink(visit.link, visit.link.kind),
    get names() {
      return visit.known.sitters.map(({ name }) => name);
    },
    get result() {
      return visit.known.turn.result;
    },
    get connected() {
      return visit.connected;
    },
    view: () => visit.known.view,
    legalMoves: () => visit.known.turn.moves.map((move) => ({ ...move })),
    toAct: () => [...visit.known.turn.toAct],
    log: () => visit.known.log,
    play: (move) => visit.play(move),
    subscribe(listener) {
      const own = (frames: Frame[]): void => {
        try {
          listener(frames);
        } catch (error) {
          // The other listeners must still hear of the move.
          console.error(error);
        }
      };
      visit.on('frames', own);
      return () => void visit.off('frames', own);
    },
    record() {
      let text: string | undefined;
      const promise = visit.until(() => (text = visit.known.turn.record?.text)).then(() => text!);
      // Closing a chair is no fault of a caller who has stopped waiting.
      promise.catch(() => {});
      return promise;
    },
    close: () => visit.close(),
  };
}

/** Opens a seat's link, an invitation or a spectator's link. Rejects with a `GameError` that names the cause. */
export async function joinRoom(link: string | URL): Promise<RoomChair> {
  const given = readLink(link);
  const visit = given.kind === 'invite' ? new Visit(claimOn(given), { claim: true }) : new Visit(given);
  await visit.opened;
  return chairOf(visit);
}
