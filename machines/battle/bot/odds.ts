/** What squads are worth and what fights between them yield, worked out from whatever numbers the options give. */
import type { Options, Outcome } from '../options.js';
import { columnFor, outcomesOf } from '../rules/table.js';
import { SQUAD_TYPES, type Squad, type SquadType } from '../squads.js';

/** The share of a squad's worth that lies in its men. The rest it keeps to the last man. */
const IN_MEN = 0.5;

/** The average worth of a type of squad. Every other weight of the bots is on this scale. */
const AVERAGE_WORTH = 4;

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
  readonly worth: number;
  /** By defender and slope, as they are needed. */
  readonly exchanges: (Exchange | undefined)[];
}

export class Odds {
  private readonly fighters = new Map<SquadType, Fighter[]>(SQUAD_TYPES.map((type) => [type, []]));
  private count = 0;

  constructor(private readonly options: Options) {}

  worth(type: SquadType, men = this.options.squads[type].men): number {
    const { squads } = this.options;
    const might = (own: SquadType): number => 2 + squads[own].attack + 1.3 * squads[own].defence;
    const average = SQUAD_TYPES.reduce((sum, own) => sum + might(own), 0) / SQUAD_TYPES.length;
    const health = men > 0 ? 1 - IN_MEN + (IN_MEN * men) / squads[type].men : 0;
    return (AVERAGE_WORTH * might(type) * health) / average;
  }

  fighter({ type, men }: Pick<Squad, 'type' | 'men'>): Fighter {
    return (this.fighters.get(type)![men] ??= {
      index: this.count++,
      type,
      men,
      attack: this.options.squads[type].attack,
      worth: this.worth(type, men),
      exchanges: [],
    });
  }

  exchange(attacker: Fighter, defender: Fighter, slope: number): Exchange {
    return (attacker.exchanges[defender.index * 3 + slope + 1] ??= this.fight(attacker, defender, slope));
  }

  private die(attacker: Fighter, defender: Fighter, slope: number): (outcome: Outcome) => number {
    const column = columnFor(this.options, attacker.type, defender.type, slope);
    const outcomes = outcomesOf(this.options, column, attacker.type, defender.type);
    return (outcome) => outcomes.filter((own) => own === outcome).length / outcomes.length;
  }

  private fight(attacker: Fighter, defender: Fighter, slope: number): Exchange {
    const { wound, clash } = this.options.losses;
    const blow = this.die(attacker, defender, slope);
    const counter = this.die(defender, attacker, -slope);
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
    const own = fate(attacker, countered, struck);
    return { gain: loss - own.loss, trap, kill, oust, recoil: own.oust };
  }
}
