import { counted } from '../../../machines/core/text.js';
import type { Imported } from '../../storage/transfer.js';

export const WORDS = {
  title: 'My games',
  kinds: { playing: 'In progress', posting: 'By post', finished: 'Finished' },
  empty: 'Games that you play on this site are kept here, in this browser.',
  damaged: 'A game that cannot be opened',
  number: (id: string): string => `game ${id}`,
  moves: (count: number): string => counted(count, 'move'),
  unsent: 'Your post has not been sent.',
  rename: (name: string): string => `Rename ${name}`,
  newName: 'Name of this game',
  save: 'Save',
  noRoom: 'This browser’s storage is full, or blocked.',
  remove: (name: string): string => `Remove ${name}`,
  removed: (name: string): string => `Removed ${name}.`,
  undo: 'Undo',
  export: 'Export all',
  exported: 'The file holds your secrets too: keep it to yourself.',
  import: 'Import',
  tooLarge: 'That file is too large to be one that Export made.',
  imported: ({ added, clashed, refused }: Imported): string =>
    [
      `${counted(added, 'item')} added or brought up to date.`,
      clashed && `${counted(clashed, 'item')} differed from this browser’s own, which it has kept.`,
      refused && `There was no room for ${refused} more.`,
    ]
      .filter(Boolean)
      .join(' '),
};
