/** What a variant's designer should know of options that do nothing, or more than they seem to. */
import type { Game } from '../../machines/core/game.js';
import { changedOptions } from '../../machines/core/resolve-options.js';
import { listed } from '../../machines/core/text.js';
import { valueAt } from '../../machines/lab/sweep.js';

export type Caution = string | false;

/** Gives a function that flags those of the named options, or groups, that the variant has changed. */
export function idleIn(game: Pick<Game, 'optionRules'>, options: object): (paths: string[], why: string) => Caution {
  const changed = changedOptions(game.optionRules.declared, options);
  return (paths, why) => {
    const idle = paths.filter((path) => valueAt(changed, path) !== undefined).map((path) => `"${path}"`);
    return idle.length > 0 && `${listed(idle)} ${idle.length > 1 ? 'have' : 'has'} no effect: ${why}.`;
  };
}
