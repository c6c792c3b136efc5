import { RANKS, type Rank } from '../core/bots.js';
import { mayAct, type Check, type Rule } from '../core/chart.js';
import type { Definition } from '../core/definition.js';
import { GameError, refuse } from '../core/errors.js';
import { assemble, isHidden, type Game, type GameTypes } from '../core/game.js';
import { mapped } from '../core/make-machine.js';
import type { AnyMove, Notation } from '../core/notation.js';
import { namedBot, type NamedBot } from '../core/own-bot.js';
import { checkSettings, resolveOptions } from '../core/resolve-options.js';
import { phrasesOf } from '../lang/catalogue.js';
import { paragraph } from '../lang/common.js';
import { ownGame } from '../lang/english.generated.js';
import { generalBot } from './general-bot.js';
import { transitionsOf, vetChart, type AnyChart, type AnyState } from './vet-chart.js';
import { vetWords } from './vet-words.js';

const NEEDED = ['id', 'title', 'notation', 'start', 'chart', 'result'] as const;
const OTHERS = 'seatLabels options presets agree bots copy view censor guess describe diagram'.split(' ');

const PHRASES = /* @__PURE__ */ phrasesOf(ownGame);

/** The options are frozen, and so can be shared. */
const clone = ({ options, ...position }: { options?: object }): object => ({ ...structuredClone(position), options });

/** Allows the moves that a state lists. */
function listing(meta: NonNullable<AnyState['meta']>, notation: Notation<AnyMove>): Check<object, AnyMove> {
  const check: Check<object, AnyMove> = (position, move, seat) => {
    if (!mayAct(meta, position, seat)) return refuse('not-your-turn', PHRASES.notYourTurn);
    const text = notation.write(move);
    const found = meta.moves(position, seat as number).some((own) => notation.write(own) === text);
    return found ? undefined : refuse('not-allowed', PHRASES.unlisted({ move: text }));
  };
  return Object.assign(check, { byList: true });
}

/** An effect may hold a part of the position, which later rules change. */
const notingCopies =
  (rule: Rule<object, AnyMove, AnyMove>): Rule<object, AnyMove, AnyMove> =>
  (position, move, seat, note) =>
    rule(position, move, seat, note && ((effect) => note(structuredClone(effect))));

/** The chart with a guard on every move, and something to say of a move that comes at the wrong time. */
function completed(chart: AnyChart, notation: Notation<AnyMove>): AnyChart {
  const checks = { ...chart.checks };
  function complete(state: AnyState, guard: string): AnyState {
    const { meta, on, states } = state;
    if (states) return { ...state, states: mapped(states, (child, name) => complete(child, `${guard} ${name}`)) };
    if (!meta) return state;
    checks[guard] = listing(meta, notation);
    const guarded = mapped(on, (given) => transitionsOf(given).map((one) => ({ ...one, guard: one.guard ?? guard })));
    return { ...state, on: guarded, meta: { expects: PHRASES.notNow, ...meta } };
  }
  return { ...complete(chart, 'listed in'), checks, rules: mapped(chart.rules, notingCopies) } as AnyChart;
}

/** Copying, views, the log and the diagram, with their defaults. Whatever leaves the rules is a copy of its own. */
function toldBy({ copy, view, describe, diagram = () => '' }: Definition, game: () => Game): Partial<Definition> {
  const spell: Definition['describe'] = ({ seat, move }, names) =>
    seat === 'chance' && isHidden(move)
      ? undefined
      : PHRASES.played({ name: names[seat as number] ?? PHRASES.dice, move: game().format(move) });
  return {
    diagram,
    copy: copy ? (position) => Object.assign(copy(position), { options: position.options }) : clone,
    view: view ? (...given) => structuredClone(view(...given)) : clone,
    describe: (...given) => paragraph(...[(describe ?? spell)(...given) ?? []].flat()),
  };
}

function define(definition: Definition): Game {
  checkSettings(definition, [...NEEDED, ...OTHERS]);
  const lacking = NEEDED.find((name) => !definition[name]);
  if (lacking) throw new GameError(`A game needs "${lacking}".`);
  const { notation, bots = {}, view } = definition;
  const chart = definition.chart as AnyChart;
  vetWords(definition);
  vetChart(
    chart,
    notation.forms.map(([type]) => type),
  );
  checkSettings(bots, RANKS);

  // The general bot is made when it is first asked, so that a game which it refuses can still be played by people.
  const botOf = (level: Rank): NamedBot =>
    bots[level]
      ? namedBot(bots[level])
      : { name: `general-${level}`, choose: (question) => generalBot(game, level)(question), timeout: Infinity };
  const assembled = assemble(
    { ...definition, ...toldBy(definition, () => game), chart: completed(chart, notation) },
    { easy: botOf('easy'), normal: botOf('normal'), hard: botOf('hard') },
  );
  const secret = assembled.stops.find(({ meta }) => meta?.secret);
  const game: Game = { ...assembled, lastingSecrets: !!secret };
  if (secret && !view)
    throw new GameError(`The state ${secret.phase} is secret, so the game needs a "view" that hides it.`);
  for (const preset of Object.values(game.presets)) resolveOptions(game.optionRules, preset);
  return game;
}

/** Makes a game that every function, element and command takes. Throws at whatever it could not play, by name. */
export const defineGame = <T extends GameTypes>(definition: Definition<T>): Game<T> =>
  define(definition as object as Definition) as object as Game<T>;
