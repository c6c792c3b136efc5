/** What must hold at every position of every game. Each probe says what is wrong at one, or nothing. */
import { attempt, GameError } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import { logEntry } from '../../core/log.js';
import type { AnyMove } from '../../core/notation.js';
import { fieldsOf } from '../../core/notation.js';
import { drawsOf } from '../../core/own-bot.js';
import { keyOf, Random } from '../../core/random.js';
import type { Entry } from '../../core/record.js';
import { resolveNames, seatLabel, type Seat } from '../../core/seats.js';
import { shown } from '../../core/text.js';
import { Walker } from '../../core/walker.js';
import { say } from '../../lang/say.js';
import { Spot } from './spot.js';
import { movesBetweenPlaces, nearMiss, smallMoves } from './strays.js';

export interface Trial {
  readonly random: Random;
  /** How often a move is made again to see that it comes out the same. */
  readonly repeats: number;
}

export type Probe = <T extends GameTypes>(spot: Spot<T>, trial: Trial) => string | undefined;

const WIDTH = 72;
/** Of a long list of moves, the costlier probes try this many. */
const SAMPLE = 6;

/** Whatever the order of their fields. */
export const spelled = (value: unknown): string =>
  JSON.stringify(value, (_, own) =>
    own?.constructor === Object ? Object.fromEntries(Object.entries(own).sort(([a], [b]) => (a < b ? -1 : 1))) : own,
  );

const quoted = <T extends GameTypes>({ game }: Spot<T>, { seat, move }: Entry<T>): string =>
  `"${seatLabel(game, seat)}: ${game.format(move)}"`;

const sampleOf = <Item>(items: readonly Item[], random: Random): readonly Item[] =>
  items.length > SAMPLE ? Array.from({ length: SAMPLE }, () => random.pick(items)) : items;

function first<Item>(items: Iterable<Item>, complain: (item: Item) => string | false | undefined): string | undefined {
  for (const item of items) {
    const complaint = complain(item);
    if (complaint) return complaint;
  }
  return undefined;
}

const notation: Probe = ({ game, choices }) =>
  first(choices.flat(), ({ move }) => {
    const text = attempt(() => game.format(move));
    if (text instanceof GameError) return `A listed move cannot be written: ${text.message}`;
    const read = attempt(() => game.parse(text.toUpperCase()));
    if (read instanceof GameError) return `"${text}" does not read back: ${read.message}`;
    if (spelled(read) !== spelled([move]))
      return `${shown(move)} is written "${text}", which reads back as ${read.map(shown).join(', ')}.`;
    return first(fieldsOf(game.notation.formOf(move)!), ([field, term]) => {
      const value = (move as object as Record<string, unknown>)[field];
      const back = term.spelled ? value : term.fromNumber(term.toNumber(value));
      return spelled(back) !== spelled(value) && `In a code, the ${field} of "${text}" reads back as ${shown(back)}.`;
    });
  });

const refused: Probe = (spot) =>
  first(spot.choices.flat(), (entry) => {
    const refusal = spot.referee.walker.clone().play(entry.seat, entry.move);
    return refusal && `${quoted(spot, entry)} is listed, but refused: ${say(refusal)}`;
  });

/** The small moves of a game are the same at every position. */
const small = new WeakMap<object, AnyMove[]>();

const unlisted: Probe = (spot, { random }) => {
  const { game, referee } = spot;
  if (!small.has(game)) small.set(game, smallMoves(game));
  const legal = spot.choices.flatMap((entries) => sampleOf(entries, random)).map(({ move }) => move);
  const tried = [
    ...[...small.get(game)!, ...legal, ...legal.map((move) => nearMiss(game, move, random))],
    ...movesBetweenPlaces(game, referee.view(undefined), random),
  ].filter((move) => game.notation.formOf(move));
  return first(spot.seats, (seat) => {
    const listed = new Set(referee.moves(seat).map(game.format));
    if (seat !== 'chance' && listed.size < referee.moves(seat).length)
      return `${seatLabel(game, seat)} has a move that is listed twice.`;
    const walker = referee.walker.clone();
    const accepted = tried.find((move) => !listed.has(game.format(move)) && !walker.play(seat, move));
    if (accepted) return `${quoted(spot, { seat, move: accepted })} is accepted, but not listed.`;
    return spelled(walker.position) !== spelled(referee.walker.position) && 'A check changes the position.';
  });
};

const unrepeatable: Probe = <T extends GameTypes>(spot: Spot<T>, { random, repeats }: Trial) => {
  const { game, referee } = spot;
  const varies = (work: () => unknown): boolean => {
    const once = JSON.stringify(work());
    return Array.from({ length: repeats }).some(() => JSON.stringify(work()) !== once);
  };
  const cause = 'A rule may not use Math.random, a clock or anything outside the position: let chance make a move.';
  if (!spot.depth && varies(() => Spot.first(game, referee.options).key))
    return `The game does not always start the same. ${cause}`;
  if (varies(() => spot.choices)) return `The moves here are not always the same. ${cause}`;
  const before = spot.key;
  return first(sampleOf(spot.choices.flat(), random), (entry) => {
    const differs = varies(() => {
      const next = spot.after(entry);
      return [next?.key, next?.step!.effects, next?.referee.result];
    });
    if (spot.key !== before)
      return `${quoted(spot, entry)} changes the position that was copied: "copy" shares too much.`;
    return differs && `${quoted(spot, entry)} does not always do the same. ${cause}`;
  });
};

/** All that a seat or a spectator is told of a spot. */
function toldTo<T extends GameTypes>({ game, referee, step, players }: Spot<T>, seat: number | undefined): object {
  const heading = { game, options: referee.options, names: resolveNames(game, players.length) };
  return {
    view: referee.view(seat),
    log: step && logEntry(heading, step, seat),
    'list of moves': seat === undefined ? [] : referee.moves(seat),
  };
}

/** In what a viewer could tell two spots apart. */
function difference<T extends GameTypes>(one: Spot<T>, other: Spot<T>, viewer: number | undefined): string | undefined {
  const [told, otherTold] = [one, other].map((spot) => toldTo(spot, viewer) as Record<string, unknown>);
  return Object.keys(told!).find((part) => spelled(told![part]) !== spelled(otherTold![part]));
}

const leak: Probe = <T extends GameTypes>(spot: Spot<T>, { random }: Trial) => {
  const { game, before, step } = spot;
  if (game.guess && !game.stops.some(({ meta }) => meta?.secret))
    return 'The game has a "guess", but no state is secret, so every move is in every seat\'s log.';
  if (!before || !step?.secret) return undefined;
  const { seat } = step;
  // The last of several to choose may bring all the choices into the open.
  const joint = before.step?.secret && before.step.seat !== 'chance' && before.step.seat !== seat;
  if (seat !== 'chance' && joint && before.referee.toAct().length < 2) return undefined;
  if (spot.referee.result) return undefined;
  const rest = before.referee.moves(seat).filter((move) => game.format(move) !== game.format(step.move));
  const others = sampleOf(rest, random).flatMap((move) => before.after({ seat, move }) ?? []);
  const label = (viewer: Seat | undefined): string => (viewer === undefined ? 'A spectator' : seatLabel(game, viewer));
  const tell = (viewer: number | undefined): string | undefined =>
    first(others, (other) => {
      const part = !other.referee.result && difference(spot, other, viewer);
      return (
        part && `${label(viewer)}'s ${part} tells the secret ${quoted(spot, step)} from ${quoted(spot, other.step!)}.`
      );
    });
  if (seat !== 'chance') return first([...spot.players.filter((own) => own !== seat), undefined], tell);
  // Chance's secret is for some of the players, and the chart does not say which.
  const known = spot.players.every((viewer) => others.every((other) => difference(spot, other, viewer)));
  return (
    tell(undefined) ?? (known && rest.length ? `Every player is told the secret ${quoted(spot, step)}.` : undefined)
  );
};

const badGuess: Probe = (spot, { random }) => {
  const { game, referee } = spot;
  const asked = game.guess ? spot.players.filter((seat) => referee.toAct().includes(seat)) : [];
  return first(asked, (seat) => {
    const view = referee.view(seat);
    const key = keyOf(random.below(2 ** 30));
    const guess = (): object => game.guess!(view, seat, drawsOf(new Random(key)));
    const position = guess();
    if (spelled(position) !== spelled(guess()))
      return 'The guess is not the same twice: it must draw only on its "random".';
    const walker = Walker.at(game, { ...position, options: view.options }, view.phase);
    const [real, guessed] = [view, walker.view(seat)] as Record<string, unknown>[];
    const field = Object.keys(real!).find((name) => spelled(real![name]) !== spelled(guessed![name]));
    const part = field
      ? `"${field}" in its view`
      : spelled(walker.moves(seat)) !== spelled(referee.moves(seat)) && 'moves';
    return part && `The guess for ${seatLabel(game, seat)} would give it other ${part}.`;
  });
};

/** Numbers, text, `null`, and lists and plain objects of those. */
function isPlain(value: unknown): boolean {
  if (typeof value !== 'object') return ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
  if (Array.isArray(value)) return Array.from(value).every(isPlain);
  return value === null || (value.constructor === Object && Object.values(value).every(isPlain));
}

const badView: Probe = (spot) => {
  const { game, referee, players } = spot;
  const names = players.map((seat) => `Name ${seat + 1}`);
  const wide = game
    .diagram(referee.view(undefined), names)
    .split('\n')
    .find(({ length }) => length > WIDTH);
  if (wide) return `The diagram has a line of more than ${WIDTH} columns: ${shown(wide)}.`;
  return first([undefined, ...players], (viewer) => {
    const { view, log } = toldTo(spot, viewer) as { view: Record<string, unknown>; log?: ReturnType<typeof logEntry> };
    const odd = Object.keys(view).find((name) => !isPlain(view[name]));
    if (odd) return `"${odd}" in a view is not plain JSON: it holds undefined, NaN, a function or a class.`;
    if (view.phase !== referee.walker.phase || spelled(view.toAct) !== spelled(referee.toAct()))
      return 'A view has a field of its own called "phase" or "toAct".';
    if (log && !isPlain(log.effects)) return `An effect is not plain JSON: ${shown(log.effects)}.`;
    return log && /undefined|null|NaN|\[object/.test(log.text) && `The log says ${shown(log.text)}.`;
  });
};

const stuck: Probe = ({ game, referee, players }) => {
  const { result, walker } = referee;
  if (result) {
    const sound = result.winners?.every((seat) => players.includes(seat)) && typeof result.reason === 'string';
    return sound ? undefined : `The result must be { winners, reason }, with a list of seats, not ${shown(result)}.`;
  }
  const { waiting, phase } = walker;
  if (!waiting?.waitsFor && !waiting?.chance && !waiting?.outOfTurn)
    return `The game stops in ${phase}, which has neither "waitsFor" nor "chance".`;
  if (!referee.toAct().length) return `The game waits for nobody in ${phase}.`;
  return first(
    referee.toAct(),
    (seat) => !referee.moves(seat).length && `${seatLabel(game, seat)} is waited for in ${phase}, but has no move.`,
  );
};

/** A later one may rely on what the earlier ones hold to. */
export const PROBES = { stuck, notation, unrepeatable, refused, unlisted, view: badView, leak, guess: badGuess };
