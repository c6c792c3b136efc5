/** All that is kept in a reader's browser: saved games, games by post and the lab's drafts. */
import type { Game, GameTypes } from '../../machines/core/game.js';
import type { Stores } from '../../machines/table/stores.js';
import { storedPad } from './pad.js';
import { StoredPosts } from './posts.js';
import { StoredSaves } from './saves.js';

export const storesFor = <T extends GameTypes>(game: Game<T>): Stores<T> => ({
  saves: (name, tag) => new StoredSaves(game.id, name, tag),
  posts: (saving) => new StoredPosts(game, saving),
  pad: storedPad,
});
