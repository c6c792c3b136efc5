/** One connection to a server. */
import { io, type Socket } from 'socket.io-client';
import { SIZES } from '../shared/limits.js';
import { PROTOCOL, refuse } from '../shared/protocol.js';
import type { AnswerTo, Ask, Refusal, RequestOf } from '../shared/protocol.js';
import { COMPLAINTS, PHRASES, SpokenError } from '../shared/words.js';

/** Milliseconds after which a connection that gives no answer is taken for dead. */
const SILENCE = 15_000;

/** Room for the event's name and the packet's own header. */
const ENVELOPE = 100;

export class RoomError extends SpokenError {
  readonly fault: Refusal['fault'];

  constructor({ message, fault, key, values }: Refusal) {
    super({ key, values }, message);
    this.fault = fault;
  }
}

/** WebSocket alone, so that a proxy may send each connection to any process. */
export function dial(server: string): Socket {
  const { origin, pathname } = new URL(server);
  return io(origin, {
    path: `${pathname}socket.io/`,
    transports: ['websocket'],
    auth: { protocol: PROTOCOL },
    forceNew: true,
    timeout: 10_000,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3_000,
  });
}

/** Why a connection could not be made: the server's own refusal, if it gave one. */
export const refusalIn = (error: Error & { data?: Refusal }, server: string): Refusal =>
  error.data ?? refuse('not-now', PHRASES.unreachable({ server }), 'unreachable');

/** A server hangs up on a message that is too large, so the reason has to be given here. */
export function unsendable(request: object): Refusal | undefined {
  try {
    const bytes = new TextEncoder().encode(JSON.stringify(request)).length + ENVELOPE;
    return bytes > SIZES.message ? refuse('not-understood', COMPLAINTS.tooLarge(SIZES.message)) : undefined;
  } catch (error) {
    return refuse('not-understood', COMPLAINTS.badRequest((error as Error).message));
  }
}

/** Gives nothing if the connection is lost first. One that stays silent is dropped, and so made again. */
export async function send<Name extends Ask>(
  socket: Socket,
  name: Name,
  request: RequestOf<Name>,
  patience = SILENCE,
): Promise<AnswerTo<Name> | undefined> {
  const { id } = socket;
  try {
    return await socket.timeout(patience).emitWithAck(name as Ask, request);
  } catch {
    if (socket.connected && socket.id === id) socket.disconnect().connect();
    return undefined;
  }
}
