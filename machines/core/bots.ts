import { GameError } from './errors.js';
import { namedBot, type NamedBot, type OwnBot } from './own-bot.js';
import { Random, type Key } from './random.js';
import type { GameTypes } from './rulebook.js';
import { listed, shown } from './text.js';
import type { Walker } from './walker.js';

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** The levels that each game has a bot for, and that a person is offered. */
export const RANKS = ['easy', 'normal', 'hard'] as const;

export type Rank = (typeof RANKS)[number];

/** The bot in a seat: one of the game's, or a developer's own. */
export type SeatedBot<T extends GameTypes = GameTypes> = Level | NamedBot<T>;

export interface Choice<Move> {
  readonly move: Move;
  /** Why, in a short sentence for a hint. */
  readonly reason?: string;
}

/** A search that yields, every millisecond or so of work, wherever it could be paused. */
export type Thinking<Move> = Generator<void, Choice<Move> | undefined, void>;

/**
 * Chooses for a seat that has a legal move; out of turn it may pass by giving nothing. The walker is the bot's
 * own, with rivals' secrets overwritten. The choice depends on that and on `random` alone: never on a clock,
 * on earlier calls, or on arithmetic that differs between engines (`Math.exp`, `log`, `pow`).
 */
export type Bot<T extends GameTypes> = (
  walker: Walker<T>,
  seat: number,
  random: Random,
) => Choice<T['move']> | Thinking<T['move']> | undefined;

export type Bots<T extends GameTypes> = Readonly<Record<Rank, Bot<T>>>;

export function checkLevel(level: unknown): Level {
  const known = LEVELS.find((own) => own === level);
  if (!known) throw new GameError(`A bot's level must be ${listed(LEVELS, 'or')}, not ${shown(level)}.`);
  return known;
}

/** Takes a level, a developer's function, or a bot that has been seated before. */
export function seated<T extends GameTypes>(bot: SeatedBot<T> | OwnBot<T>): SeatedBot<T> {
  return typeof bot === 'function' ? namedBot(bot) : isOwn(bot) ? bot : checkLevel(bot);
}

export const isOwn = <T extends GameTypes>(bot: SeatedBot<T> | Bot<T> | null | undefined): bot is NamedBot<T> =>
  typeof bot === 'object' && typeof bot?.name === 'string';

export const nameOfBot = <T extends GameTypes>(bot: SeatedBot<T>): string => (isOwn(bot) ? bot.name : bot);

export const isThinking = <Move>(answer: Choice<Move> | Thinking<Move> | undefined): answer is Thinking<Move> =>
  !!answer && 'next' in answer;

export const botOf = <T extends GameTypes>(
  bots: Readonly<Record<Rank, Bot<T> | NamedBot<T>>>,
  bot: SeatedBot<T> | Bot<T>,
): Bot<T> | NamedBot<T> | 'random' => (typeof bot === 'string' && bot !== 'random' ? bots[bot] : bot);

/** `step` counts the moves so far, so that one key serves a whole game. */
export const randomFor = (key: Key, step: number, seat: number): Random => new Random(key, 'bot', step * 1000 + seat);

/** Puts the question to a bot that searches the walker. */
export function consult<T extends GameTypes>(
  walker: Walker<T>,
  seat: number,
  bot: Bot<T> | 'random',
  key: Key,
  step: number,
): ReturnType<Bot<T>> {
  const random = randomFor(key, step, seat);
  if (bot === 'random') return { move: random.pick(walker.moves(seat)) };
  const own = walker.clone();
  walker.game.conceal?.(own.position, seat);
  return bot(own, seat, random);
}
