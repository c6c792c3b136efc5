/** What this browser knows of each game by post. Where storage is refused, it lasts as long as the page. */
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { Game, GameTypes } from '../../../machines/core/game.js';
import type { GameRecord } from '../../../machines/core/record.js';
import { secretsIn } from '../../../machines/post/seals.js';
import { readRecord } from '../../../machines/record/index.js';
import { writeText } from '../../../machines/record/write-text.js';
import { pageName, readStored, store, storedKeys } from '../storage.js';

const VERSION = 1;

export interface Kept<T extends GameTypes> {
  /** All that this player has seen or played. */
  readonly record: GameRecord<T>;
  /** Nothing for a spectator. */
  readonly seat?: number;
  /** How many entries were in the thread before this player's post. */
  readonly from: number;
  readonly inviting?: boolean;
  readonly copied?: boolean;
  readonly over?: boolean;
}

const unsaved = new Map<string, string>();

const read = (key: string): string | undefined => unsaved.get(key) ?? readStored(key);

function parse<T extends GameTypes>(game: Game<T>, text = ''): Kept<T> | undefined {
  try {
    const { version, record, ...rest } = JSON.parse(text) as Kept<T> & { version: number; record: string };
    const found = attempt(() => readRecord([game], record));
    return version === VERSION && !(found instanceof GameError) ? { ...rest, record: found } : undefined;
  } catch {
    return undefined;
  }
}

export function keptGames<T extends GameTypes>(game: Game<T>): Kept<T>[] {
  const shelf = `post:${game.id}:`;
  const keys = new Set([...storedKeys(shelf), ...unsaved.keys()].filter((key) => key.startsWith(shelf)));
  return [...keys].flatMap((key) => parse(game, read(key)) ?? []);
}

/** The games that a post with only new moves may continue. */
export const postedGames = <T extends GameTypes>(game: Game<T>): GameRecord<T>[] =>
  keptGames(game).map(({ record }) => record);

/** The id of the game that this tab has open on this page, or 0. Giving one sets it. */
export function playing<T extends GameTypes>(game: Game<T>, id?: number): number {
  const key = `posting:${game.id}:${pageName()}`;
  if (id !== undefined) store(key, `${id}`, 'sessionStorage');
  return Number(readStored(key, 'sessionStorage') ?? 0);
}

/** One game's place in storage. Its secrets have a key of their own, and are only ever added to. */
export class Shelf<T extends GameTypes> {
  /** The last write will outlast the page. */
  lasting = true;
  private readonly name: string;
  private lastSeen: string | undefined;

  constructor(
    private readonly game: Game<T>,
    id: number | undefined,
    private readonly saving: boolean,
  ) {
    this.name = `${game.id}:${id}`;
  }

  /** Another tab has moved the game on. */
  get stale(): boolean {
    return ![this.lastSeen, undefined].includes(read(`post:${this.name}`));
  }

  get secrets(): string[] {
    return secretsIn(read(`secret:${this.name}`) ?? '');
  }

  /** The first of these seals from now on. */
  addSecrets(secrets: readonly string[]): void {
    this.write(`secret:${this.name}`, [...new Set([...secrets, ...this.secrets])].join(' '));
  }

  load(): Kept<T> | undefined {
    const text = (this.lastSeen = read(`post:${this.name}`));
    const kept = parse(this.game, text);
    if (text && !kept) this.write(`damaged:${this.name}`, text);
    return kept;
  }

  keep(kept: Kept<T>): void {
    this.lastSeen = JSON.stringify({ version: VERSION, ...kept, record: writeText(kept.record) });
    this.write(`post:${this.name}`, this.lastSeen);
  }

  private write(key: string, text: string): void {
    this.lasting = this.saving && store(key, text);
    if (this.lasting) unsaved.delete(key);
    else unsaved.set(key, text);
  }
}
