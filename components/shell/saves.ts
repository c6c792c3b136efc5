/**
 * Each game is saved under a key of its own, and a key is written only while it holds what this tab last left there.
 * So a new game, a second tab or an edited tag can never overwrite a game, nor can anything overwrite a damaged one.
 */
import { GameError } from '../../machines/core/errors.js';
import type { Game, GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { keyOf, type Seed } from '../../machines/core/random.js';
import { sha256, toHex } from '../../machines/core/sha256.js';
import { loadFrom } from '../../machines/record/index.js';
import { pageName, readStored, store, storedKeys } from './storage.js';

const VERSION = 1;
const FINISHED_KEPT = 10;

interface Stored {
  readonly version: number;
  /** The element that it belongs to: a digest of its attributes, and its place among its likes on the page. */
  readonly owner: string;
  readonly time: number;
  readonly over: boolean;
  readonly seed?: Seed;
  readonly record: string;
}

/** A damaged save has only its key and its text. */
export interface Save extends Partial<Stored> {
  readonly key: string;
  readonly text: string;
}

/** The owners that are on the page now. */
const present = new Set<string>();

function readSave(key: string): Save {
  const text = readStored(key) ?? '';
  try {
    return { ...(JSON.parse(text) as object), key, text };
  } catch {
    return { key, text };
  }
}

/** The saves of one element. */
export class Saves<T extends GameTypes> {
  private readonly shelf: string;
  private owner = '';
  private current: Save | undefined;

  /** `tag` is all that the element's attributes say about the game. */
  constructor(
    private readonly game: Game<T>,
    name: string | undefined,
    tag: string,
  ) {
    this.shelf = `save:${game.id}:${encodeURIComponent(name ?? pageName())}:`;
    const digest = toHex(sha256(tag).slice(0, 2));
    for (let place = 0; !this.owner || present.has(this.shelf + this.owner); place++) this.owner = `${digest}.${place}`;
    this.claim();
  }

  claim(): void {
    present.add(this.shelf + this.owner);
  }

  /** Lets an element that is made in this one's place take over. */
  release(): void {
    present.delete(this.shelf + this.owner);
  }

  /** The game that this tab was playing, or else the newest; and any save that nothing can be said about. */
  own(): Save[] {
    const all = this.all().filter(({ owner }) => !owner || owner === this.owner);
    const playing = readStored(this.shelf + this.owner, 'sessionStorage');
    const latest = all.find(({ key, owner }) => owner && key === playing) ?? all.find(({ owner }) => owner);
    return all.filter((save) => save === latest || !save.owner);
  }

  /** Unfinished games that no element here is playing: another tab's, or those of a tag that has been edited. */
  spare(): Save[] {
    const free = (owner: string): boolean => owner === this.owner || !present.has(this.shelf + owner);
    return this.all().filter(({ key, owner, over }) => owner && free(owner) && !over && key !== this.current?.key);
  }

  /** Opens a save and goes on with it. Throws a `GameError` if it is damaged. */
  resume(save: Save): Match<T> {
    if (Number(save.version) > VERSION) throw new GameError('It was made by a newer version of the game.');
    if (save.version !== VERSION || typeof save.record !== 'string') throw new GameError('It is damaged.');
    const match = loadFrom([this.game], save.record, { seed: save.seed });
    this.current = save;
    return match;
  }

  /** Makes way for a new game. The last one is removed only if the player has just given it up. */
  makeWay(givenUp: boolean): void {
    if (givenUp && this.untouched) store(this.current!.key, undefined);
    this.current = undefined;
    const finished = this.all().filter(({ over, version }) => over && version === VERSION);
    for (const { key } of finished.slice(FINISHED_KEPT)) store(key, undefined);
  }

  /** Says whether it could be saved. */
  write(match: Match<T>): boolean {
    const { owner } = this;
    const key = this.untouched ? this.current!.key : this.shelf + toHex(keyOf());
    const stored: Stored = {
      version: VERSION,
      owner,
      time: Date.now(),
      over: !!match.result,
      seed: match.setup.seed,
      record: match.toText(),
    };
    const text = JSON.stringify(stored);
    if (!store(key, text)) return false;
    this.current = { key, text };
    store(this.shelf + owner, key, 'sessionStorage');
    return true;
  }

  private get untouched(): boolean {
    return !!this.current && readStored(this.current.key) === this.current.text;
  }

  /** Newest first. */
  private all(): Save[] {
    return storedKeys(this.shelf)
      .map(readSave)
      .sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }
}
