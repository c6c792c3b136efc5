/** Limits that pages and servers agree on. */
export const SIZES = {
  /** Bytes in one message to the server. */
  message: 100_000,
  /** Characters in a room's options, as text or as JSON. */
  options: 64_000,
  /** Moves that one text may stand for. */
  movesAtOnce: 200,
  /** Moves that a seat may have to choose from as a game begins. All of them are sent after every move. */
  choices: 5_000,
  name: 60,
  /** Seconds a turn. */
  clock: 7 * 24 * 60 * 60,
} as const;

/** Limits that `--limit` changes. */
export const USUAL_LIMITS = {
  /** For each seat, as an average over ten seconds. */
  movesPerSecond: 100,
  /** Made in a day. */
  roomsPerAddress: 2_000,
  /** Moves in a game, chance's included. */
  gameLength: 20_000,
  /** Spectators of one room, or connections to one seat, on each process. */
  visitors: 200,
  /** A room in which nothing happens for so long is deleted. */
  idleDays: 90,
  /** A bot that has thought for so long gives way to the easy one. */
  botSeconds: 2,
};

export type Limits = Readonly<typeof USUAL_LIMITS>;
