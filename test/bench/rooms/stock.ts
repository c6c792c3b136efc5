// Fills a database with rooms that are in the middle of real games, without playing each of them through a server.
import { chooseMove } from 'monkey-games';
import { hashOf } from '../../../rooms/dist/server/keys.js';
import { blankMatch, openingOf, roll } from '../../../rooms/dist/server/matches.js';
import { readLineup } from '../../../rooms/dist/server/settings.js';
import { Store } from '../../../rooms/dist/server/store/store.js';
import { lengthened, randomWord } from '../../../rooms/dist/shared/links.js';
import { sql } from '../../rooms/support/sql.js';

/** Two players, at the length that the room's own screen offers first. */
const SETTINGS = [
  { game: 'jungle', players: 2, preset: 'quick' },
  { game: 'barrel', players: 2 },
  { game: 'battle', players: 2, preset: 'quick' },
];

const GAMES_OF_EACH = 10;

const SEAT = { name: '', bot: null, key: null, taken: true, wantsRematch: false };

async function playedGame(settings) {
  const { heading } = readLineup(settings);
  const match = blankMatch(heading, [SEAT, SEAT]);
  const rows = [openingOf(match)];
  while (!match.result) {
    const [seat] = match.toAct();
    const move = match.game.format(await chooseMove(match, seat, 'normal'));
    match.play(seat, move);
    rows.push({ seat, move, chance: roll(match), request: randomWord() });
  }
  return { heading, rows };
}

/** Whole games between `normal` bots, as rows. */
export const playedGames = () =>
  Promise.all(Array.from({ length: 3 * GAMES_OF_EACH }, (_, index) => playedGame(SETTINGS[index % 3])));

/** Gives each room's two seat keys. The rooms are spread evenly between their games' first moves and their last. */
export async function stock(place, games, count) {
  const store = await Store.open(place, console);
  async function add(index) {
    const { heading, rows } = games[index % games.length];
    const next = 1 + Math.floor(((index * 0.618034) % 1) * (rows.length - 1));
    const invite = lengthened('', 'invite');
    const keys = [0, 1].map(() => lengthened(invite, 'seat'));
    const seats = keys.map((key) => ({ ...SEAT, key: hashOf(key, 'seat') }));
    const state = { seats, edition: 0, round: 0, first: 0, next, begun: true, deadline: null };
    const id = hashOf(invite, 'watch');
    const room = { id, invite: hashOf(invite, 'invite'), heading, clock: null, version: next, state, due: null };
    await store.add(room, rows[next - 1], `${index}`, 1);
    const values = rows.slice(0, next - 1).map(({ seat, move, chance, request }, number) => {
      return `('${id}', ${number}, ${seat}, '${move}', '${chance}', '${request}')`;
    });
    return { keys, values };
  }
  const rooms = [];
  for (let from = 0; from < count; from += 100) {
    const added = await Promise.all(Array.from({ length: 100 }, (_, index) => add(from + index)));
    await sql(place, `insert into room_moves values ${added.flatMap(({ values }) => values).join()}`);
    rooms.push(...added.map(({ keys }) => keys));
  }
  await store.database.close();
  return rooms;
}
