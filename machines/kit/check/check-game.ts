/** The tests that every game must pass. They need no test runner, and work under any. */
import { GameError } from '../../core/errors.js';
import type { Game, GameTypes } from '../../core/game.js';
import { insistOnGame, newRecord } from '../../core/new-record.js';
import type { Given } from '../../core/options.js';
import { playOut } from '../../core/playout.js';
import { keyOf, Random, type Key, type Seed } from '../../core/random.js';
import type { Entry, GameRecord } from '../../core/record.js';
import { checkSettings } from '../../core/resolve-options.js';
import { inSlices, type Task } from '../../core/slices.js';
import { counted, shown } from '../../core/text.js';
import { checkCount } from '../../lab/plan.js';
import { loadFrom, writeCode } from '../../record/index.js';
import { writeText } from '../../record/write-text.js';
import { PROBES, spelled, type Probe } from './probes.js';
import { shorten, type Sighting } from './shorten.js';
import { Spot } from './spot.js';

export interface Checking<T extends GameTypes = GameTypes> {
  /** Sets of options that between them reach every rule. By default: the defaults, each preset, and the most players. */
  readonly variants?: readonly Given<T['options']>[];
  /** How many games to play at random in each variant: 10 unless given. */
  readonly games?: number;
  /** A random game that has not ended after so many moves is a fault: 5,000 unless given. */
  readonly maxMoves?: number;
  /** Other games than the usual ones, which are always the same. */
  readonly seed?: Seed;
}

export interface Checked {
  readonly games: number;
  readonly positions: number;
}

/** What `checkGame` rejects with. */
export interface Fault extends GameError {
  readonly kind: keyof typeof PROBES | 'thrown' | 'endless' | 'record' | 'bot';
  /** The text of a record, at whose end the fault shows. */
  readonly record: string;
  /** Every shorter game has been tried. Otherwise the record is as short as could be found. */
  readonly shortest: boolean;
}

/** Chance may hide a fault, so it takes many more tries to rule one out than to stumble on it. */
const REPEATS = { playing: 3, shortening: 40 };

/** One variant under test. */
class Inspection<T extends GameTypes> {
  positions = 0;
  private readonly heading: GameRecord<T>;
  private readonly start: Spot<T>;

  constructor(
    private readonly game: Game<T>,
    options: Given<T['options']>,
    private readonly key: Key,
  ) {
    this.heading = newRecord(game, { options });
    this.start = Spot.first(game, this.heading.options);
  }

  /** Plays one game at random, out of turn too, and probes each of its positions. */
  *play(number: number, maxMoves: number): Task<void> {
    const random = new Random(this.key, 'game', number);
    for (let spot = this.start; ;) {
      yield* this.probe(spot);
      if (spot.referee.result) return this.reload(spot);
      if (spot.depth >= maxMoves)
        throw this.fault('endless', `A random game has not ended after ${maxMoves} moves.`, spot.entries);
      spot = spot.after(random.pick(random.pick(spot.choices))) ?? spot;
    }
  }

  /** The easy bots must finish a game. */
  async seatBots(maxMoves: number): Promise<void> {
    const { options, names } = this.heading;
    const entries: Entry<T>[] = [];
    const bots = names.map(() => 'easy' as const);
    const onMove = (seat: Entry<T>['seat'], move: T['move']): unknown => entries.push({ seat, move });
    const { result } = await inSlices(
      playOut(this.game, { options, bots, maxMoves, onMove, seed: `${this.key}` }),
    ).catch((error: Error) => Promise.reject(this.fault('bot', error.message, entries)));
    if (!result) throw this.fault('bot', `The easy bots have not ended a game after ${entries.length} moves.`, entries);
  }

  fault(kind: Fault['kind'], message: string, entries: readonly Entry<T>[], shortest = false): Fault {
    const record = writeText({ ...this.heading, entries });
    const which = shortest ? 'The shortest record that shows it' : 'A record that shows it';
    const error = new GameError(`${message}\n\n${which} has ${counted(entries.length, 'move')}:\n\n${record}`);
    return Object.assign(error, { kind, record, shortest });
  }

  private *probe(spot: Spot<T>): Task<void> {
    const found = this.look(spot, Object.keys(PROBES) as Fault['kind'][], REPEATS.playing);
    this.positions++;
    if (!found) return yield;
    const { kind, probe } = found;
    const again = (own: Spot<T>): string | undefined => {
      const other = this.look(own, [probe], REPEATS.shortening);
      return other?.kind === kind ? other.message : undefined;
    };
    const short = yield* shorten(this.start, found, again);
    throw Object.assign(this.fault(kind, short.message, short.spot.entries, short.shortest), { cause: found.cause });
  }

  /** The first complaint of these probes. Whatever the game's own code throws is one. */
  private look(
    spot: Spot<T>,
    probes: readonly Fault['kind'][],
    repeats: number,
  ): (Sighting<T> & { kind: Fault['kind']; probe: Fault['kind']; cause?: unknown }) | undefined {
    for (const probe of probes) {
      const trial = { repeats, random: new Random(this.key, probe, this.positions) };
      try {
        const message = (PROBES as Record<string, Probe>)[probe]!(spot, trial);
        if (message) return { spot, probe, message, kind: probe };
      } catch (cause) {
        return {
          spot,
          probe,
          cause,
          kind: 'thrown',
          message: `The game's code throws here, or at the next move: ${cause}`,
        };
      }
    }
    return undefined;
  }

  private reload({ entries, referee }: Spot<T>): void {
    const record = { ...this.heading, entries };
    for (const [form, write] of Object.entries({ text: writeText, code: writeCode })) {
      let complaint: string | undefined;
      try {
        const match = loadFrom([this.game], write(record), { dice: 'manual' });
        if (spelled(match.view(0)) !== spelled(referee.view(0))) complaint = 'It leads to another position.';
      } catch (error) {
        complaint = (error as Error).message;
      }
      if (complaint) throw this.fault('record', `A game does not reload from its ${form}. ${complaint}`, entries);
    }
  }
}

function usualVariants<T extends GameTypes>({ presets, players: { min, max } }: Game<T>): Given<T['options']>[] {
  return [{}, ...Object.values(presets), ...(max > min ? [{ players: max } as object] : [])];
}

/** Plays a game at random, and checks what must always hold. Rejects with the first `Fault` that it meets. */
export async function checkGame<T extends GameTypes>(game: Game<T>, checking: Checking<T> = {}): Promise<Checked> {
  insistOnGame(game);
  checkSettings(checking, ['variants', 'games', 'maxMoves', 'seed']);
  const { variants = usualVariants(game), games = 10, maxMoves = 5_000, seed = 'check' } = checking;
  if (!Array.isArray(variants) || !variants.length)
    throw new GameError(`"variants" must be a list of sets of options, not ${shown(variants)}.`);
  checkCount('games', games, 100_000);
  checkCount('maxMoves', maxMoves, 100_000);

  let positions = 0;
  for (const [index, options] of variants.entries()) {
    const inspection = new Inspection(game, options, keyOf(`${seed}/${index}`));
    for (let number = 0; number < games; number++) await inSlices(inspection.play(number, maxMoves));
    await inspection.seatBots(maxMoves);
    positions += inspection.positions;
  }
  return { games: games * variants.length, positions };
}
