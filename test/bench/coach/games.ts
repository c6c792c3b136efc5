// Games between bots, for fitting the coach and for measuring it.
import { resolveOptions } from '../../../dist/machines/core/resolve-options.js';
import { Walker } from '../../../dist/machines/core/walker.js';
import { sharesOf } from '../../../dist/machines/review/odds.js';
import { play } from '../support.js';

/** A finished game's options and entries, and each seat's share of the win. */
export function played(game, { bots, options: given = {}, preset }, seed) {
  const players = 'players' in game.optionRules.declared ? { players: bots.length } : {};
  const options = resolveOptions(game.optionRules, { ...players, ...given }, preset);
  const entries = [];
  const { result } = play(game, { options, bots, seed, onMove: (seat, move) => entries.push({ seat, move }) });
  return { options, entries, shares: sharesOf(result.winners, bots.length) };
}

/** Every so many positions of a game, from `first` on. One with a hidden choice in it is left out, as in a review. */
export function* positions(game, { options, entries }, every, first) {
  const walker = Walker.start(game, options);
  let hidden = false;
  for (const [index, { seat, move }] of entries.entries()) {
    if (index % every === first % every && !hidden) yield walker.clone();
    hidden = walker.waiting.secret && walker.toAct().length > 1;
    walker.play(seat, move);
  }
}
