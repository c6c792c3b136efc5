// What the tests that treat every game alike need to know of each.

/**
 * `short` are options for a game of a minute, and `option` one of them as a view shows it; `tiny` are for a few turns.
 * `record` is a game of two people, `entries` long, in which `move` is the first seat's to make, and `place` a cell that
 * is not chosen.
 */
export const GAMES = [
  {
    id: 'jungle',
    tag: 'jungle-board',
    board: 'jungle-field',
    short: 'cards=2, fightRounds=2',
    tiny: 'cards=1, fightRounds=2, startingPoo=4',
    place: 'c2',
    option: ['cards', 2],
    record:
      'Game: jungle\nOptions: starter=T....T/....../....../....../....../T....T\nDice: roll 6; roll 6; roll 1; roll 1\nP1: start a1\nP2: start f6\nDice: card 1\nP1: rotate 0',
    entries: 8,
    move: 'go b1',
  },
  {
    id: 'barrel',
    tag: 'monkey-barrel',
    board: 'barrel-yard',
    short: 'lastWeek=1',
    tiny: 'players=2, lastWeek=1',
    place: 'P2',
    option: ['lastWeek', 1],
    record: 'Game: barrel\nOptions: players=2\nDice: next P1\nP1: buy',
    entries: 2,
    move: 'add 1',
  },
  {
    id: 'battle',
    tag: 'banana-battle',
    board: 'battle-map',
    short: 'rounds=1',
    tiny: 'rounds=1, map=W...E/W.B.E/W...E, armies.militia=1, armies.knight=1, armies.storm=0, armies.mage=0',
    place: 'k5',
    option: ['rounds', 1],
    record:
      'Game: battle\nOptions: setup=West knight c5|West mage c6|East knight k5\nWest: throw paper\nEast: throw rock',
    entries: 2,
    move: 'move c5 d5',
  },
];
