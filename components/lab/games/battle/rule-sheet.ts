import { formation } from '../../../../machines/battle/formation.js';
import { mapOf } from '../../../../machines/battle/map.js';
import type { Options } from '../../../../machines/battle/options.js';
import { forSide, SIDE_LABELS, SIDES, typesIn, type Side } from '../../../../machines/battle/squads.js';
import { counted } from '../../../../machines/core/text.js';
import { traits } from '../../../games/battle/rules.js';
import { aboutGround } from '../../../games/battle/words.js';
import { titled } from '../../controls.js';
import type { Rule } from '../../lab-kit.js';

function army(options: Options, side: Side): Rule {
  const { hexes } = mapOf(options);
  const squads = formation(options).filter((squad) => squad.side === side);
  const places = typesIn(options.squads).flatMap((type) => {
    const own = squads.filter((squad) => squad.type === type);
    const where = own.map(
      ({ hex, men }) =>
        `${hexes[hex]!.name}${men < options.squads[type]!.men ? ` (${counted(men, 'man', 'men')})` : ''}`,
    );
    return own.length ? `${type} on ${where.join(', ')}` : [];
  });
  const reserve = Object.entries(options.reserves).map(([type, count]) => `${type} ${forSide(count, side)}`);
  return [SIDE_LABELS[side], `Starts with ${places.join('; ')}. In reserve: ${reserve.join(', ')}.`];
}

export function ruleSheet(options: Options): (Rule | false)[] {
  const { setup, hold, holdTurns, rounds, highGround, losses } = options;
  return [
    [
      'Set up',
      `For two players, with one die. West’s counters are square and East’s round; each shows attack and defence, with its move in the corner. One squad stands on a hex. ${setup.length ? '' : 'Before round 1 both sides may rearrange within their own zones, in the open.'}`,
    ],
    ...SIDES.map((side) => army(options, side)),
    [
      'A round',
      'Throw rock, paper, scissors until someone wins. The winner takes a turn: move, attack, replenish. Then the loser takes one. Nobody replenishes in round 1.',
    ],
    [
      'Move',
      'Each squad may move once, up to its move in hexes, to an empty hex. It may pass friends but not enemies. High ground costs nothing extra.',
    ],
    [
      'Attack',
      `Each squad may attack one enemy within its range, alone; a target may be attacked again. Divide attack by defence and round down. Add ${highGround} if the attacker is on high ground, and take off ${highGround} if the defender is. That is the column of the results table, from 1 to 6. Roll the die for the row.`,
    ],
    [
      'Results',
      `AW: the defender is eliminated, and nobody advances. DR: the defender retreats. AR: the attacker retreats. DRW: the defender loses ${counted(losses.wound, 'man', 'men')} and retreats. CL: both lose ${counted(losses.clash, 'man', 'men')}. CE: they swap roles and roll on the new column, which does not use up an attack. NE: nothing happens.`,
    ],
    [
      'Losses',
      'Put a marker on a squad for the men that it has lost. It fights as well as ever until it has none, and is then gone for good.',
    ],
    [
      'Retreat',
      `The owner moves the squad two hexes, each further from the squad that it fought, through friends if need be, to an empty hex. Failing that it goes one hex, and failing that it is eliminated.${options.retreats === 'automatic' ? ' In this variant the owner must prefer the banana, then a General’s own Trial, then fewest enemy neighbours, then high ground, then the hex nearest the banana.' : ''}`,
    ],
    [
      'Replenish',
      'Either bring one wounded squad back to full strength, or put one reserve squad on an empty hex of your zone.',
    ],
    [
      'Traits',
      `${typesIn(options.squads)
        .map((type) => traits(options, type))
        .filter(Boolean)
        .join(
          ' ',
        )} A squad changes as it ends a move or a retreat on its Trial. Immunity to CE and CL counts on either side of a fight, and to AW, DRW and DR only in defence.`,
    ],
    ...Object.entries(options.terrain).map(([name, { letter }]): Rule => [
      titled(name),
      `Marked ${letter}. ${aboutGround(letter, options)}`,
    ]),
    [
      'The banana',
      `At the end of each enemy turn, count 1 if you have a squad on the banana. ${hold === 'total' ? 'Your count is never lost' : 'At the end of any turn with no squad of yours there, your count goes back to 0'}. A count of ${holdTurns} wins.`,
    ],
    [
      'Elimination',
      'A side with no squad on the map loses at once, whatever its reserve. If neither has one, it is a draw.',
    ],
    rounds > 0 && [
      'Time',
      `After round ${rounds}, the side that has counted more turns on the banana in the whole game wins, so keep that total too. Equal totals are a draw.`,
    ],
  ];
}
