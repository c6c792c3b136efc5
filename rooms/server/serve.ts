import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server } from 'socket.io';
import { SIZES, type Limits } from '../shared/limits.js';
import { PROTOCOL, refuse } from '../shared/protocol.js';
import { WORDS } from '../shared/words.js';
import { addressReader } from './address.js';
import { Bots } from './bots.js';
import { readFiles, type OwnGame } from './files.js';
import { Guest, type Reception } from './guest.js';
import { Hall } from './hall.js';
import { Peers } from './peers.js';
import { routes, type Health } from './routes.js';
import type { Store } from './store/store.js';

export interface Setup {
  readonly host: string;
  readonly port: number;
  readonly proxies: string[];
  readonly limits: Limits;
  readonly own: readonly OwnGame[];
  readonly store: Store;
  readonly log: Logger;
}

export interface Serving {
  readonly address: string;
  /** Answers the requests that have begun, and then hangs up. Clients come back by themselves, here or elsewhere. */
  stop(): Promise<void>;
}

/** Seconds over which a pace is measured, and how many reactions, renamings and the like may come in them. */
const WINDOW = 10;
const OTHER_REQUESTS = 20;

function protocolError(protocol: unknown): Error | undefined {
  if (protocol === PROTOCOL) return undefined;
  const message = Number(protocol) > PROTOCOL ? WORDS.serverIsOlder : WORDS.pageIsOlder;
  return Object.assign(new Error(message), { data: refuse('not-allowed', message, 'outdated') });
}

export async function serve({ host, port, proxies, limits, own, store, log }: Setup): Promise<Serving> {
  const addressOf = addressReader(proxies);
  const { files, release } = readFiles(own);
  const adapter = store.database.adapter?.();
  const stopping = new AbortController();
  const http = createServer(routes(files, health));
  const io = new Server(http, {
    ...(adapter && { adapter }),
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: SIZES.message,
    pingInterval: 10_000,
    pingTimeout: 15_000,
  });
  const services = {
    store,
    limits,
    log,
    bots: new Bots(
      limits.botSeconds,
      own.map(({ file }) => file),
    ),
  };
  const hall = new Hall(services, new Peers(adapter && io));
  const paces = {
    moves: new RateLimiterMemory({ duration: WINDOW, points: Math.ceil(limits.movesPerSecond * WINDOW) }),
    others: new RateLimiterMemory({ duration: WINDOW, points: OTHER_REQUESTS }),
  };
  const reception: Reception = { ...services, hall, release, paces, stopping: stopping.signal };
  io.use((socket, next) => next(protocolError(socket.handshake.auth.protocol)));
  io.on('connection', (socket) => new Guest(socket, addressOf(socket.request), reception));

  async function health(): Promise<Health> {
    const reached = await store.ping().then(
      () => true,
      () => false,
    );
    return { ok: reached && !stopping.signal.aborted, rooms: hall.size, connections: io.engine.clientsCount };
  }

  await once(http.listen(port, host), 'listening');
  const bound = http.address() as AddressInfo;
  return {
    address: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async stop() {
      stopping.abort();
      services.bots.close();
      await hall.close();
      const closed = io.close();
      http.closeAllConnections();
      await closed;
      await store.database.close();
    },
  };
}
