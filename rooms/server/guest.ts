import { GameError } from 'monkey-games';
import type { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Socket } from 'socket.io';
import { KEY_LENGTHS } from '../shared/links.js';
import { OK, refuse } from '../shared/protocol.js';
import type { Answer, AnswerTo, Ask, RequestOf, Tidings } from '../shared/protocol.js';
import { COMPLAINTS, PHRASES } from '../shared/words.js';
import type { Visitor } from './audience.js';
import { playAsked, rematch, rename, seatBot, seatOf, sit } from './changes.js';
import { found } from './founding.js';
import type { Hall } from './hall.js';
import { hashOf } from './keys.js';
import { isAsk, readRequest } from './requests.js';
import type { Room } from './room.js';
import type { Services } from './services.js';

/** Milliseconds for which a connection may stay outside any room. */
const LOITERING = 60_000;

export interface Reception extends Services {
  readonly hall: Hall;
  /** See `Visit.release`. */
  readonly release: string;
  /** How often a seat, or a connection with none, may move, and how often it may ask for anything else. */
  readonly paces: Record<'moves' | 'others', RateLimiterMemory>;
  readonly stopping: AbortSignal;
}

type Handlers = { [Name in Ask]: (request: RequestOf<Name>) => Promise<AnswerTo<Name>> };

/** One connection. Its seat comes from the key that it joined with, and from nothing that it says afterwards. */
export class Guest implements Handlers {
  private stay: { room: Room; visitor: Visitor } | undefined;
  private joining = false;
  private readonly loitering: NodeJS.Timeout;

  constructor(
    private readonly socket: Socket<Record<string, never>, Tidings>,
    private readonly address: string,
    private readonly reception: Reception,
  ) {
    this.loitering = setTimeout(() => socket.conn.close(), LOITERING);
    socket.onAny((ask: unknown, request: unknown, reply: unknown) => {
      if (typeof reply === 'function') void this.answer(ask, request).then((answer) => reply(answer));
    });
    socket.on('disconnect', () => {
      clearTimeout(this.loitering);
      this.leave();
    });
  }

  create(settings: RequestOf<'create'>): Promise<AnswerTo<'create'>> {
    return found(this.reception, settings, this.address);
  }

  async join(request: RequestOf<'join'>): Promise<AnswerTo<'join'>> {
    if (this.stay || this.joining) return refuse('already-done', COMPLAINTS.joinOnce);
    this.joining = true;
    try {
      return await this.enter(request);
    } catch (error) {
      this.leave();
      throw error;
    } finally {
      this.joining = false;
    }
  }

  /** A move that is sent again is refused, since its seat has moved. Its id then shows that it was made. */
  play(request: RequestOf<'play'>): Promise<Answer> {
    const { store, limits } = this.reception;
    return this.seated(async (room, seat) => {
      const answer = await room.change((standing) => playAsked(standing, seat, request, limits));
      return answer.ok || (await store.hasRequest(room.id, seat, request.id)) ? OK : answer;
    });
  }

  rename({ name }: RequestOf<'rename'>): Promise<Answer> {
    return this.seated((room, seat) => room.change((standing) => rename(standing, seat, name)));
  }

  seatBot({ seat, level }: RequestOf<'seatBot'>): Promise<Answer> {
    return this.seated((room) => room.change((standing) => seatBot(standing, seat, level)));
  }

  rematch({ round }: RequestOf<'rematch'>): Promise<Answer> {
    return this.seated((room, seat) => room.change((standing) => rematch(standing, seat, round, room.audience.here)));
  }

  react({ reaction }: RequestOf<'react'>): Promise<Answer> {
    return this.seated(async (room, seat) => {
      this.socket.nsp.to(room.id).emit('reaction', seat, reaction);
      return OK;
    });
  }

  async knock(): Promise<Answer> {
    return OK;
  }

  private async answer(ask: unknown, given: unknown): Promise<Answer> {
    const { log, stopping } = this.reception;
    try {
      if (stopping.aborted) return refuse('not-now', PHRASES.trouble, 'retry');
      if (!(await this.keepsPace(ask))) return refuse('not-now', PHRASES.tooFast, ask === 'join' ? 'retry' : undefined);
      if (!isAsk(ask)) return refuse('not-understood', COMPLAINTS.badRequest(''));
      return await this.handle(ask, given);
    } catch (err) {
      if (err instanceof GameError) return refuse('not-understood', err.message);
      log.error({ err, ask, room: this.stay?.room.id }, 'a request failed');
      return refuse('not-now', PHRASES.trouble, 'retry');
    }
  }

  private handle<Name extends Ask>(this: Handlers, ask: Name, given: unknown): Promise<AnswerTo<Name>> {
    return this[ask](readRequest(ask, given));
  }

  private keepsPace(ask: unknown): Promise<boolean> {
    const { stay, socket, reception } = this;
    const who = stay?.visitor.seat === undefined ? socket.id : `${stay.room.id} ${stay.visitor.seat}`;
    return reception.paces[ask === 'play' ? 'moves' : 'others'].consume(who).then(
      () => true,
      () => false,
    );
  }

  private async seated(act: (room: Room, seat: number) => Promise<Answer>): Promise<Answer> {
    const seat = this.stay?.visitor.seat;
    return seat === undefined ? refuse('no-such-seat', PHRASES.spectator) : act(this.stay!.room, seat);
  }

  private async enter(request: RequestOf<'join'>): Promise<AnswerTo<'join'>> {
    const { socket } = this;
    const { hall, limits, release } = this.reception;
    const { key, bookmark } = request;
    const room = hall.room(hashOf(key, 'watch'));
    const seatKey = key.length === KEY_LENGTHS.seat ? hashOf(key, 'seat') : undefined;
    let seat: number | undefined;
    const answer = await room.change((standing) => {
      if (key.length === KEY_LENGTHS.watch) return OK;
      if (standing.room.invite !== hashOf(key, 'invite')) return refuse('no-such-seat', PHRASES.wrongKey);
      if (!seatKey) return OK;
      const outcome = sit(standing, seatKey, request);
      seat = seatOf('state' in outcome ? outcome.state : standing.room.state, seatKey);
      return outcome;
    });
    if (!answer.ok) return answer;
    if ([...room.audience.visitors].filter((other) => other.seat === seat).length >= limits.visitors)
      return refuse('no-room', PHRASES.tooManyVisitors({ most: limits.visitors }));
    if (socket.connected) {
      const visitor: Visitor = {
        ...{ seat, bookmark },
        tell: (news) => socket.emit('news', news),
        shut: (refusal) => socket.emit('shut', refusal),
      };
      this.stay = { room, visitor };
      clearTimeout(this.loitering);
      await Promise.all([socket.join(room.id), room.admit(visitor)]);
    }
    return { ok: true, release };
  }

  private leave(): void {
    void this.stay?.room.dismiss(this.stay.visitor);
    this.stay = undefined;
  }
}
