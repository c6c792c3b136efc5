import { isAside, type Aside } from './asides.js';
import type { GameTypes, Hidden } from './game.js';
import type { GameRecord } from './record.js';
import type { Step } from './referee.js';
import type { Seat } from './seats.js';

export interface LogEntry<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  /** A rival's bid or throw is `{ type, hidden: true }`; the effect that shows it comes later. */
  readonly move: T['move'] | Aside | Hidden;
  /** What happened, in words. */
  readonly text: string;
  readonly effects: readonly T['effect'][];
}

function describeAside(aside: Aside, name: string, names: readonly string[]): string {
  const leaves = names.length > 2 ? 'resigns, and a bot takes the seat' : 'resigns';
  switch (aside.type) {
    case 'resign':
      return `${name} ${leaves}.`;
    case 'replace':
      return `${name} hands ${names[aside.player]}'s seat to a bot.`;
    case 'seal':
      return `${name} seals a choice.`;
    case 'reveal':
      return `${name} sealed "${aside.move}", which is not legal, and so ${leaves}.`;
  }
}

/** A step as one seat may know it. No viewer means a spectator. Where it knows the same as `another` seat's entry, they share that one. */
export function logEntry<T extends GameTypes>(
  { game, names, options }: Pick<GameRecord<T>, 'game' | 'names' | 'options'>,
  step: Step<T>,
  viewer: number | undefined,
  another?: LogEntry<T>,
): LogEntry<T> {
  const { seat, charted } = step;
  if (!charted && isAside(step.move)) {
    return { seat, move: { ...step.move }, text: describeAside(step.move, names[seat as number]!, names), effects: [] };
  }
  const effects = step.effects.map((effect) => game.censor?.(effect, viewer) ?? effect);
  if (another && !step.secret && effects.every((effect, index) => effect === another.effects[index])) return another;
  const move: T['move'] | Hidden =
    step.secret && seat !== viewer ? { type: step.move.type, hidden: true } : { ...charted! };
  return { seat, move, text: game.describe({ seat, move, effects }, names, options), effects };
}
