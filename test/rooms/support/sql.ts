import Libsql from 'libsql';
import pg from 'pg';

/** Runs SQL past the server. Only a single `select` gives rows. */
export async function sql(database, text) {
  if (!database.startsWith('postgres:')) {
    const file = new Libsql(database);
    file.exec('pragma busy_timeout = 20000');
    const rows = text.startsWith('select') ? file.prepare(text).all() : file.exec(text);
    file.close();
    return rows;
  }
  const client = new pg.Client(database);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
