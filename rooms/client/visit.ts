import { Emitter } from '@socket.io/component-emitter';
import type { Frame, PlayResult } from 'monkey-games';
import type { Socket } from 'socket.io-client';
import { lengthened, randomWord, type Link } from '../shared/links.js';
import { OK, refuse } from '../shared/protocol.js';
import type { Answer, Ask, News, Reaction, Refusal, RequestOf } from '../shared/protocol.js';
import { PHRASES } from '../shared/words.js';
import { bookmarkOf, learn, type Knowledge } from './knowledge.js';
import { dial, refusalIn, RoomError, send, unsendable } from './line.js';

/** Milliseconds between tries, and how long a request waits for a connection before it is given up unsent. */
const PAUSE = 250;
const PATIENCE = 15_000;

const pause = (): Promise<void> => new Promise((go) => setTimeout(go, PAUSE));

interface Events {
  /** With no frames, the game is to be read afresh. */
  frames(frames: Frame[]): void;
  reaction(seat: number, reaction: Reaction): void;
  /** Anything at all has changed. */
  change(): void;
}

export interface Arrival {
  /** The seat's key was made up from an invitation, and asks for a free seat if it has none. */
  readonly claim?: boolean;
  readonly name?: string;
}

/** The seat's link that a visitor makes of an invitation. Asking twice with it takes one seat. */
export const claimOn = ({ server, key }: Link): Link => ({ server, kind: 'seat', key: lengthened(key, 'seat') });

/** One client's stay in one room, through any number of lost connections. */
export class Visit extends Emitter<Events, Events> {
  /** There is none until `opened` has resolved. */
  known!: Knowledge;
  connected = false;
  /** The server has asked for a request to be sent again. */
  stalled = false;
  /** Why the visit is over. */
  ending: Refusal | undefined;
  /** Tells one build of the server's scripts from another. */
  release: string | undefined;
  /** Rejects if the first try fails. From then on the visit keeps trying. */
  readonly opened: Promise<void>;

  private readonly socket: Socket;
  private lastMove: Promise<unknown> = Promise.resolve();

  constructor(
    readonly link: Link,
    private readonly arrival: Arrival = {},
  ) {
    super();
    const socket = (this.socket = dial(link.server));
    socket.on('connect', () => void this.join());
    socket.on('disconnect', () => this.set({ connected: false }));
    socket.on('connect_error', (error) => {
      if (!this.known || !socket.active) this.close(refusalIn(error, link.server));
    });
    socket.on('news', (news: News) => this.hear(news));
    socket.on('reaction', (seat: number, reaction: Reaction) => this.emit('reaction', seat, reaction));
    socket.on('shut', (refusal: Refusal) => this.close(refusal));
    this.opened = this.until(() => this.connected);
  }

  /** Resolves once this holds, and rejects if the visit ends before. */
  until(holds: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        if (holds()) resolve();
        else if (this.ending) reject(new RoomError(this.ending));
        else return;
        this.off('change', look);
      };
      this.on('change', look);
      look();
    });
  }

  /** Moves go one at a time, each from the position that the one before it left. */
  play(move: unknown): Promise<PlayResult> {
    const asked = Date.now();
    const answer = this.lastMove.then(async (): Promise<PlayResult> => {
      const { round, log } = this.known;
      const own = await this.ask('play', { id: randomWord(), round, seen: log.length, move }, asked);
      return own.ok ? OK : { ok: false, code: own.code, message: own.message, key: own.key, values: own.values };
    });
    this.lastMove = answer;
    return answer;
  }

  /** A request that has once been sent may have taken effect, so it is sent again until the server says which. */
  async ask<Name extends Ask>(name: Name, request: RequestOf<Name>, asked = Date.now()): Promise<Answer> {
    const refusal = unsendable(request);
    if (refusal) return refusal;
    for (let sent = false; !this.ending; await pause()) {
      if (this.connected) {
        sent = true;
        const answer = await send(this.socket, name, request);
        const stalled = !!answer && !answer.ok && answer.fault === 'retry';
        if (stalled !== this.stalled) this.set({ stalled });
        if (answer && !stalled) return answer;
      } else if (!sent && Date.now() - asked > PATIENCE) {
        return refuse('not-now', PHRASES.unsent);
      }
    }
    return this.ending;
  }

  /** A device that has slept may hold a connection that is long dead. */
  wake(): void {
    if (this.connected) void send(this.socket, 'knock', {}, 4_000);
  }

  close(ending = refuse('not-now', PHRASES.left)): void {
    if (this.ending) return;
    this.set({ ending, connected: false });
    this.socket.close();
  }

  private async join(): Promise<void> {
    const { socket, link, arrival } = this;
    for (const { id } = socket; socket.connected && socket.id === id; await pause()) {
      const bookmark = this.known && bookmarkOf(this.known);
      const answer = await send(socket, 'join', { key: link.key, ...arrival, bookmark });
      if (!answer) return;
      if (answer.ok) return this.set({ connected: socket.connected, release: answer.release });
      if (answer.fault !== 'retry' || !this.known) return this.close(answer);
    }
  }

  private hear(news: News): void {
    const [known, frames] = learn(this.known, news);
    this.known = known;
    if (news.story || frames.length) this.emit('frames', frames);
    this.emit('change');
  }

  private set(fields: Partial<Pick<Visit, 'connected' | 'stalled' | 'ending' | 'release'>>): void {
    Object.assign(this, fields);
    this.emit('change');
  }
}
