import type { Options } from '../../../../machines/barrel/options.js';
import { rentOf } from '../../../../machines/barrel/position.js';
import { counted } from '../../../../machines/core/text.js';
import type { Rule } from '../../lab-kit.js';

export function ruleSheet(options: Options): (Rule | false)[] {
  const { players, ergsExpire, ergsPerWeek, capacity, lastWeek, desk } = options;
  const ergs = (count: number): string => counted(count, 'erg');
  const order =
    options.posting === 'drawn' && !desk
      ? 'Put each player’s marker in a cup, and draw one: that player posts. Draw the next only when they are done, until all have posted.'
      : `Anyone may announce at any time, until ${desk ? 'the zookeepor ends the week' : 'they say that they are done. The week ends when all have'}.`;
  return [
    [
      'Set up',
      `For ${players} players${lastWeek ? ', with one die' : ''}. Each takes a mat and the markers of its colour${ergsExpire ? '' : `, and ${ergs(options.startingErgs)}`}. Nothing is hidden. Tokens are no limit: make change, or use anything else.`,
    ],
    [
      'Each week',
      `All loose monkeys are destroyed, and every player gets ${options.monkeysPerWeek} new ones. Every player gets ${ergs(ergsPerWeek)}, ${ergsExpire ? 'and loses any that were left' : 'and keeps any that were left'}. This happens in week 1 too.`,
    ],
    ['Posting', `${order} Make as many of these announcements as you like and can pay for.`],
    [
      'Buy',
      `Pay ${ergs(options.barrelCost)} for an empty barrel, and put your marker on it. It holds up to ${counted(capacity, 'monkey')}.`,
    ],
    ['Smash', `Pay ${ergs(options.smashCost)} to destroy anyone’s barrel, with the monkeys in it.`],
    ['Add', 'Put a loose monkey of yours in anyone’s barrel that has room. It never comes out again.'],
    ['Cull', 'Destroy a monkey in a barrel of your own.'],
    [
      'Invade',
      `Empty anyone’s full barrel, and take ${counted(capacity, 'gunpowder monkey')}. They ${options.gunpowderExpires ? 'are lost when the next week begins' : 'last from week to week'}, and never go in a barrel.${options.rent ? ` If the barrel is a rival’s, give ${rentOf(options)} of them to its owner.` : ''}`,
    ],
    ['Fire', 'Spend a gunpowder monkey to destroy one monkey: in any barrel, loose, or of gunpowder.'],
    options.transfers && ['Give', 'Hand another player any of your ergs, loose monkeys, gunpowder monkeys or barrels.'],
    [
      'Claim',
      'If no barrel holds a monkey and just one player has gunpowder monkeys, that player wins by Flying Feces, whoever claims it.',
    ],
    lastWeek > 0 && [
      'Time',
      `At the end of week ${lastWeek}, and of each week after it, roll the die. On 1 or 2 time is up. Most gunpowder monkeys wins, or else most monkeys in one’s own barrels; players still tied share the win.`,
    ],
  ];
}
