import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { report, weekOf } from '../../../machines/barrel/report.js';
import { table } from './table.js';

const match = table(
  { players: 2, posting: 'free', monkeysPerWeek: 8, startingErgs: 10, transfers: true },
  'P1: buy; add 1 x6; cull 1; done',
  'P2: buy; add 2 x2; done',
  'P2: add 1 x5; invade 1; fire P1 monkey x2',
  'P1: add 2 x3; smash 2; add 1; done',
  'P2: give P1 1 gunpowder; done',
  'P2: fire barrel 1; fire P1 gunpowder; claim',
);
const weekly = (week, names = ['Ana', 'Bo']) =>
  report(weekOf(match.view().options, match.log(), week), names).split('\n');

describe("the zookeepor's report", () => {
  it('matches a worked week line by line', () => {
    assert.deepEqual(weekly(2), [
      "Zookeepor's report for week 2",
      '',
      'Barrels',
      '- Barrel 1, owned by Ana: 1 monkey',
      '',
      'Players',
      '- Ana: 1 gunpowder monkey, 2 loose monkeys, 4 ergs',
      '- Bo: 7 gunpowder monkeys, 3 loose monkeys, 11 ergs',
      '',
      'Transactions',
      '- Ana loses 2 loose monkeys, then gets 8 new monkeys and 4 ergs.',
      '- Bo loses 6 loose monkeys, then gets 8 new monkeys and 4 ergs.',
      "- Bo adds 5 monkeys to Ana's barrel 1, which now holds 10.",
      "- Monkey Invasion! Bo empties Ana's barrel 1 and gets 10 gunpowder",
      '  monkeys.',
      "- Bo fires 2 gunpowder monkeys and destroys 2 of Ana's loose monkeys.",
      "- Ana adds 3 monkeys to Bo's barrel 2, which now holds 5.",
      "- Ana smashes Bo's barrel 2, with 5 monkeys in it, for 7 ergs.",
      '- Ana adds 1 monkey to barrel 1, which now holds 1.',
      '- Bo gives Ana 1 gunpowder monkey.',
    ]);
  });

  it("has the first week's creation of monkeys, and the last week's cleanup", () => {
    assert.ok(weekly(1).includes('- Ana gets 8 new monkeys and 4 ergs.'));
    assert.deepEqual(weekly(3).slice(-3), [
      '- Bo announces the win: Bo wins by Flying Feces!',
      '- In the cleanup Ana loses 8 loose monkeys and barrel 1.',
      '- In the cleanup Bo loses 8 loose monkeys and 5 gunpowder monkeys.',
    ]);
  });

  it('says so when the week has not ended', () => {
    assert.match(
      report(weekOf(match.view().options, match.log().slice(0, 2), 1), ['Ana', 'Bo']),
      /^.* week 1 so far\n/,
    );
  });

  it('stays within 72 columns with the longest names', () => {
    const lines = [1, 2, 3].flatMap((week) => weekly(week, ['A'.repeat(60), 'B'.repeat(60)]));
    assert.deepEqual(
      lines.filter((line) => line.length > 72),
      [],
    );
  });
});
