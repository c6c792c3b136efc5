import type { Logger } from 'pino';
import type { Database, Statement } from './database.js';
import { migrate } from './migrations.js';
import type { StoredMove, StoredRoom } from './rows.js';

export const DAY = 24 * 60 * 60 * 1000;

/** Rooms are asked about and deleted so many at a time. */
const BATCH = 100;

const moveRow = ({ id, state }: StoredRoom, { seat, move, chance, request }: StoredMove): Statement => [
  'insert into room_moves (room, number, seat, move, chance, request) select ?, ?, ?, ?, ?, ?',
  ...[id, state.next - 1, seat, move, chance, request],
];

/** Every question that the server puts to its database. */
export class Store {
  private constructor(readonly database: Database) {}

  /** `place` is a PostgreSQL address or a file's path. */
  static async open(place: string, log: Logger): Promise<Store> {
    const isPostgres = /^postgres(ql)?:\/\//.test(place);
    if (!isPostgres && place.includes('://')) throw new Error('It must be a postgres:// address or a file’s path.');
    const database = isPostgres
      ? (await import('./postgres.js')).openPostgres(place, log)
      : (await import('./file.js')).openFile(place);
    await migrate(database);
    return new Store(database);
  }

  /** Says no if its maker has made `most` rooms in the last day. */
  add(room: StoredRoom, opening: StoredMove, maker: string, most: number): Promise<boolean> {
    const { id, invite, heading, clock, version, state, due } = room;
    const now = Date.now();
    const sql = `insert into rooms (id, invite, heading, clock, maker, made, version, state, due, touched)
      select ?, ?, ?, ?, ?, ?, ?, ?, ?, ? where (select count(*) from rooms where maker = ? and made > ?) < ?`;
    const values = [id, invite, heading, clock, maker, now, version, JSON.stringify(state), due, now];
    return this.database.write([sql, ...values, maker, now - DAY, most], moveRow(room, opening));
  }

  /** Says no if another process has written this version first. */
  save(room: StoredRoom, move?: StoredMove): Promise<boolean> {
    const { id, version, state, due } = room;
    const sql = 'update rooms set version = ?, state = ?, due = ?, touched = ? where id = ? and version = ?';
    const values = [version, JSON.stringify(state), due, Date.now(), id, version - 1];
    return this.database.write([sql, ...values], move && moveRow(room, move));
  }

  async room(id: string): Promise<StoredRoom | undefined> {
    const sql = 'select id, invite, heading, clock, version, state, due from rooms where id = ?';
    const [row] = await this.database.query<StoredRoom & { state: string }>(sql, id);
    return row && { ...row, state: JSON.parse(row.state), due: row.due === null ? null : Number(row.due) };
  }

  /** A room's moves from this number on, as far as that version of it knew them. */
  async moves({ id, state }: StoredRoom, from = state.first): Promise<StoredMove[]> {
    if (from === state.next) return [];
    const sql =
      'select seat, move, chance from room_moves where room = ? and number >= ? and number < ? order by number';
    const rows = await this.database.query<StoredMove>(sql, id, from, state.next);
    if (rows.length !== state.next - from) throw new Error(`Room ${id} lacks some of its moves.`);
    return rows;
  }

  async hasRequest(id: string, seat: number, request: string): Promise<boolean> {
    const sql = 'select number from room_moves where room = ? and seat = ? and request = ?';
    return (await this.database.query(sql, id, seat, request)).length > 0;
  }

  /** Deletes the games that came before a rematch. */
  async dropEarlierGames({ id, state }: StoredRoom): Promise<void> {
    await this.database.write(['delete from room_moves where room = ? and number < ?', id, state.first]);
  }

  /** A room that is not in the answer is gone. */
  async versions(ids: readonly string[]): Promise<Map<string, number>> {
    const sql = `select id, version from rooms where id in (${Array(BATCH).fill('?').join()})`;
    const found = new Map<string, number>();
    for (let from = 0; from < ids.length; from += BATCH) {
      const batch = Array.from({ length: BATCH }, (_, index) => ids[from + index] ?? null);
      for (const { id, version } of await this.database.query<StoredRoom>(sql, ...batch)) found.set(id, version);
    }
    return found;
  }

  /** The rooms that have waited longest for a bot. */
  /** Puts off what is due in a room, and changes nothing else in it. */
  async postpone(id: string, due: number): Promise<void> {
    await this.database.write(['update rooms set due = ? where id = ?', due, id]);
  }

  async dueBefore(time: number): Promise<string[]> {
    const sql = 'select id from rooms where due < ? order by due limit 20';
    return (await this.database.query<StoredRoom>(sql, time)).map(({ id }) => id);
  }

  /** Deletes a few rooms in which nothing has happened since this time, and says whether there were any. */
  dropIdle(since: number): Promise<boolean> {
    const sql = 'delete from rooms where touched < ? and id in (select id from rooms where touched < ? limit 20)';
    return this.database.write([sql, since, since]);
  }

  async ping(): Promise<void> {
    await this.database.query('select number from room_migrations');
  }
}
