import type { Server } from 'socket.io';

export type Value = string | number | null;

/** SQL that both databases read, with a `?` for each value. */
export type Statement = readonly [sql: string, ...values: Value[]];

export type Query = <Row>(...statement: Statement) => Promise<Row[]>;

/** What differs between a file and PostgreSQL. A write is on disk by the time that its promise resolves. */
export interface Database {
  readonly query: Query;
  /**
   * Runs `guard`, and in the same transaction `sequel` if that changed a row, and says whether it did.
   * `sequel` is an `insert … select` with no `where`.
   */
  write(guard: Statement, sequel?: Statement): Promise<boolean>;
  /** A transaction that one process runs at a time, as it starts. */
  alone(work: (query: Query) => Promise<void>): Promise<void>;
  /** Lets the processes that share this database hear each other. */
  adapter?(): Parameters<Server['adapter']>[0];
  close(): Promise<void>;
}
