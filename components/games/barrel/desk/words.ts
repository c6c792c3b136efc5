/** The paste box's words. */
export const WORDS = {
  list: 'Announcements, one dated line each. Paste them, or drop a file here.',
  file: 'Or choose a file',
  week: 'Any day of the week to report (the last week if empty)',
  others: 'Other lists kept in this browser',
  choose: 'Choose one to open',
  kept: (time: number, list: string): string =>
    `${new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}: ${list.trim().slice(0, 40)}`,
  unsaved: 'This browser’s storage is full, or blocked, so keep a copy of your list.',
  make: 'Make the report',
  example: 'Try an example',
  report: 'Weekly report',
  copy: 'Copy the report',
  copied: 'Copied.',
  copyByHand: 'This page does not allow copying. The report is selected: copy it yourself.',
  summary: (week: number, failed: number, unread: number): string =>
    `Week ${week}: ${failed} failed, ${unread} not understood.`,
  unreadable: (file: string): string => `Cannot read ${file}.`,
  tooLong: (file: string, most: number): string => `Cannot read ${file}: it is longer than ${most} characters.`,
};

export const EXAMPLE = `2026-03-02 Ana: I award myself a Barrel. I add three monkeys to barrel 1.
2026-03-04 Bo: add 1 x3
2026-03-09 Ana: I add 3 monkeys to barrel 1
2026-03-10 Bo: I add a monkey to barrel 1, and I initiate a Monkey Invasion on barrel 1.
2026-03-10 Ana: I initiate a Monkey Invasion on barrel 1. Oh no!
2026-03-11 Zookeepor: adjust Ana +3 ergs
`;
