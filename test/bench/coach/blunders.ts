// Each game's blunder, as a rule that knows nothing of the coach. It gives the moves to plant here, if it can be made here.
import { mapOf } from '../../../dist/machines/battle/map.js';

export const BLUNDERS = {
  jungle: {
    name: 'bidding everything in round 1',
    plant: ({ phase, position }, seat) =>
      phase === 'fight.bidding' && position.round === 1 && [{ type: 'bid', poo: position.monkeys[seat].poo }],
  },
  barrel: {
    name: 'leaving a barrel in reach',
    // Three hard bots seldom let a barrel get near enough, so there the culprit fills one as `normal` does.
    leadUp: (seats) => (seats > 2 ? 'normal' : 'hard'),
    plant({ position: { players, barrels, options } }, seat) {
      // As the week's last poster it would be a fair gamble, so a rival must have still to post.
      if (!players.some(({ status }, other) => other !== seat && status === 'to-post')) return undefined;
      const short = ({ monkeys }) => options.capacity - options.monkeysPerWeek - monkeys;
      const barrel = barrels.find((own) => short(own) > 0 && short(own) <= players[seat].monkeys);
      return barrel && [...Array(short(barrel)).fill({ type: 'add', barrel: barrel.id }), { type: 'done' }];
    },
  },
  battle: {
    name: 'stepping off the banana',
    plant(walker, seat, random) {
      const { hexes, banana } = mapOf(walker.position.options);
      const steps = walker.moves(seat).filter(({ type, from }) => type === 'move' && from === hexes[banana].name);
      // The phase ends there, or `hard` would put another squad on it and lose nothing.
      return steps.length > 0 && [random.pick(steps), { type: 'done' }];
    },
  },
};
