/** What an address says after its `#`, where that is no code. */

/** A game in this browser's storage. */
export const ownPlace = (game: string, id: string | number): string => `mine-${game}-${id}`;

/** The form that starts a game by post. */
export const lobbyPlace = (game: string): string => `new-${game}`;

export function readPlace(place: string): { game: string; id?: string } | undefined {
  const [, game, id] = /^(?:mine-([a-z\d-]+)-([\da-f]+)|new-([a-z\d-]+))$/.exec(place)?.filter(Boolean) ?? [];
  return game === undefined ? undefined : { game, id };
}
