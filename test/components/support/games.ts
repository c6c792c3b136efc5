// What the tests that treat every game alike need to know of each.

/**
 * `short` are options for a game of a minute, and `option` one of them as a view shows it. `record` is a game of two
 * people, `entries` long, in which `move` is the first seat's to make.
 */
export const GAMES = [
  {
    id: 'jungle',
    tag: 'jungle-board',
    short: 'cards=2, fightRounds=2',
    option: ['cards', 2],
    record:
      'Game: jungle\nOptions: starter=T....T/....../....../....../....../T....T\nDice: roll 6; roll 6; roll 1; roll 1\nP1: start a1\nP2: start f6\nDice: card 1\nP1: rotate 0',
    entries: 8,
    move: 'go b1',
  },
  {
    id: 'barrel',
    tag: 'monkey-barrel',
    short: 'lastWeek=1',
    option: ['lastWeek', 1],
    record: 'Game: barrel\nOptions: players=2\nDice: next P1\nP1: buy',
    entries: 2,
    move: 'add 1',
  },
  {
    id: 'battle',
    tag: 'banana-battle',
    short: 'rounds=1',
    option: ['rounds', 1],
    record:
      'Game: battle\nOptions: setup=West knight c5|West mage c6|East knight k5\nWest: throw paper\nEast: throw rock',
    entries: 2,
    move: 'move c5 d5',
  },
];
