import { phrasesOf } from '../lang/catalogue.js';
import { paragraph } from '../lang/common.js';
import { asideLog } from '../lang/english.generated.js';
import { say, type Phrase, type Text } from '../lang/say.js';
import { isAside, type Aside } from './asides.js';
import type { GameTypes, Hidden, Rulebook } from './rulebook.js';
import type { Seat } from './seats.js';
import type { Step } from './step.js';

export interface LogEntry<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  /** A rival's bid or throw is `{ type, hidden: true }`; the effect that shows it comes later. */
  readonly move: T['move'] | Aside | Hidden;
  /** What happened, in words. */
  readonly text: string;
  /** The same as a phrase of the catalogues. Several sentences come as `common.sentences`. */
  readonly key: string;
  readonly values: Phrase['values'];
  readonly effects: readonly T['effect'][];
}

const LOG = /* @__PURE__ */ phrasesOf(asideLog);

export function describeAside(aside: Aside, seat: Seat, names: readonly string[]): Phrase {
  const name = names[seat as number]!;
  const replaced = names.length > 2;
  switch (aside.type) {
    case 'resign':
      return (replaced ? LOG.left : LOG.resigned)({ name });
    case 'replace':
      return LOG.replaced({ name, other: names[aside.player]! });
    case 'seal':
      return LOG.sealed({ name });
    case 'reveal':
      return (replaced ? LOG.leftBySeal : LOG.resignedBySeal)({ name, move: aside.move });
  }
}

function told(text: Text): Phrase & { text: string } {
  const { key, values } = paragraph(text);
  return { text: say(text), key, values };
}

/** A step as one seat may know it. No viewer means a spectator. Where it knows the same as `another` seat's entry, they share that one. */
export function logEntry<T extends GameTypes>(
  { game, names, options }: { game: Rulebook<T>; names: readonly string[]; options: T['options'] },
  step: Step<T>,
  viewer: number | undefined,
  another?: LogEntry<T>,
): LogEntry<T> {
  const { seat, charted } = step;
  if (!charted && isAside(step.move)) {
    return { seat, move: { ...step.move }, ...told(describeAside(step.move, seat, names)), effects: [] };
  }
  const effects = step.effects.map((effect) => game.censor?.(effect, viewer) ?? effect);
  if (another && !step.secret && effects.every((effect, index) => effect === another.effects[index])) return another;
  const move: T['move'] | Hidden =
    step.secret && seat !== viewer ? { type: step.move.type, hidden: true } : { ...charted! };
  return { seat, move, ...told(game.describe({ seat, move, effects }, names, options)), effects };
}
