/** The lab's figures for games that people played. */
import { attempt, GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { Match } from '../core/match.js';
import type { GameRecord } from '../core/record.js';
import { Referee } from '../core/referee.js';
import { changedOptions } from '../core/resolve-options.js';
import { readThread, writeCode } from '../record/index.js';
import { writeText } from '../record/write-text.js';
import { catalogueOf, type Catalogue } from './catalogue.js';
import { winShare, type Measures } from './measures.js';
import { Observer, type Sample } from './observer.js';
import type { VariantFigures } from './study.js';
import { Tally } from './tally.js';

export interface PlaytestFigures extends VariantFigures {
  readonly game: string;
}

export interface Playtest {
  readonly figures: PlaytestFigures;
  /** In the order that `notable` counts them. */
  readonly records: readonly GameRecord[];
}

/** Nothing if the game is not over. The record is one that a match has accepted. */
function sampleOf<T extends GameTypes>(
  measures: Measures<T>,
  { game, options, entries, bots }: GameRecord<T>,
  catalogue: Catalogue,
): Sample | undefined {
  const referee = Referee.start(game, options);
  const observer = new Observer(measures, options, catalogue);
  for (const entry of entries) {
    const step = referee.take(entry);
    if ('code' in step) return undefined;
    if (step.charted) observer.see(step.seat, step.charted, step.effects, referee.walker.position);
  }
  const { result } = referee;
  if (!result) return undefined;
  const people = [...bots.keys()].filter((seat) => !bots[seat]);
  if (people.length < bots.length) for (const seat of people) observer.add('wins.people', winShare(result, seat), 1);
  observer.add('ends.resigned', 0, 1);
  return observer.end(referee.walker.position, result);
}

/** Groups the finished games by variant, the most played first. It yields where it can be paused. */
export function* playtestsOf(
  measuresOf: (game: string) => Measures,
  records: Iterable<GameRecord>,
): Generator<void, { playtests: Playtest[]; unfinished: number }, void> {
  const groups = new Map<
    string,
    { game: string; options: Record<string, unknown>; tally: Tally; records: GameRecord[] }
  >();
  let unfinished = 0;
  for (const record of records) {
    const { game } = record;
    const measures = measuresOf(game.id);
    const options = changedOptions(game.optionRules.declared, record.options);
    const key = JSON.stringify([game.id, options]);
    const group = groups.get(key) ?? {
      game: game.id,
      options,
      tally: new Tally(catalogueOf(measures, record.options), record.names.length),
      records: [],
    };
    const sample = sampleOf(measures, record, group.tally.catalogue);
    if (sample) {
      group.tally.add(sample);
      group.records.push(record);
      groups.set(key, group);
    } else unfinished++;
    yield;
  }
  const playtests = [...groups.values()]
    .map(({ tally, records, ...variant }) => ({ figures: { ...variant, ...tally.figures() }, records }))
    .sort((a, b) => b.records.length - a.records.length);
  return { playtests, unfinished };
}

export interface ThreadReading {
  /** Each game at its furthest, with every move checked. */
  readonly records: GameRecord[];
  /** What could not be read, and why. */
  readonly faults: string[];
}

/** The games in a thread, a post or a record. One that is damaged spoils no other. */
export function* readPlaytests(games: readonly Game[], text: string): Generator<void, ThreadReading, void> {
  const thread = readThread(games, text);
  const reading: ThreadReading = { records: [], faults: thread.faults.map(({ message }) => message) };
  for (const { record, placeOf } of thread.games) {
    yield;
    const match = attempt(() => new Match(record, { text: writeText, code: writeCode }, { dice: 'manual' }, placeOf));
    if (match instanceof GameError) reading.faults.push(match.message);
    else reading.records.push(match.record);
  }
  return reading;
}
