// Opponents with one idea each. All of them invade a full barrel and take a win that they are handed.
import { fullest, invasion, victory } from '../../../machines/barrel/bot/tactics.js';

const DONE = { move: { type: 'done' } };

const offered = (walker, seat, type, barrel) => {
  const move = walker.moves(seat).find((legal) => legal.type === type && legal.barrel === barrel?.id);
  return move && { move };
};

const fullestOf = ({ position }, test = () => true) => fullest(position.barrels, test);

/** Spends its ergs on smashing the rival's barrels instead. */
function neverAdd(walker, seat) {
  const target = fullestOf(walker, ({ owner, monkeys }) => owner !== seat && monkeys > 0);
  return (
    offered(walker, seat, 'invade', fullestOf(walker)) ??
    victory(walker.position, seat) ??
    (target && offered(walker, seat, 'smash', target)) ??
    DONE
  );
}

/** Puts every monkey in the fullest barrel, and buys one if none stands. */
function alwaysFill(walker, seat) {
  const target = fullestOf(walker);
  return (
    invasion(walker.position, seat) ??
    victory(walker.position, seat) ??
    offered(walker, seat, target ? 'add' : 'buy', target) ??
    DONE
  );
}

/** Adds only to a barrel that it can finish and take. */
const onlySteal = ({ position }, seat) => invasion(position, seat) ?? victory(position, seat) ?? DONE;

const trick = (name, bot) => ({ name, options: { players: 2 }, games: 400, bot: () => bot });

export const tricks = [trick('never add', neverAdd), trick('always fill', alwaysFill), trick('only steal', onlySteal)];
