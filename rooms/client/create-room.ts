import { GameError } from 'monkey-games';
import { readServer, writeLink } from '../shared/links.js';
import type { AnswerTo, RoomSettings } from '../shared/protocol.js';
import { COMPLAINTS } from '../shared/words.js';
import { dial, refusalIn, RoomError, send, unsendable } from './line.js';

export interface Room {
  /** Gives each visitor a free seat. The link in `seats` for a seat that is taken this way opens nothing. */
  readonly invite: string;
  /** A secret link for each human seat, and `null` for a bot's. */
  readonly seats: readonly (string | null)[];
  /** For spectators. */
  readonly watch: string;
}

/** Makes a room on the server at this address. Rejects with a `GameError` that names the cause. */
export async function createRoom(address: string | URL, settings: RoomSettings): Promise<Room> {
  const server = readServer(address);
  if ([settings?.players].flat().some((player) => typeof player === 'function')) throw new GameError(COMPLAINTS.ownBot);
  const refusal = unsendable(settings);
  if (refusal) throw new RoomError(refusal);
  const socket = dial(server);
  const answer = await new Promise<AnswerTo<'create'>>((resolve) => {
    const fail = (error = new Error()): void => resolve(refusalIn(error, server));
    socket.on('connect_error', fail);
    socket.once('connect', () => void send(socket, 'create', settings).then((own) => (own ? resolve(own) : fail())));
  });
  socket.close();
  if (!answer.ok) throw new RoomError(answer);
  return {
    invite: writeLink({ server, key: answer.invite }, 'invite'),
    seats: answer.seats.map((key) => key && writeLink({ server, key }, 'seat')),
    watch: writeLink({ server, key: answer.invite }, 'watch'),
  };
}
