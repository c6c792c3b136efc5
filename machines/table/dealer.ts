import * as v from 'valibot';
import { isOwn } from '../core/bots.js';
import type { Chair } from '../core/chair.js';
import { attempt, GameError, OtherGameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import { Match } from '../core/match.js';
import type { GameRecord } from '../core/record.js';
import { firstDifference } from '../post/compare.js';
import { loadFrom, openRecord } from '../record/index.js';
import { writeText } from '../record/write-text.js';
import { Attempt, type Help } from './attempt.js';
import { Correspondence, type PostOffice } from './correspondence.js';
import { excerpt } from './excerpt.js';
import { diagramOf, isExhibit, puzzleOf } from './exhibits.js';
import { Lesson } from './lesson.js';
import { Mirror } from './mirror.js';
import { OneScreen } from './one-screen.js';
import { readPlace } from './places.js';
import { Replay } from './replay.js';
import { sampleMatch } from './sample.js';
import { inChair, type Notice, type Opening, type Seating } from './seating.js';
import { fileSecrets } from './secrets.js';
import { checkSeats, readSettings, recordOf, tagText, type Lineup, type ModeName } from './settings.js';
import type { Settings, Tag } from './settings.js';
import type { Pad, Save, Saves, Stores } from './stores.js';
import type { Terms } from './terms.js';
import { WORDS } from './words.js';

/** What a page asks for. A chair, a match or a code from its address comes before the tag, in that order. */
export interface Order<T extends GameTypes = GameTypes> {
  readonly tag: Tag;
  readonly chair?: Chair<T>;
  readonly match?: Match<T>;
  readonly code?: string;
}

const CHAIR = v.object({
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
    const { mode, save, day } = this.settings;
    const saving = save !== false;
    const owner = [tag.players, tag.names, tag.options, tag.preset, tag.seed, tag.record, ...(day ? [day] : [])];
    this.saves =
      saving && !isExhibit(mode) ? stores.saves(save, tagText(mode === 'play' ? owner : [...owner, mode])) : undefined;
    this.office = { ...sitting, saving, posts: stores.posts(saving), mostPlayers: terms.mostPlayers };
  }

  first({ chair, match, code }: Order<T>): Opening<T> {
    if (chair) return this.lent(chair);
    if (match) return this.handed(match);
    if (isExhibit(this.settings.mode)) return this.exhibit();
    const linked = code === undefined ? undefined : this.linked(code);
    if (linked && 'seating' in linked) return linked;
    const opening = this.fromTag();
    return linked ? { ...opening, notice: linked } : opening;
  }

  /** Opens what the page's address names, or says why not. Another game's is no fault. */
  linked(place: string): Opening<T> | Notice | undefined {
    const own = readPlace(place);
    if (own && (own.game !== this.terms.game.id || !own.id)) return undefined;
    const found = own ? (this.kept(own.id!) ?? { kind: 'link' as const, cause: WORDS.notHere }) : this.coded(place);
    return found && 'seating' in found ? { ...found, linked: true } : found;
  }

  /** One of this browser's games, by its id. */
  kept(id: string): Opening<T> | Notice | undefined {
    const save = this.saves?.find(id);
    if (save) return this.resume(save);
    const kept = /^\d{6}$/.test(id) ? this.office.posts.box(Number(id)).load() : undefined;
    const opening = kept && attempt(() => this.byPost(openRecord(kept.record, { dice: 'manual' })));
    return opening instanceof GameError ? { kind: 'link', cause: opening.message } : opening;
  }

  /** A match as it is, which is not saved unless it is played by post. For `replay` and `post` its dice should be manual. */
  open(match: Match<T>, mode: ModeName): Opening<T> {
    if (mode === 'play') return { mode, seating: new OneScreen(match) };
    if (mode === 'diagram') return diagramOf(match.chair(this.settings.seat), match);
    if (mode === 'puzzle') return this.pose(match.record);
    return mode === 'post' ? this.byPost(match) : this.replay(match);
  }

  replay(match: Match<T>, place = this.settings.move ?? 0): Opening<T> {
    const seating = new Replay(match, this.pad('notes', match.toText()));
    return { mode: 'replay', seating, reel: seating.reelAt(place) };
  }

  /** What a tag for a replay or for play by post shows by itself. */
  home(): Opening<T> {
    const { mode, record, recorded } = this.settings;
    if (mode === 'replay' && !recorded)
      throw new GameError('A replay needs a record: give one in "record", or inside the tag.');
    if (this.saves) this.saves.open = undefined;
    return this.open(openRecord(record, { dice: 'manual' }), mode);
  }

  /** The game that the start screen has set up. */
  start(lineup: Lineup<T>): Opening<T> {
    return this.deal(recordOf(this.terms, lineup));
  }

  /** The guided first turn, which leads on to that game. */
  learn(lineup: Lineup<T>): Opening<T> {
    return { mode: 'lesson', seating: new Lesson(this.terms.game, this.terms.lesson!, lineup) };
  }

  /** The same game from its beginning. After a game by post, that is an invitation to another; after a puzzle, the next try. */
  again(leaving: Seating<T>, help?: Help): Opening<T> {
    if (leaving instanceof Attempt) return { mode: 'puzzle', seating: leaving.next(help) };
    const { record, mode } = this.settings;
    const bare = { ...leaving.match!.record, entries: [], comments: [] };
    if (leaving instanceof Correspondence) {
      return this.byPost(openRecord(leaving.found(bare, leaving.me?.seat ?? 0), { dice: 'manual' }));
    }
    return this.deal(record.entries.length && mode === 'play' ? record : { ...bare, post: undefined, id: undefined });
  }

  /** A new game at one screen, from the end of a record. It is `idle` if nobody asked for it. */
  deal(record: GameRecord<T>, { idle = false } = {}): Opening<T> {
    const match = this.withOwnBots(openRecord(record, { seed: this.settings.seed }));
    this.saves?.resume();
    return { mode: 'play', seating: new OneScreen(match, this.saves, { idle }), known: record.entries.length };
  }

  /** Goes on with a saved game, under this element's name from now on. */
  resume(save: Save): Opening<T> | Notice {
    const saves = this.saves!;
    const opening = attempt((): Opening<T> => {
      const { record, seed, ...progress } = saves.read(save);
      const match = this.withOwnBots(loadFrom([this.terms.game], record, { seed }));
      saves.resume(save);
      return { mode: 'play', seating: new OneScreen(match, saves, progress) };
    });
    return opening instanceof GameError ? { kind: 'damaged', cause: opening.message, save } : opening;
  }

  /** The game that this tab had open comes first, and then the newest. */
  private fromTag(): Opening<T> {
    const { mode, record, bots, address } = this.settings;
    const { saves } = this;
    // On a page of its own, an invitation has an address of its own too.
    const open = saves?.open && !(address && mode === 'post') ? this.kept(saves.open) : undefined;
    const resumed = open && 'seating' in open ? open : undefined;
    if (mode !== 'play') return resumed ?? this.home();
    const others =
      saves?.own().filter((save) => !resumed || attempt(() => saves.read(save)) instanceof GameError) ?? [];
    const tried = [...(open ? [open] : []), ...others.map((save) => this.resume(save))];
    const notice = tried.findLast((one) => 'kind' in one);
    const opening = tried.find((one) => 'seating' in one) ?? {
      ...(bots || record.entries.length ? this.deal(record, { idle: true }) : this.sample()),
      fresh: true,
    };
    return notice ? { ...opening, notice } : opening;
  }

  /** A record has only the names of a page's own bots, which the tag gives again. */
  private withOwnBots(match: Match<T>): Match<T> {
    const given = this.settings.bots ?? [];
    match.seatBots(
      match.record.bots.map((bot, seat) =>
        isOwn(bot) ? ([given[seat], ...given].find((own) => isOwn(own) && own.name === bot.name) ?? bot) : bot,
      ),
    );
    return match;
  }

  private exhibit(): Opening<T> {
    const { mode, record, move } = this.settings;
    if (mode === 'puzzle') return this.pose(record);
    return this.open(openRecord(excerpt(record, move), { dice: 'manual' }), mode);
  }

  private pose(record: GameRecord<T>): Opening<T> {
    const { game, setter } = this.terms;
    if (!setter) throw new GameError(`${game.title} has no puzzles.`);
    const puzzle = puzzleOf(setter, record, this.settings);
    const subject = `${writeText(puzzle.record)}${puzzle.seat} ${this.settings.goal ?? ''}`;
    return { mode: 'puzzle', seating: new Attempt(puzzle, this.pad('puzzle', subject)) };
  }

  private pad(...[kind, subject]: Parameters<Stores<T>['pad']>): Pad | undefined {
    return this.settings.save === false ? undefined : this.stores.pad(kind, subject);
  }

  private coded(code: string): Opening<T> | Notice | undefined {
    const { game, mostPlayers } = this.terms;
    const opening = attempt(() => {
      const known = this.office.posts.all().map(({ record }) => record);
      const match = loadFrom([game], code, { dice: 'manual' }, known);
      checkSeats(match.names.length, mostPlayers);
      const [, move] = /^\w+&move=(\d+)/.exec(code) ?? [];
      if (move !== undefined) return this.replay(match, Number(move));
      if (match.record.post) return this.byPost(match);
      // A variant's code is what the tag was made from.
      return !match.steps.length && this.settings.mode === 'post' && this.settings.recorded
        ? this.home()
        : this.replay(match);
    });
    if (!(opening instanceof GameError)) return opening;
    return opening instanceof OtherGameError ? undefined : { kind: 'link', cause: opening.message };
  }

  private sample(): Opening<T> {
    return { mode: 'start', seating: inChair(sampleMatch(this.settings.record, this.terms.sampleMoves).chair()) };
  }

  private lent(chair: Chair<T>): Opening<T> {
    const { game, mostPlayers } = this.terms;
    if (!v.is(CHAIR, chair) || chair.game !== game.id) throw new GameError(`"chair" must be a chair at ${game.title}.`);
    checkSeats(chair.names.length, mostPlayers);
    return this.settings.mode === 'diagram' ? diagramOf(chair) : { mode: 'play', seating: inChair(chair) };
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

  /** Compares a match that came from a post with what this browser has seen of it. */
  private byPost(match: Match<T>): Opening<T> {
    const { office, saves } = this;
    const { record } = match;
    const box = office.posts.box(record.id);
    const stored = record.post && box.load();
    const kept = stored?.undecided ? undefined : stored;
    const seating = new Correspondence(match, box, office, kept?.written);
    const opening = { mode: 'post', seating } as const;
    if (!record.post) {
      seating.question = { kind: 'lobby' };
      return opening;
    }
    if (!kept && match.result) return this.replay(match);
    fileSecrets(office.posts, match);
    if (saves) saves.open = `${record.id}`;
    if (!kept) {
      box.keep({ record, undecided: true });
      seating.question = { kind: 'who' };
      return opening;
    }
    const { seat, written } = kept;
    const rewritten = firstDifference(kept.record, record, undefined);
    const difference = rewritten ?? firstDifference(kept.record, record, seat);
    if (difference) {
      seating.question = { kind: rewritten ? 'flagged' : 'elsewhere', difference, seat, seen: kept.record };
      return opening;
    }
    const posted = record.entries.length;
    const seen = kept.record.entries.length;
    if (posted < seen) {
      const older = posted < (written?.to === seen ? written.from : seen);
      return { ...this.byPost(openRecord(kept.record, { dice: 'manual' })), message: older ? WORDS.older : undefined };
    }
    seating.sit(seat);
    return { ...opening, reel: seating.reelFrom(seen) };
  }
}
