/** Input past any of these is refused before work is done on it. Each option declares its own range. */
export const LIMITS = {
  /** Characters in a record, a post or a pasted thread. */
  recordLength: 8_000_000,
  /** Moves in one game, chance's included. */
  moves: 250_000,
  /** Characters in the text given to one `play` or `parse`. */
  moveText: 10_000,
  /** Moves that one such text may stand for. */
  movesAtOnce: 2_000,
  /** Characters in options written as text. */
  optionsText: 100_000,
  nameLength: 60,
  commentLength: 2_000,
  seedLength: 1_000,
} as const;
