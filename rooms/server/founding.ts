import { GameError } from 'monkey-games';
import { SIZES } from '../shared/limits.js';
import { lengthened } from '../shared/links.js';
import { refuse, type AnswerTo, type RoomSettings } from '../shared/protocol.js';
import { COMPLAINTS, PHRASES } from '../shared/words.js';
import { dueOf } from './clock.js';
import { hash, hashOf } from './keys.js';
import { blankMatch, openingOf } from './matches.js';
import type { Services } from './services.js';
import { readLineup } from './settings.js';
import type { State } from './store/rows.js';

/** Stores a new room, and gives its keys. They are never seen here again, but for a moment when one is used. */
export async function found(
  { store, limits, log }: Services,
  settings: RoomSettings,
  address: string,
): Promise<AnswerTo<'create'>> {
  const { heading, bots, names } = readLineup(settings);
  const invite = lengthened('', 'invite');
  const keys = bots.map((bot) => (bot ? null : lengthened(invite, 'seat')));
  const seats = keys.map((key, seat) => ({
    name: names[seat] ?? '',
    bot: bots[seat]!,
    key: key && hashOf(key, 'seat'),
    taken: false,
    wantsRematch: false,
  }));
  const match = blankMatch(heading, seats);
  const opening = openingOf(match);
  if (seats.some((_, seat) => match.legalMoves(seat).length > SIZES.choices))
    throw new GameError(COMPLAINTS.tooManyChoices(SIZES.choices));
  const state: State = { seats, edition: 0, round: 0, first: 0, next: 1, begun: false, deadline: null };
  const room = {
    ...{ id: hashOf(invite, 'watch'), invite: hashOf(invite, 'invite') },
    ...{ heading, clock: settings.clock ?? null, version: 0, state, due: dueOf(state, match) },
  };
  if (!(await store.add(room, opening, hash(address), limits.roomsPerAddress)))
    return refuse('not-allowed', PHRASES.tooManyRooms({ most: limits.roomsPerAddress }));
  log.info({ room: room.id, game: match.game.id, seats: seats.length }, 'room made');
  return { ok: true, invite, seats: keys };
}
