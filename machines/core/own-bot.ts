/** A developer's own bot: a function that is given what its seat may know, and is not trusted to answer well. */
import { attempt, GameError } from './errors.js';
import { logEntry, type LogEntry } from './log.js';
import type { Random } from './random.js';
import type { GameTypes, Rulebook, View } from './rulebook.js';
import type { Step } from './step.js';
import { shown } from './text.js';

/** Like `Math.random`, but fixed by the seed. */
export interface Draws {
  (): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** What a bot is asked. All of it is the bot's own copy. */
export interface Question<T extends GameTypes = GameTypes> {
  readonly seat: number;
  readonly view: View<T>;
  /** Never empty. */
  readonly moves: T['move'][];
  readonly log: readonly LogEntry<T>[];
  readonly random: Draws;
  /** Aborts once the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

/** One of the moves, or its text. Out of turn, nothing is a pass. */
type Answer<T extends GameTypes> = T['move'] | string | undefined;

export interface OwnBot<T extends GameTypes = GameTypes> {
  (question: Question<T>): Answer<T> | PromiseLike<Answer<T>>;
  /** What records and errors call it. By default, the function's name, which a minifier may change. */
  displayName?: string;
  /** Milliseconds that it may take over a move: 10,000 by default. */
  timeout?: number;
}

/** An own bot in a seat. One that was read from a record has only its name. */
export interface NamedBot<T extends GameTypes = GameTypes> {
  readonly name: string;
  choose?(question: Question<T>): ReturnType<OwnBot<T>>;
  readonly timeout?: number | undefined;
}

/** Where a game stands, for a bot that is to be asked about it. */
export interface Standing<T extends GameTypes> {
  readonly game: Rulebook<T>;
  readonly names: readonly string[];
  readonly steps: readonly Step<T>[];
  readonly view: View<T>;
  readonly moves: readonly T['move'][];
}

/** A bot has thrown, run out of time or chosen no legal move. */
export class BotError extends GameError {}

const USUAL_TIMEOUT = 10_000;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** A pattern for a bot's name, which has nothing that a forum would take for markup. */
export const BOT_NAME = '[\\p{L}\\p{N}-]{1,30}';

/** As a record can hold it, and never a level's. */
export function botName(given: string): string {
  const words = given.replace(/^bound /, '').match(/[\p{L}\p{N}]+/gu) ?? ['unnamed'];
  return [...words.join('-').replace(/^(random|easy|normal|hard)$/i, 'own-$1')].slice(0, 30).join('');
}

export const namedBot = <T extends GameTypes>(choose: OwnBot<T>): NamedBot<T> => ({
  name: botName(`${choose.displayName ?? choose.name}`),
  choose,
  timeout: choose.timeout,
});

export const drawsOf = (random: Random): Draws =>
  Object.assign(() => random.fraction(), { pick: <Item>(items: readonly Item[]) => random.pick(items) });

/** By seat, a step's entry in the logs that bots are given. */
const entries = new WeakMap<object, unknown[]>();

function logFor<T extends GameTypes>({ game, names, steps, view }: Standing<T>, seat: number): LogEntry<T>[] {
  return steps.map((step) => {
    if (!entries.has(step)) entries.set(step, []);
    const own = entries.get(step) as LogEntry<T>[];
    return (own[seat] ??= structuredClone(logEntry({ game, names, options: view.options }, step, seat)));
  });
}

/** Gives one of the standing's moves, or nothing for a pass. Rejects with a `BotError`, or with the signal's reason. */
export async function askOwn<T extends GameTypes>(
  { name, choose, timeout = USUAL_TIMEOUT }: NamedBot<T>,
  standing: Standing<T>,
  seat: number,
  random: Random,
  signal?: AbortSignal,
): Promise<T['move'] | undefined> {
  const fault = (what: string, cause?: unknown): BotError => new BotError(`The bot "${name}" ${what}`, { cause });
  if (!choose) throw fault('is named in the record, but was not given.');
  signal?.throwIfAborted();
  const { game, view, moves } = standing;
  const waited = view.toAct.includes(seat);
  const over = new AbortController();
  const stop = (): void => over.abort(signal!.reason);
  const late = (): void => over.abort(fault(`gave no move within ${timeout} ms.`));
  const timer = setTimeout(late, Math.min(timeout, LONGEST_TIMEOUT));
  signal?.addEventListener('abort', stop);
  const question = {
    ...{ seat, view, moves: moves.map((move) => ({ ...move })), random: drawsOf(random), signal: over.signal },
    get log() {
      return logFor(standing, seat);
    },
  };
  const answer = await new Promise<Answer<T>>((resolve, reject) => {
    over.signal.addEventListener('abort', () => reject(over.signal.reason));
    (async () => choose(question))().then(resolve, (error) =>
      reject(fault(`failed: ${error?.message ?? error}`, error)),
    );
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  });
  if (!answer && !waited) return undefined;
  const text = attempt(() => (typeof answer === 'string' ? game.parse(answer) : [answer!]).map(game.format).join('; '));
  const move = moves.find((own) => game.format(own) === text);
  if (!move) throw fault(`chose ${shown(typeof text === 'string' ? text : answer)}, which is not a legal move.`);
  return move;
}
