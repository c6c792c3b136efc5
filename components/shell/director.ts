import { attempt, GameError, OtherGameError } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import { Match } from '../../machines/core/match.js';
import { keyOf } from '../../machines/core/random.js';
import { isFields } from '../../machines/core/resolve-options.js';
import { loadFrom, openRecord } from '../../machines/record/index.js';
import type { Kit } from './board.js';
import { copyByHand, copyText } from './copy.js';
import { fire } from './events.js';
import { mirror } from './mirror.js';
import type { ModeFactory, ModeName, Sheet, Stage } from './mode.js';
import { PlayMode } from './play-mode.js';
import { PostMode } from './post/mode.js';
import { postedGames } from './post/store.js';
import { ReplayMode } from './replay/mode.js';
import { sampleMatch } from './sample.js';
import { Saves, type Save } from './saves.js';
import { Session } from './session.js';
import { checkSeats, layTable, readSettings, type Settings, type Table, type Tag } from './settings.js';
import { startSheet } from './start-screen.js';
import { WORDS } from './words.js';

export interface Notice {
  readonly text: string;
  readonly action?: readonly [label: string, run: () => void];
}

const MODES: Readonly<Record<ModeName, ModeFactory>> = {
  play: (session) => new PlayMode(session),
  replay: (session) => new ReplayMode(session),
  post: (session) => new PostMode(session),
};

const MOST_DEALS = 60;

/** By each mirror, the match that the page knows. */
const ORIGINALS = new WeakMap<object, object>();

/** What the tag says about the game, as text that is the same whenever that is. */
export function tagText(values: unknown[]): string {
  try {
    return JSON.stringify(values.map((value) => (isFields(value) ? value : String(value ?? ''))));
  } catch {
    return '';
  }
}

/** Decides which match is on an element's table, keeps it saved, and tells the page what happens in it. */
export class Director<T extends GameTypes> implements Stage<T> {
  settings!: Settings<T>;
  session: Session<T> | undefined;
  /** The session is only the picture behind the start screen. */
  sample = false;
  saves: Saves<T> | undefined;
  sheet: Sheet<T> | undefined;
  /** Why there is no game. */
  error: string | undefined;
  notice: Notice | undefined;
  message = '';
  pace = 0;
  page: string | undefined;
  resting = true;

  private connected = false;
  private saving = false;
  private warned = false;
  /** How many of the match's entries the page has been told of, and whether it has been told the result. */
  private told = 0;
  private ended = false;
  private unsubscribe: (() => void) | undefined;

  constructor(
    readonly kit: Kit<T>,
    private readonly host: HTMLElement & { requestUpdate(): void },
  ) {}

  get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  get match(): Match<T> | undefined {
    const own = this.sample ? undefined : this.session?.match;
    return own && ((ORIGINALS.get(own) as Match<T> | undefined) ?? own);
  }

  /** Starts over from what the tag says. A match from the page's script, or a code in its address, comes first. */
  begin(tag: Tag, given: Match<T> | undefined, code: string | undefined): void {
    this.disconnect();
    this.connected = true;
    this.saving = this.sample = false;
    this.session = this.saves = this.sheet = this.notice = undefined;
    this.error = this.attempt(() => {
      const settings = (this.settings = readSettings(this.kit, tag));
      const { mode, record, save } = settings;
      if (save !== false && mode === 'play') {
        this.saves = new Saves(
          this.kit.game,
          save,
          tagText([tag.players, tag.names, tag.options, tag.preset, tag.seed, tag.record]),
        );
      }
      if (given) return this.adopt(given);
      if (code && this.openLinked(code)) return;
      if (mode === 'replay' && !settings.recorded)
        throw new GameError('A replay needs a record: give one in "record", or inside the tag.');
      if (mode !== 'play') return this.open(openRecord(record, { dice: 'manual' }), mode);
      for (const own of this.saves?.own() ?? []) this.resume(own);
      if (this.session) return;
      if (settings.bots || record.entries.length) this.play(record);
      else this.showStart();
      // Its neighbours claim their own saves first.
      queueMicrotask(() => this.offerSpare());
    });
  }

  /** Opens a code from the page's address, unless it is another game's. Says whether it did. */
  openLinked(code: string): boolean {
    const error = attempt(() => {
      const match = loadFrom([this.kit.game], code, { dice: 'manual' }, postedGames(this.kit.game));
      checkSeats(match.names.length, this.kit.mostPlayers);
      this.open(match, match.record.post ? 'post' : 'replay');
    });
    if (error && !(error instanceof OtherGameError)) this.notify({ text: error.message });
    return !error;
  }

  /** Runs something that reads the host's input. Gives the complaint, if it has one, and tells the page. */
  attempt(run: () => void): string | undefined {
    const error = attempt(run);
    if (!(error instanceof GameError)) return undefined;
    fire(this.host, 'game-error', { message: error.message });
    return error.message;
  }

  /** The page is told of the entries after the first `known`, such as a new game's opening rolls. */
  open(match: Match<T>, mode: ModeName, saved = false, known = match.steps.length): void {
    this.seat(match, MODES[mode], false);
    this.saving = saved;
    this.told = known;
    this.save();
    fire(this.host, 'game-start', { names: match.names, options: match.view().options });
    this.tell(match);
  }

  /** Starts the game that the start screen has set up. */
  start(table: Table<T>): void {
    const complaint = this.attempt(() => this.play(layTable(this.kit, table)));
    if (complaint) this.notify({ text: complaint });
  }

  again(): void {
    const { record } = this.settings;
    this.play(
      record.entries.length
        ? record
        : { ...this.session!.match.record, entries: [], comments: [], post: undefined, id: undefined },
    );
  }

  /** Goes on with a saved game, under this element's name from now on. */
  resume(save: Save): void {
    const complaint = this.attempt(() => this.open(this.saves!.resume(save), 'play', true));
    if (complaint)
      this.notify({ text: WORDS.damagedSave(complaint), action: [WORDS.copySave, () => this.copy(save.text)] });
  }

  showStart(): void {
    if (!this.session) this.seat(sampleMatch(this.kit, this.settings), () => ({ seats: [] }), true);
    this.showSheet(startSheet(this));
  }

  connect(): void {
    this.connected = true;
    this.saves?.claim();
    this.unsubscribe?.();
    this.unsubscribe = this.session?.match.subscribe(() => this.changed());
    if (this.session && this.told !== this.session.match.steps.length) this.changed();
    this.wake();
  }

  /** Leaves no timer or listener behind. */
  disconnect(): void {
    this.connected = false;
    this.saves?.release();
    this.unsubscribe?.();
    this.session?.stop();
  }

  wake(): void {
    if (this.connected) this.session?.wake();
  }

  refresh(): void {
    this.host.requestUpdate();
  }

  say(text: string): void {
    // A screen reader repeats a message only if it differs.
    this.message = text && text === this.message ? `${text}\u00a0` : text;
    this.refresh();
  }

  notify(notice?: Notice): void {
    this.notice = notice;
    this.refresh();
  }

  copy(text: string): void {
    void copyText(text).then((copied) =>
      copied ? this.say(WORDS.copied) : this.showSheet({ title: WORDS.copy, body: () => copyByHand(text) }),
    );
  }

  showSheet(sheet?: Sheet<T>): void {
    this.sheet = sheet ?? (this.sample ? startSheet(this) : undefined);
    this.refresh();
  }

  linkTo(code: string): string | undefined {
    return this.page && `${this.page}#${code}`;
  }

  /** After an edit to the tag, the reader's game belongs to no element. */
  private offerSpare(): void {
    const [save] = this.saves?.spare() ?? [];
    if (save && !this.notice) this.notify({ text: WORDS.otherSave, action: [WORDS.resume, () => this.resume(save)] });
  }

  private play(record: Settings<T>['record']): void {
    const { seed } = this.settings;
    let match = openRecord(record, { seed });
    // The game that a first start screen begins is dealt again until it suits a newcomer, unless the tag fixes the dice.
    for (let deals = this.sample && seed === undefined && this.kit.welcomes ? MOST_DEALS : 0; deals--;) {
      match = openRecord(record, { seed: `${keyOf()}` });
      if (this.kit.welcomes!(match)) break;
    }
    this.saves?.makeWay(this.saving);
    this.open(match, 'play', true, record.entries.length);
  }

  private adopt(given: Match<T>): void {
    const { game } = this.kit;
    if (given.game?.id !== game.id) throw new GameError(`"match" must be a match of ${game.title}.`);
    const match = given instanceof Match ? given : mirror(game, given);
    ORIGINALS.set(match, given);
    checkSeats(match.names.length, this.kit.mostPlayers);
    const { bots, mode } = this.settings;
    if (bots && bots.length !== match.names.length)
      throw new GameError(`"players" lists ${bots.length} seats, but the match has ${match.names.length}.`);
    if (bots) match.seatBots(bots);
    this.open(match, mode);
  }

  private seat(match: Match<T>, mode: ModeFactory, sample: boolean): void {
    this.session?.stop();
    this.sample = sample;
    this.sheet = this.error = undefined;
    if (this.notice?.action?.[0] === WORDS.resume) this.notice = undefined;
    this.told = match.steps.length;
    this.ended = !!match.result;
    this.session = new Session(this, match, mode);
    this.say('');
    if (this.connected) this.connect();
  }

  private changed(): void {
    const { match } = this.session!;
    this.message = '';
    this.save();
    this.wake();
    this.told = Math.min(this.told, match.steps.length);
    this.tell(match);
  }

  /** A listener may play a move of its own, so the count is kept as each is told. */
  private tell(match: Match<T>): void {
    while (match === this.session?.match && this.told < match.steps.length)
      fire(this.host, 'game-move', match.log()[this.told++]!);
    if (match !== this.session?.match) return;
    const { result } = match;
    const fresh = !this.ended;
    this.ended = !!result;
    if (result && fresh) fire(this.host, 'game-end', result);
  }

  private save(): void {
    if (!this.saving || !this.saves || this.saves.write(this.session!.match) || this.warned) return;
    this.warned = true;
    this.notify({ text: WORDS.notSaved });
  }
}
