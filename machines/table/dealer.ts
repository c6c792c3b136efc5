import * as v from 'valibot';
import type { Chair } from '../core/chair.js';
import { attempt, GameError, OtherGameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import { Match } from '../core/match.js';
import { keyOf } from '../core/random.js';
import type { GameRecord } from '../core/record.js';
import { firstDifference } from '../post/compare.js';
import { loadFrom, openRecord } from '../record/index.js';
import { Correspondence, type PostOffice } from './correspondence.js';
import { Mirror } from './mirror.js';
import { OneScreen } from './one-screen.js';
import { Replay } from './replay.js';
import { sampleMatch } from './sample.js';
import { inChair, type Notice, type Opening, type Seating } from './seating.js';
import { checkSeats, readSettings, recordOf, tagText, type Lineup, type ModeName } from './settings.js';
import type { Settings, Tag } from './settings.js';
import type { Save, Saves, Stores } from './stores.js';
import type { Terms } from './terms.js';
import { WORDS } from './words.js';

/** What a page asks for. A chair, a match or a code from its address comes before the tag, in that order. */
export interface Order<T extends GameTypes = GameTypes> {
  readonly tag: Tag;
  readonly chair?: Chair<T>;
  readonly match?: Match<T>;
  readonly code?: string;
}

const MOST_DEALS = 60;

const CHAIR = v.looseObject({
  names: v.array(v.string()),
  ...Object.fromEntries(
    ['view', 'legalMoves', 'toAct', 'log', 'play', 'subscribe'].map((name) => [name, v.function()]),
  ),
});

/** Decides which game goes on the table, for one tag. Its methods throw a `GameError` at bad input. */
export class Dealer<T extends GameTypes = GameTypes> {
  readonly settings: Settings<T>;
  readonly saves: Saves | undefined;
  private readonly office: PostOffice<T>;

  constructor(
    private readonly terms: Terms<T>,
    private readonly stores: Stores<T>,
    sitting: Pick<PostOffice<T>, 'open' | 'reseat'>,
    tag: Tag,
  ) {
    this.settings = readSettings(terms, tag);
    const { mode, save } = this.settings;
    const owner = tagText([tag.players, tag.names, tag.options, tag.preset, tag.seed, tag.record]);
    this.saves = save !== false && mode === 'play' ? stores.saves(save, owner) : undefined;
    this.office = { ...sitting, stores, saving: save !== false, mostPlayers: terms.mostPlayers };
  }

  first({ chair, match, code }: Order<T>): Opening<T> {
    if (chair) return this.lent(chair);
    if (match) return this.handed(match);
    const linked = code === undefined ? undefined : this.linked(code);
    if (linked && 'seating' in linked) return linked;
    return { notice: linked, ...this.fromTag() };
  }

  /** Opens a code from the page's address, or says why not. Another game's is no fault. */
  linked(code: string): Opening<T> | Notice | undefined {
    const { game, mostPlayers } = this.terms;
    const opening = attempt(() => {
      const known = this.stores.posted().map(({ record }) => record);
      const match = loadFrom([game], code, { dice: 'manual' }, known);
      checkSeats(match.names.length, mostPlayers);
      const [, move] = /^\w+&move=(\d+)/.exec(code) ?? [];
      return match.record.post ? this.byPost(match) : this.replay(match, move === undefined ? move : Number(move));
    });
    if (!(opening instanceof GameError)) return opening;
    return opening instanceof OtherGameError ? undefined : { kind: 'link', cause: opening.message };
  }

  /** A game that is not saved. For `replay` and `post` its dice should be manual. */
  open(match: Match<T>, mode: ModeName): Opening<T> {
    if (mode === 'play') return { mode, seating: new OneScreen(match) };
    return mode === 'post' ? this.byPost(match) : this.replay(match);
  }

  /** The game that the start screen has set up. `leaving` is the one that it replaces. */
  start(lineup: Lineup<T>, leaving: Seating<T> | undefined): Opening<T> {
    const record = recordOf(this.terms, lineup);
    return this.deal(
      record,
      leaving,
      leaving ? this.settings.seed : (this.settings.seed ?? this.welcomingSeed(record)),
    );
  }

  /** The same game from its beginning. */
  again(leaving: Seating<T>): Opening<T> {
    const { record } = this.settings;
    const bare = { ...leaving.match!.record, entries: [], comments: [], post: undefined, id: undefined };
    return this.deal(record.entries.length ? record : bare, leaving);
  }

  /** Goes on with a saved game, under this element's name from now on. */
  resume(save: Save): Opening<T> | Notice {
    const saves = this.saves!;
    const opening = attempt((): Opening<T> => {
      const { record, seed, joined } = saves.read(save);
      const match = loadFrom([this.terms.game], record, { seed });
      saves.resume(save);
      return { mode: 'play', seating: new OneScreen(match, saves, joined) };
    });
    return opening instanceof GameError ? { kind: 'damaged', cause: opening.message, save } : opening;
  }

  private fromTag(): Opening<T> {
    const { mode, record, recorded, bots } = this.settings;
    if (mode === 'replay' && !recorded)
      throw new GameError('A replay needs a record: give one in "record", or inside the tag.');
    if (mode !== 'play') return this.open(openRecord(record, { dice: 'manual' }), mode);
    const tried = this.saves?.own().map((save) => this.resume(save)) ?? [];
    const notice = tried.findLast((one) => 'kind' in one);
    const opening = tried.find((one) => 'seating' in one) ?? {
      ...(bots || record.entries.length ? this.deal(record) : this.sample()),
      fresh: true,
    };
    return notice ? { ...opening, notice } : opening;
  }

  private sample(): Opening<T> {
    return { mode: 'start', seating: inChair(sampleMatch(this.settings.record, this.terms.sampleMoves).chair()) };
  }

  private deal(record: GameRecord<T>, leaving?: Seating<T>, seed = this.settings.seed): Opening<T> {
    const match = openRecord(record, { seed });
    this.saves?.makeWay(leaving instanceof OneScreen && !!leaving.saves);
    return { mode: 'play', seating: new OneScreen(match, this.saves), known: record.entries.length };
  }

  /** The game that a first start screen begins is dealt again until it suits a newcomer. */
  private welcomingSeed(record: GameRecord<T>): string | undefined {
    const { welcomes } = this.terms;
    for (let deals = 0; welcomes && deals < MOST_DEALS; deals++) {
      const seed = `${keyOf()}`;
      if (welcomes(openRecord(record, { seed }).view(), record.bots, seed)) return seed;
    }
    return undefined;
  }

  private lent(chair: Chair<T>): Opening<T> {
    const { game, mostPlayers } = this.terms;
    if (!v.is(CHAIR, chair) || chair.game !== game.id) throw new GameError(`"chair" must be a chair at ${game.title}.`);
    checkSeats(chair.names.length, mostPlayers);
    return { mode: 'play', seating: inChair(chair) };
  }

  private handed(given: Match<T>): Opening<T> {
    const { game, mostPlayers } = this.terms;
    if (given.game?.id !== game.id) throw new GameError(`"match" must be a match of ${game.title}.`);
    const match = given instanceof Match ? given : new Mirror(game, given);
    checkSeats(match.names.length, mostPlayers);
    const { bots, mode } = this.settings;
    if (bots && bots.length !== match.names.length)
      throw new GameError(`"players" lists ${bots.length} seats, but the match has ${match.names.length}.`);
    if (bots) match.seatBots(bots);
    return this.open(match, mode);
  }

  private replay(match: Match<T>, place = this.settings.move ?? 0): Opening<T> {
    const seating = new Replay(match);
    return { mode: 'replay', seating, reel: seating.reelAt(place) };
  }

  /** Compares a match that came from a post with what this browser has seen of it. */
  private byPost(match: Match<T>): Opening<T> {
    const { office, stores } = this;
    const { record } = match;
    const box = stores.postBox(record.post ? record.id : stores.playing(), office.saving);
    const kept = box.load();
    const seating = new Correspondence(match, box, office);
    const opening = { mode: 'post', seating } as const;
    const backTo = (own: GameRecord<T>): Opening<T> => this.byPost(openRecord(own, { dice: 'manual' }));
    if (!record.post) {
      if (kept && !kept.over && this.settings.mode === 'post') return backTo(kept.record);
      seating.question = { kind: 'lobby' };
      return opening;
    }
    if (office.saving) stores.playing(record.id);
    if (!kept) {
      seating.question = { kind: 'who' };
      return match.result ? this.replay(match) : opening;
    }
    const difference = firstDifference(kept.record, record, kept.seat);
    const [posted, seen] = [record.entries.length, kept.record.entries.length];
    if (difference) {
      seating.question = { kind: 'flagged', difference, seat: kept.seat, seen: kept.record };
      return opening;
    }
    if (posted < seen) return { ...backTo(kept.record), message: posted < kept.from ? WORDS.older : undefined };
    seating.sit(kept.seat, posted === seen ? kept : undefined);
    return { ...opening, reel: seating.reelFrom(seen) };
  }
}
