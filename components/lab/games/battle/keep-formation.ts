import { isUsual } from '../../../../machines/battle/formation.js';
import { optionRules, type Options } from '../../../../machines/battle/options.js';
import { merged, resolveOptions } from '../../../../machines/core/resolve-options.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import type { Revision } from '../../../storage/drafts.js';

/** The options may be invalid, so they are laid over the defaults and not resolved. */
const hasUsualForces = (options: object): boolean => isUsual(merged(resolveOptions(optionRules), options) as Options);

/**
 * Asks for the usual formation as an edit first leaves the usual map or armies, so that a comparison measures the edit
 * alone. A variant that came with a map of its own keeps the formation that it came with.
 */
export function keepFormation(before: Revision, options: object): Revision {
  const usual = hasUsualForces(options);
  if (usual === hasUsualForces(before.options)) return { options };
  return { options: withValue(options, 'keepFormation', usual ? undefined : true) };
}
