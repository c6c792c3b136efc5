/** What a room knows of each game without loading it. `most` is as many seats as its board can draw. */
export const BOXES = {
  jungle: { tag: 'jungle-board', usual: 2, most: 4, quick: true, switches: ['ruins', 'spiderMonkey'] },
  barrel: { tag: 'monkey-barrel', usual: 3, most: 8, quick: false, switches: ['transfers'] },
  battle: { tag: 'banana-battle', usual: 2, most: 2, quick: true, switches: [] },
} as const;

export type GameId = keyof typeof BOXES;

export const GAME_IDS = Object.keys(BOXES) as GameId[];

export const isGameId = (id: unknown): id is GameId => GAME_IDS.includes(id as GameId);
