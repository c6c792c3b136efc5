import Libsql from 'libsql';
import type { Database, Query, Statement } from './database.js';

interface Write {
  readonly guard: Statement;
  readonly sequel: Statement | undefined;
  resolve(changed: boolean): void;
  reject(error: unknown): void;
}

export function openFile(path: string): Database {
  const file = new Libsql(path);
  file.exec(
    'pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
  );
  const statements = new Map<string, Libsql.Statement>();
  const waiting: Write[] = [];

  function prepared(sql: string): Libsql.Statement {
    if (!statements.has(sql)) statements.set(sql, file.prepare(sql));
    return statements.get(sql)!;
  }

  const run = ([sql, ...values]: Statement): boolean => prepared(sql).run(values).changes > 0;

  const query: Query = async <Row>(...[sql, ...values]: Statement) => prepared(sql).all(values) as Row[];

  function rollBack(): void {
    if (file.inTransaction) file.exec('rollback');
  }

  /** A commit waits for the disk and holds up the process, so the writes that come together share one. */
  function commit(): void {
    const writes = waiting.splice(0);
    if (!writes.length) return;
    try {
      file.exec('begin immediate');
      const outcomes = writes.map(({ guard, sequel }) => run(guard) && (!sequel || run(sequel)));
      file.exec('commit');
      writes.forEach(({ resolve }, index) => resolve(outcomes[index]!));
    } catch (error) {
      for (const { reject } of writes) reject(error);
      rollBack();
    }
  }

  return {
    query,
    write: (guard, sequel) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ guard, sequel, resolve, reject }) === 1) setImmediate(commit);
      }),
    async alone(work) {
      file.exec('begin immediate');
      try {
        await work(query);
        file.exec('commit');
      } finally {
        rollBack();
      }
    },
    async close() {
      commit();
      // A stopped server leaves one file that holds everything.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
  };
}
