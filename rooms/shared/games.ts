/** What a room knows of a game without loading it. */
export interface Box {
  /** Its whole element, which the server has as `embed/<tag>.js`. */
  readonly tag: string;
  /** Only for a game of the keeper's own: ours have theirs in the catalogues. */
  readonly title?: string;
  readonly least: number;
  readonly usual: number;
  /** As many seats as its board can draw. */
  readonly most: number;
  readonly quick: boolean;
  readonly switches: readonly string[];
}

export type Boxes = Readonly<Record<string, Box>>;

export const OUR_BOXES = {
  jungle: { tag: 'jungle-board', least: 2, usual: 2, most: 4, quick: true, switches: ['ruins', 'spiderMonkey'] },
  barrel: { tag: 'monkey-barrel', least: 2, usual: 3, most: 8, quick: false, switches: ['transfers'] },
  battle: { tag: 'banana-battle', least: 2, usual: 2, most: 2, quick: true, switches: [] },
} satisfies Boxes;

export const isOurs = (id: string): id is keyof typeof OUR_BOXES => Object.hasOwn(OUR_BOXES, id);

/** In `monkey-room.js`, the server puts the boxes of its keeper's own games in place of this, as encoded JSON. */
export const OWN_BOXES_MARK = '(the boxes of the server)';
