/** The board's words for players. The log's are in machines/barrel. */
import { html, type TemplateResult } from 'lit';
import type { Move } from '../../../machines/barrel/notation.js';
import type { Options } from '../../../machines/barrel/options.js';
import { isRipe, obstacles, takers } from '../../../machines/barrel/preview.js';
import type { Barrel } from '../../../machines/barrel/position.js';
import { amountOf, holdings } from '../../../machines/barrel/words.js';
import type { Result } from '../../../machines/core/game.js';
import { counted, listed } from '../../../machines/core/text.js';
import type { BarrelScene, BarrelOutlook } from './outlook.js';

export const WORDS = {
  pitch: 'Fill a barrel with monkeys and invade it. But anyone may finish the barrel that you began.',
  transfers: 'Allow gifts',
  table: 'Barrels and players',
  week: (week: number): string => `Week ${week}`,
  status: { posting: 'Posting', waiting: 'To post', done: 'Done', absent: 'Absent' },
  flags: { mine: 'Take it!', rival: 'can take', ripe: 'Next week!', safe: 'Safe' },
  others: (count: number): string => `and ${count}`,
  scoring: (gunpowder: number): string => `in monkeys; an armed one is ${gunpowder}`,
  goals: ['Get armed', 'Empty barrels', 'Disarm rivals'],
  primer: [
    'Buy a barrel, or use a rival’s.',
    'Add monkeys. Anyone may add the last.',
    'Invade a full barrel: its monkeys arm you.',
    'Empty the barrels, disarm your rivals, and claim the win.',
  ],
  left: (count: number): string => `${count} left`,
  unarmed: 'Not yet',
  met: '✓ Done',
  verbs: {
    buy: 'Buy',
    add: 'Add',
    cull: 'Cull',
    fire: 'Fire',
    smash: 'Smash',
    invade: 'Invade!',
    claim: 'Claim',
    done: 'Done',
    give: 'Give',
  },
  all: 'all',
  free: 'free',
  costs: (price: string): string => `, for ${price}`,
  risky: '. This leaves it within reach',
  gifts: (name: string): string => `Give to ${name}`,
  postAs: (name: string): string => `Post as ${name}`,
  noBarrel: 'No barrel stands yet. Loose monkeys are lost when the week ends.',
  cannotBuy: (posting: boolean, price: number): string =>
    posting ? `A barrel costs ${amountOf(price, 'ergs')}.` : 'It is not your post.',
  more: 'Choose another barrel or a player for more.',
  report: 'Report',
  reportWeek: 'Week to report',
  copy: 'Copy',
};

const namesOf = ({ names }: BarrelScene, seats: readonly number[]): string => listed(seats.map((seat) => names[seat]!));

/** What the last entry is worth shouting, and the die that it rolled. */
export function cryOf({ log }: BarrelScene): [words: string, die?: number] | undefined {
  for (const effect of log.at(-1)?.effects ?? []) {
    if (effect.type === 'rolled') return [effect.timeUp ? 'Time is up!' : 'Play goes on', effect.die];
    if (effect.type === 'invaded') return ['Monkey Invasion!'];
    if (effect.type === 'smashed') return ['Smash!'];
    if (effect.type === 'claimed') return ['Flying Feces!'];
  }
  return undefined;
}

export function statusOf({ view, toAct }: BarrelScene, seat: number): keyof typeof WORDS.status {
  if (view.absent.includes(seat)) return 'absent';
  return toAct.includes(seat) ? 'posting' : view.toPost.includes(seat) ? 'waiting' : 'done';
}

function reachWords(scene: BarrelScene, { monkeys }: Barrel): string {
  const able = namesOf(scene, takers(scene.view, monkeys));
  if (able) return `${able} can take it this week.`;
  return isRipe(scene.view, monkeys) ? "Next week's first poster can take it." : "Out of everyone's reach.";
}

export const barrelWords = (scene: BarrelScene, barrel: Barrel): string =>
  `Barrel ${barrel.id}, ${scene.names[barrel.owner]}'s: ${barrel.monkeys} of ${scene.view.options.capacity} monkeys. ${reachWords(scene, barrel)}`;

/** What a player must still do to win, or nothing. */
function todo({ view }: BarrelScene, seat: number): string {
  const { unarmed, barrelled, opposed } = obstacles(view, seat);
  const steps = [
    unarmed && 'invade a full barrel',
    barrelled && `clear ${counted(barrelled, 'monkey')} from the barrels`,
    opposed && `shoot ${amountOf(opposed, 'gunpowder')}`,
  ];
  return listed(steps.filter((step) => typeof step === 'string'));
}

export const needWords = (scene: BarrelScene, seat: number): string =>
  `To win, ${scene.names[seat]} must ${todo(scene, seat) || 'claim'}.`;

export const playerWords = (scene: BarrelScene, seat: number): string =>
  `${scene.names[seat]}: ${holdings(scene.view.players[seat]!)}. ${WORDS.status[statusOf(scene, seat)]}.`;

export function moveWords(move: Move, { names }: BarrelScene, times = 1): string {
  const barrel = 'barrel' in move ? `barrel ${move.barrel}` : '';
  const player = 'player' in move ? names[move.player] : '';
  const monkeys = counted(times, 'monkey');
  switch (move.type) {
    case 'buy':
      return 'Buy a barrel';
    case 'add':
      return `Add ${monkeys} to ${barrel}`;
    case 'cull':
      return `Cull ${monkeys} in ${barrel}`;
    case 'smash':
      return `Smash ${barrel}`;
    case 'invade':
      return `Invade ${barrel}`;
    case 'fire':
      return `Fire at ${'goods' in move ? `${amountOf(times, move.goods)} of ${player}'s` : `${monkeys} in ${barrel}`}`;
    case 'give':
      return `Give ${player} ${'goods' in move ? amountOf(move.amount, move.goods) : barrel}`;
    case 'claim':
      return 'Claim the win';
    default:
      return 'Done for this week';
  }
}

function counsel(outlook: BarrelOutlook): string {
  const { view, me } = outlook;
  const { monkeys, gunpowder, ergs } = view.players[me]!;
  const [barrel] = view.barrels.toSorted((one, other) => other.monkeys - one.monkeys);
  const rest = todo(outlook, me);
  if (!rest) return 'claim the win!';
  if (barrel?.monkeys === view.options.capacity) return `barrel ${barrel.id} is full: invade it!`;
  if (barrel && takers(view, barrel.monkeys).includes(me)) return `you can fill barrel ${barrel.id} and invade it!`;
  if (gunpowder) return `to win, ${rest}.`;
  if (!barrel)
    return ergs < view.options.barrelCost
      ? 'save your ergs for a barrel. Press Done.'
      : 'buy a barrel to put your monkeys in.';
  if (takers(view, barrel.monkeys).length || isRipe(view, barrel.monkeys))
    return `beware of barrel ${barrel.id}! ${reachWords(outlook, barrel)}`;
  return monkeys ? 'add monkeys, but leave no barrel for a rival to finish.' : 'press Done to end your post.';
}

export function prompt(outlook: BarrelOutlook): string {
  const { view, toAct, names, me } = outlook;
  if (outlook.active) return `${names[me] === 'You' ? 'Your' : `${names[me]}, your`} post: ${counsel(outlook)}`;
  if (toAct[0] !== 'chance')
    return `${namesOf(outlook, toAct as number[])} ${toAct.length > 1 ? 'are' : 'is'} posting.`;
  if (view.phase === 'rolling') return 'Rolling for the clock: on a 1 or 2, time is up.';
  return `${WORDS.week(view.week)}: ${view.options.desk ? 'the zookeepor keeps the calendar.' : 'drawing who posts next…'}`;
}

export const stakes = ({ view, names }: BarrelScene): string =>
  view.phase === 'rolling'
    ? 'On a 1 or 2, time is up.'
    : `Who posts next: ${view.toPost.map((seat, index) => `${index + 1} is ${names[seat]}`).join(', ')}.`;

export const headline = (scene: BarrelScene, { winners, reason }: Result): string =>
  `${namesOf(scene, winners)} ${winners.length > 1 ? 'share the win' : 'wins'} ${reason === 'time' ? 'on time.' : 'by Flying Feces!'}`;

export const verdict = ({ view }: BarrelScene, { reason }: Result): string =>
  reason === 'time'
    ? `Time ran out after week ${view.week}. Gunpowder counts first, then monkeys in one's own barrels.`
    : `In week ${view.week} the barrels were empty, and only one player was armed.`;

export const rules = (options: Options): TemplateResult => html`
  <p><b>Win by Flying Feces:</b> claim it when only you have gunpowder monkeys and no barrel holds a monkey.</p>
  <p>
    <b>Each week</b> your loose monkeys are replaced by ${options.monkeysPerWeek} new ones, and you get
    ${options.ergsPerWeek} ergs${options.ergsExpire ? ' in place of the old' : ''}. Everyone posts once,
    ${options.posting === 'free' ? 'in any order' : 'in a drawn order'}. In your post, do any of these as often as you
    can:
  </p>
  <ul>
    <li><b>Buy</b> a barrel for ${options.barrelCost} ergs, or <b>smash</b> anyone's for ${options.smashCost}.</li>
    <li><b>Add</b> a loose monkey to anyone's barrel, or <b>cull</b> one in your own.</li>
    <li><b>Invade</b> anyone's full barrel: its ${options.capacity} monkeys become your gunpowder monkeys.</li>
    <li><b>Fire</b> a gunpowder monkey to destroy any one monkey.</li>
  </ul>
  <p>
    ${
      options.lastWeek
        ? `From the end of week ${options.lastWeek}, time is up on a roll of 1 or 2. Most gunpowder then wins, or else most monkeys in one's own barrels.`
        : ''
    }
  </p>
`;
