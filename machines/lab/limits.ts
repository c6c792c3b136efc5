/** A simulation past any of these is refused before a game is played. */
export const LAB_LIMITS = {
  games: 10_000_000,
  sweepValues: 25,
  tunedOptions: 5,
  targets: 5,
  cores: 256,
  seedLength: 200,
} as const;
