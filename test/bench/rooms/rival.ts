// A table at boardgame.io's server. It speaks the protocol bare, so that the framework's own client costs nothing.
import { randomUUID } from 'node:crypto';
import { barrel } from 'monkey-games';
import { io } from 'socket.io-client';
import { Walker } from '../../../dist/machines/core/walker.js';
import { installRival } from '../rivals.js';
import { pick } from './live.js';

export const rivalFolder = () => installRival('bgio-postgres', '1.0', 'boardgame.io@0.50');

export const walkerAt = ({ position, phase }) => Walker.at(barrel, position, phase);

const next = (socket, event) => new Promise((go) => socket.once(event, (_, heard) => go(heard)));

export async function rivalTable(address) {
  const id = randomUUID();
  const sockets = [0, 1].map(() => io(`${address}/barrel`, { transports: ['websocket'], forceNew: true }));
  let state;
  for (const [seat, socket] of sockets.entries()) {
    ({ state } = await next(socket.emit('sync', id, `${seat}`, undefined, 2), 'sync'));
  }
  return {
    isOver: () => state.ctx.gameover,
    async move() {
      const walker = walkerAt(state.G);
      const [seat] = walker.toAct();
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: 'play', args: [pick(walker.moves(seat))], playerID: `${seat}` },
      };
      const heard = Promise.all(sockets.map((socket) => next(socket, 'update')));
      sockets[seat].emit('update', action, state._stateID, id, `${seat}`);
      [state] = await heard;
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}
