import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database, Query, Statement } from './database.js';

/** Any number, so long as every process has the same. */
const STARTING_LOCK = 7_266_677;

/** The adapter's own table, for messages too long to be notifications. */
const ATTACHMENTS =
  'create table if not exists socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)';

/** The adapter borrows a connection to listen on, and neither hears its errors nor gives it back when it dies. */
function mindLentConnections(pool: pg.Pool): void {
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) => {
    client.on('error', () => {});
    client.on('end', () => setImmediate(() => lent.has(client) && client.release(true)));
  });
}

export function openPostgres(address: string, log: Logger): Database {
  const pool = new pg.Pool({
    connectionString: address,
    connectionTimeoutMillis: 5_000,
    query_timeout: 10_000,
    keepAlive: true,
  });
  const warn = (err: Error): void => log.warn({ err }, 'a database connection failed');
  pool.on('error', warn);
  mindLentConnections(pool);
  const prepared = new Map<string, { name: string; text: string }>();

  function configOf([sql, ...values]: Statement): pg.QueryConfig {
    if (!prepared.has(sql)) {
      let place = 0;
      prepared.set(sql, { name: `rooms${prepared.size}`, text: sql.replaceAll('?', () => `$${++place}`) });
    }
    return { ...prepared.get(sql)!, values };
  }

  const queryOn =
    (client: pg.Pool | pg.PoolClient): Query =>
    async (...statement) =>
      (await client.query(configOf(statement))).rows;

  /** One statement is one transaction, and one trip to the database. */
  const joined = ([guard, ...first]: Statement, [sequel, ...second]: Statement): Statement => [
    `with changed as (${guard} returning 1) ${sequel} from changed`,
    ...first,
    ...second,
  ];

  return {
    query: queryOn(pool),
    write: async (guard, sequel) => !!(await pool.query(configOf(sequel ? joined(guard, sequel) : guard))).rowCount,
    async alone(work) {
      const client = await pool.connect();
      try {
        await client.query(`begin; select pg_advisory_xact_lock(${STARTING_LOCK}); ${ATTACHMENTS}`);
        await work(queryOn(client));
        await client.query('commit');
      } finally {
        // Ending the connection rolls back whatever was not committed.
        client.release(true);
      }
    },
    adapter: () => createAdapter(pool, { errorHandler: warn }),
    close: () => pool.end(),
  };
}
