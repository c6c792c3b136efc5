/** How each event changes what a sitting knows. */
import type { Frame } from '../core/chair.js';
import { attempt, GameError } from '../core/errors.js';
import { isHidden, type GameTypes } from '../core/game.js';
import { openRecord } from '../record/index.js';
import { Attempt } from './attempt.js';
import { Dealer } from './dealer.js';
import { advanced, queued, still, type Reel } from './reel.js';
import type { Replay } from './replay.js';
import { isGame, type Notice, type Opening, type Seating } from './seating.js';
import { paceOf, type News, type Sitting, type SittingEvent } from './sitting.js';

export type Change = Partial<Sitting>;

/** The same moment stays on screen, but no choice that was begun at it. */
const FORGOTTEN: Change = { peeker: undefined, lifted: undefined, hint: undefined };

const stillOf = ({ screen }: Seating): Reel => still(screen.view(), screen.log());

export const replayOf = ({ seating }: Sitting): Replay<GameTypes> => seating as Replay<GameTypes>;

/** A new dealer for a new tag, and its first game; or why there is none. */
export function laid(
  { terms, stores }: Sitting,
  order: Extract<SittingEvent, { type: 'lay' }>,
  send: (event: SittingEvent) => void,
): { dealer?: Dealer; dealt: Opening | GameError } {
  const sitting: ConstructorParameters<typeof Dealer>[2] = {
    open: (match, mode, message) => send({ type: 'open', match, mode, message }),
    reseat: () => send({ type: 'reseat' }),
  };
  const dealer = attempt(() => new Dealer(terms, stores, sitting, order.tag));
  return dealer instanceof GameError ? { dealt: dealer } : { dealer, dealt: attempt(() => dealer.first(order)) };
}

/** The game that an event asks for in place of the one on the table, or what stands in its way. */
export function dealt(sitting: Sitting, event: SittingEvent): Opening | Notice | undefined {
  const { dealer, seating, reel } = sitting;
  if (!dealer || !seating) return undefined;
  switch (event.type) {
    case 'link':
      return dealer.linked(event.code);
    case 'start': {
      const opening = attempt(() => dealer.start(event.lineup));
      return opening instanceof GameError ? { kind: 'lineup', cause: opening.message } : opening;
    }
    case 'learn':
      return dealer.learn(event.lineup);
    case 'resume':
      return dealer.resume(event.save);
    case 'fetch':
      return dealer.kept(event.id);
    case 'home':
      return dealer.home();
    case 'again':
      return dealer.again(seating, event.help);
    case 'watch':
      return dealer.replay(openRecord(seating.match!.record, { dice: 'manual' }), event.place);
    case 'playOn': {
      const branch = replayOf(sitting).branch(reel!.log.length, event.person);
      return dealer.deal(branch);
    }
    case 'open': {
      const opening = dealer.open(event.match, event.mode);
      return { ...opening, message: opening.message ?? event.message };
    }
    default:
      return undefined;
  }
}

/** Of the notices about the last game, only those about storage still hold. */
export function opened({ notice }: Sitting, opening: Opening, asker: 'tag' | 'reader'): Change {
  const { mode, seating, reel = stillOf(seating), known = seating.screen.log().length, message = '' } = opening;
  return {
    ...FORGOTTEN,
    ...{ mode, seating, reel, message, told: known, ended: !!seating.screen.result, judged: !!seating.verdict },
    notice: opening.notice ?? (notice?.kind === 'unsaved' || notice?.kind === 'damaged' ? notice : undefined),
    origin: opening.linked ? 'address' : asker,
    review: undefined,
    error: undefined,
    hurried: false,
    sent: undefined,
  };
}

/** The game as it stands, at once: after an undo, a change of seat, or a time off the page. */
export const jumped = (sitting: Sitting): Change => ({
  ...FORGOTTEN,
  sent: undefined,
  reel: sitting.mode === 'replay' ? replayOf(sitting).reelAt(sitting.reel!.log.length) : stillOf(sitting.seating!),
});

export function received(sitting: Sitting, frames: readonly Frame[]): Change {
  if (!frames.length || sitting.mode === 'replay' || sitting.mode === 'diagram') return jumped(sitting);
  return { reel: queued(sitting.reel!, frames), message: '' };
}

/** A bot's secret choice, made meanwhile, does not bring the curtain down on whoever is making theirs. */
export function shownNext(sitting: Sitting): Change {
  const reel = advanced(sitting.reel!, paceOf(sitting), sitting.now());
  const { last } = reel;
  const byBot = last && isHidden(last.move) && !sitting.seating!.seats.includes(last.seat as number);
  return byBot && sitting.seating!.secret ? { reel } : { ...FORGOTTEN, reel };
}

export function sought(sitting: Sitting, place: number): Change {
  const reel = replayOf(sitting).reelAt(place);
  const stepped = reel.log.length === sitting.reel!.log.length + 1;
  return { reel: { ...reel, last: stepped ? reel.log.at(-1) : undefined, shownAt: sitting.now() } };
}

/** What the page has yet to be told. Where the match is here, it hears no seat's secrets. */
export function untold({ seating, told, ended, judged, mode }: Sitting): [News[], Change] {
  if (!isGame(mode)) return [[], {}];
  const { match, screen, verdict } = seating!;
  const log = (match ?? screen).log();
  const { result } = screen;
  const news = log.slice(told).map((detail): News => ({ type: 'game-move', detail }));
  if (result && !ended) news.push({ type: 'game-end', detail: result });
  if (verdict && !judged && seating instanceof Attempt && !seating.tries.shown) {
    const { misses, help } = seating.tries;
    news.push({ type: 'puzzle-end', detail: { solved: verdict.solved, tries: misses + 1, help } });
  }
  return [news, { told: log.length, ended: !!result, judged: !!verdict }];
}
