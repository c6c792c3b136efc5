import { optionRules, type Options } from '../../../../machines/barrel/options.js';
import { idleIn, type Caution } from '../../cautions.js';

export function cautions(options: Options): Caution[] {
  const { desk, monkeysPerWeek, ergsExpire } = options;
  const idle = idleIn({ optionRules }, options);
  return [
    desk && idle(['posting'], 'at a desk, posting is always free'),
    !monkeysPerWeek && idle(['capacity'], 'nobody gets a monkey'),
    ergsExpire && idle(['startingErgs'], 'they expire as week 1 begins'),
  ];
}
