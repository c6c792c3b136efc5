/** The board's words for players. The log's are with the rules, in machines/battle. */
import type { Piece } from '../../../machines/battle/effects.js';
import type { Terrain } from '../../../machines/battle/map.js';
import type { Move } from '../../../machines/battle/notation.js';
import type { Options, Outcome } from '../../../machines/battle/options.js';
import type { Reason } from '../../../machines/battle/position.js';
import type { Side } from '../../../machines/battle/squads.js';
import { terrainTable, type Ground } from '../../../machines/battle/terrain.js';
import { menCount, squadName } from '../../../machines/battle/words.js';
import { lookOf } from '../../../machines/core/looks.js';
import { counted, listed } from '../../../machines/core/text.js';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const GROUND: Readonly<Record<string, string>> = {
  '.': 'open ground',
  '^': 'high ground',
  B: 'the banana',
  W: "West's zone",
  E: "East's zone",
  w: "West's Trial",
  e: "East's Trial",
};

const ownGround = (terrain: Terrain, options: Options): Ground | undefined =>
  GROUND[terrain] ? undefined : terrainTable(options).find(({ letter }) => letter === terrain);

const signed = (count: number): string => `${count < 0 ? '−' : '+'}${Math.abs(count)}`;

function aboutOwn({ impassable, cost, attack, defence }: Ground): string {
  if (impassable) return 'No squad may enter it.';
  const shifts = [attack && `${signed(attack)} in attack`, defence && `${signed(defence)} in defence`].filter(
    (own) => own !== 0,
  );
  return `It costs ${cost} to enter.${shifts.length ? ` Columns for a squad on it: ${listed(shifts)}.` : ''}`;
}

export const WORDS = {
  pitch: 'Two gorilla kingdoms, one magical banana. March on it, and hold it.',
  lengths: ['Quick game', 'Full game'] as const,
  map: 'Battlefield',
  ground(terrain: Terrain, options: Options): string {
    const name = ownGround(terrain, options)?.name;
    return name ? (lookOf(options, name).name ?? name) : GROUND[terrain]!;
  },
  aboutGround(terrain: Terrain, options: Options): string {
    const { highGround, holdTurns, hold } = options;
    const own = ownGround(terrain, options);
    if (own) return aboutOwn(own);
    if (terrain === 'B')
      return `Stay on it through ${counted(holdTurns, 'enemy turn')}${hold === 'total' ? '' : ' in a row'} to win.`;
    if (terrain === '^') return `Better odds in attack and in defence, by ${counted(highGround, 'column')}.`;
    if (terrain === '.') return '';
    return terrain < 'a' ? 'Reserves arrive here.' : 'Its General becomes The Awakened here.';
  },
  key: 'The pips under a squad are its men. Tap anything to read about it.',
  figures: 'The figures are attack·defence.',
  throwRule: 'Whoever wins the throw moves, attacks and replenishes first this round.',
  awakening: (squad: Piece, options: object): string => `The ${squadName(squad, options)} rises!`,
  scoring: (banana: number): string => `in strength; a banana is ${banana}`,

  round: (round: number, rounds: number): string => `Round ${round}${rounds ? `/${rounds}` : ''}`,
  held: (held: number, goal: number, all: number): string => `Banana: ${held} of ${goal}, and ${all} in all`,
  inAll: (all: number): string => `${all} in all`,
  track: 'The six phases of a round',
  stages: { move: 'Move', attack: 'Attack', replenish: 'Replenish' },

  yourTurn: 'Your turn',
  doing: {
    deploy: 'is deploying',
    throw: 'is throwing',
    move: 'is moving',
    attack: 'is attacking',
    retreat: 'is retreating',
    replenish: 'is replenishing',
  },
  rolling: 'The die is rolling.',
  prompts: {
    deploy: (side: number): string =>
      `you lead the ${side ? 'red' : 'blue'} gorillas. Start now, or tap a squad to rearrange.`,
    swap: 'tap another hex of your zone to put it there.',
    throw: 'rock, paper or scissors? The winner moves first.',
    move: (left: number): string =>
      left ? `tap a squad to move it. ${left} can still move.` : 'no squad is left to move.',
    moveTo: 'tap a lit hex to move there.',
    attack: (left: number): string =>
      left ? 'tap a ringed squad, then an enemy in its reach.' : 'there is nothing to attack.',
    aim: 'tap a marked enemy to see the odds.',
    confirm: 'here are the odds. Attack?',
    retreat: (squad: Piece, options: Options): string =>
      `your ${squadName(squad, options)} must retreat. Tap a lit hex.`,
    replenish: 'bring in one reserve, or tap a wounded squad to heal it.',
    spawn: 'tap a lit hex of your zone to bring it in.',
    heal: 'heal this squad? That ends your turn.',
  },

  end: { deploy: 'To battle!', move: 'End moves', attack: 'End attacks', replenish: 'End turn' },
  unmade: (count: number): string => `${counted(count, 'squad')} can still attack. End the phase anyway?`,
  endAnyway: 'End anyway',
  keepOn: 'Keep attacking',
  cancel: 'Cancel',
  heal: 'Heal',
  next: 'Next squad',
  reach: 'Enemy reach',
  zoom: 'Zoom',
  pan: ([x, y]: readonly number[]): string => `Look ${x ? (x < 0 ? 'left' : 'right') : y! < 0 ? 'up' : 'down'}`,
  attackAt: (column: number): string => `Attack at 1:${column}`,
  inReserve: ' in reserve',

  goesFirst: (name: string): string => `${name} goes first`,
  tie: 'A tie: throw again',

  owned: (names: readonly string[], squad: Piece, options: Options): string =>
    `${names[squad.side]}'s ${squadName(squad, options)}`,
  numbers({ squads }: Options, { type, men }: Piece & { men: number }): string {
    const { attack, defence, move, men: full, range } = squads[type]!;
    return `attack ${attack}, defence ${defence}, move ${move}${range > 1 ? `, range ${range}` : ''}; ${men} of ${menCount(full)}`;
  },
  outOfReach: (from: string, to: string, steps: number): string =>
    `The squad on ${from} cannot reach ${to}: it moves ${counted(steps, 'hex', 'hexes')}, and not through enemies.`,
  acted: 'has acted',
  canAct: 'can act',
  inReach: "in the enemy's reach",
  thenAttack: (column: number): string => `then attack at 1:${column}`,
  offers: { move: 'move here', swap: 'put it here', retreat: 'retreat here', spawn: 'bring it in here', heal: 'heal' },

  why(
    attack: number,
    defence: number,
    ratio: number,
    shifts: readonly [up: number, down: number],
    grounds: readonly string[],
    column: number,
  ): string {
    const [up, down] = shifts;
    const sum = ratio + up - down;
    return [
      `attack ${attack} ÷ defence ${defence} = ${ratio}`,
      up && `${signed(up)} from ${grounds[0]}`,
      down && `${signed(-down)} against ${grounds[1]}`,
      sum !== column && `but ${column} is the ${sum < column ? 'least' : 'most'}`,
    ]
      .filter(Boolean)
      .join(', ');
  },
  column: (column: number): string => `Column 1:${column}`,
  versus: 'attacks',
  outcome: (outcome: Outcome, { losses }: Options, answerable = true): string =>
    ({
      AW: 'Defender dies',
      DRW: `Defender loses ${losses.wound}, retreats`,
      DR: 'Defender retreats',
      CL: `${answerable ? 'Both lose' : 'Defender loses'} ${menCount(losses.clash)}`,
      NE: 'No effect',
      CE: 'Counter-attack',
      AR: 'Attacker retreats',
    })[outcome],
  trapped: 'Cornered: a retreat would kill the defender.',
  immune: (squad: Piece, options: Options): string => `The ${squadName(squad, options)} is immune to some results.`,
  /** What the four numbers do not say of a type, beyond the usual rules. */
  traits(options: Options, type: string): string {
    const { range, immune, becomes } = options.squads[type]!;
    const name = (own: string): string => squadName({ side: 0, type: own }, options);
    const traits = [
      range > 1 && `It attacks up to ${range} hexes away, and a defender that cannot reach back does it no harm.`,
      immune.length > 0 &&
        `It is immune to ${listed(immune)}, which ${immune.length > 1 ? 'become' : 'becomes'} ${immune.includes('DR') ? 'NE' : 'DR'}.`,
      becomes && `On its own Trial it becomes the ${name(becomes)}.`,
    ].filter(Boolean);
    return traits.length ? `${capital(name(type))}: ${traits.join(' ')}` : '';
  },

  advice(move: Move, side: Side, options: Options): string {
    switch (move.type) {
      case 'move':
      case 'swap':
        return `Move ${move.from} to ${move.to}`;
      case 'attack':
        return `Attack ${move.to} from ${move.from}`;
      case 'retreat':
        return `Retreat to ${move.to}`;
      case 'throw':
        return `Throw ${move.hand}`;
      case 'spawn':
        return `Bring in ${squadName({ side, type: move.squad }, options)} on ${move.hex}`;
      case 'heal':
        return `Heal ${move.hex}`;
      default:
        return 'End this phase';
    }
  },
  near: (here: string, around: readonly string[], banana: string, steps: number): string =>
    `${here}. Next to it: ${around.join('; ') || 'only open ground'}. The banana, ${banana}, is ${counted(steps, 'hex', 'hexes')} away.`,
  hexesOpen: (hexes: readonly string[]): string => `Choose ${listed(hexes, 'or')}.`,
  squadsOpen: (squads: readonly string[]): string => `Choose ${listed(squads, 'or')}.`,

  headline(winner: string | undefined, reason: Reason | 'resigned'): string {
    if (winner === undefined)
      return reason === 'time' ? 'Time is up, and it is a draw.' : 'Both armies have fallen: a draw.';
    if (reason === 'time') return `Time is up: ${winner} wins, with more turns on the banana.`;
    return reason === 'banana'
      ? `${winner} has held the banana, and wins!`
      : `${winner} has the last army standing, and wins!`;
  },
  tally: (turns: number, squads: number): string =>
    `${counted(turns, 'turn')} on the banana, ${counted(squads, 'squad')} left`,

  squadColumns: ['Squad', 'Attack', 'Defence', 'Move', 'Men'],
  die: 'Die',
  rules: ({ holdTurns, hold, rounds, highGround }: Options): [heading: string, text: string][] => [
    [
      'To win',
      `Have a squad on the banana at the end of ${counted(holdTurns, 'enemy turn')}${hold === 'total' ? '' : ' in a row'}, or destroy every enemy on the map.${rounds ? ` After round ${rounds}, more turns on the banana win.` : ''}`,
    ],
    ['A round', 'Throw rock, paper or scissors. The winner moves, attacks and replenishes; then the loser does.'],
    ['Move', 'Each squad once, through friends but not enemies.'],
    [
      'Attack',
      `Each squad once, on a neighbour. Attack ÷ defence, rounded down, picks a column of the table; high ground shifts it by ${highGround}. A die picks the row.`,
    ],
    ['Retreat', 'Two hexes away from the foe, or else one. A squad that cannot is destroyed.'],
    ['Replenish', 'From round 2, heal one squad or bring one reserve into your zone.'],
  ],
};
