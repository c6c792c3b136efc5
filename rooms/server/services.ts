import type { Logger } from 'pino';
import type { Limits } from '../shared/limits.js';
import type { Bots } from './bots.js';
import type { Store } from './store/store.js';

/** What all the rooms of one process share. */
export interface Services {
  readonly store: Store;
  readonly bots: Bots;
  readonly limits: Limits;
  readonly log: Logger;
}
