/** What squads are worth and what fights between them yield, worked out from whatever numbers the options give. */
import type { Options, Outcome } from '../options.js';
import { mapOf } from '../map.js';
import { boutOf, outcomesOf, type Bout } from '../rules/table.js';
import { typesIn, type Squad, type SquadType } from '../squads.js';
import { groundsOf } from '../terrain.js';

/** The share of a squad's worth that lies in its men. The rest it keeps to the last man. */
const IN_MEN = 0.5;

/** The average worth of a type of squad. Every other weight of the bots is on this scale. */
const AVERAGE_WORTH = 4;
/** What each hex of range adds to an attack's worth. */
const REACH = 0.4;

/** One attack fought to its end, counter-offensives included. */
export interface Exchange {
  /** The worth that the defender can expect to lose, less the attacker's. */
  readonly gain: number;
  /** What is added to that if the defender has nowhere to retreat. */
  readonly trap: number;
  /** The chances that the defender is eliminated; that it leaves its hex, alive or not; that the attacker does. */
  readonly kill: number;
  readonly oust: number;
  readonly recoil: number;
}

/** A type of squad with so many men. */
export interface Fighter {
  readonly index: number;
  readonly type: SquadType;
  readonly men: number;
  readonly attack: number;
  readonly range: number;
  readonly worth: number;
  /** By defender and footing, as they are needed. */
  readonly exchanges: (Exchange | undefined)[];
}

export class Odds {
  private readonly fighters: Map<SquadType, Fighter[]>;
  /** By hex, a number that is the same wherever the ground does the same to a fight. */
  private readonly footings: readonly number[];
  private readonly kinds: number;
  private readonly distances: readonly Uint8Array[];
  private count = 0;

  constructor(private readonly options: Options) {
    const shifts = groundsOf(options).map(({ attack, defence }) => `${attack} ${defence}`);
    const kinds = [...new Set(shifts)];
    this.fighters = new Map(typesIn(options.squads).map((type) => [type, []]));
    this.footings = shifts.map((shift) => kinds.indexOf(shift));
    this.kinds = kinds.length;
    this.distances = mapOf(options).distances;
  }

  worth(type: SquadType, men = this.options.squads[type]!.men): number {
    const { squads } = this.options;
    const might = (own: SquadType): number =>
      2 + squads[own]!.attack * (1 + REACH * (squads[own]!.range - 1)) + 1.3 * squads[own]!.defence;
    const types = typesIn(squads);
    const average = types.reduce((sum, own) => sum + might(own), 0) / types.length;
    const health = men > 0 ? 1 - IN_MEN + (IN_MEN * men) / squads[type]!.men : 0;
    return (AVERAGE_WORTH * might(type) * health) / average;
  }

  fighter({ type, men }: Pick<Squad, 'type' | 'men'>): Fighter {
    return (this.fighters.get(type)![men] ??= {
      index: this.count++,
      type,
      men,
      attack: this.options.squads[type]!.attack,
      range: this.options.squads[type]!.range,
      worth: this.worth(type, men),
      exchanges: [],
    });
  }

  /** With the attacker on the hex `from`, and the defender on `to`. */
  exchange(attacker: Fighter, defender: Fighter, from: number, to: number): Exchange {
    const { footings, kinds } = this;
    const answerable = Number(this.distances[from]![to]! <= defender.range);
    const key = ((defender.index * kinds + footings[from]!) * kinds + footings[to]!) * 2 + answerable;
    return (attacker.exchanges[key] ??= this.fight(attacker, defender, from, to));
  }

  private die(bout: Bout): (outcome: Outcome) => number {
    const outcomes = outcomesOf(this.options, bout);
    return (outcome) => outcomes.filter((own) => own === outcome).length / outcomes.length;
  }

  private fight(attacker: Fighter, defender: Fighter, from: number, to: number): Exchange {
    const { wound, clash } = this.options.losses;
    const bout = boutOf(this.options, attacker.type, from, defender.type, to);
    const blow = this.die(bout);
    const counter = this.die({ ...boutOf(this.options, defender.type, to, attacker.type, from), answerable: true });
    // Counter-offensives can repeat, so the number of rolls that each squad makes is a geometric series.
    const blows = 1 / (1 - blow('CE') * counter('CE'));
    const struck = (outcome: Outcome): number => blows * blow(outcome);
    const countered = (outcome: Outcome): number => struck('CE') * counter(outcome);

    const fate = (
      { type, men, worth }: Fighter,
      taken: typeof struck,
      dealt: typeof struck,
    ): Record<'loss' | 'trap' | 'kill' | 'oust', number> => {
      const clashes = taken('CL') + dealt('CL');
      const pushes = taken('DR') + dealt('AR');
      const wounded = this.worth(type, men - wound);
      const slain = taken('AW') + (men > clash ? 0 : clashes);
      return {
        loss:
          taken('AW') * worth + taken('DRW') * (worth - wounded) + clashes * (worth - this.worth(type, men - clash)),
        trap: pushes * worth + taken('DRW') * wounded,
        kill: slain + (men > wound ? 0 : taken('DRW')),
        oust: slain + pushes + taken('DRW'),
      };
    };
    const { loss, trap, kill, oust } = fate(defender, struck, countered);
    const own = bout.answerable ? fate(attacker, countered, struck) : { loss: 0, oust: 0 };
    return { gain: loss - own.loss, trap, kill, oust, recoil: own.oust };
  }
}
