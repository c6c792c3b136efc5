import type { Database } from './database.js';

/** Numbered from 1. A migration that has been released is never changed: add another. Times are in milliseconds. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table rooms (
      id text primary key,
      invite text not null,
      heading text not null,
      clock integer,
      maker text not null,
      made bigint not null,
      version integer not null,
      state text not null,
      due bigint,
      touched bigint not null
    )`,
    'create index rooms_by_maker on rooms (maker, made)',
    'create index rooms_by_due on rooms (due) where due is not null',
    `create table room_moves (
      room text not null references rooms on delete cascade,
      number integer not null,
      seat integer,
      move text not null,
      chance text not null,
      request text,
      primary key (room, number)
    )`,
  ],
];

export const migrate = (database: Database): Promise<void> =>
  database.alone(async (query) => {
    await query('create table if not exists room_migrations (number integer primary key)');
    const done = (await query('select number from room_migrations')).length;
    if (done > MIGRATIONS.length) {
      throw new Error(
        `It was written by a newer server: its schema is ${done}, and this one knows ${MIGRATIONS.length}.`,
      );
    }
    for (const [index, statements] of MIGRATIONS.entries()) {
      if (index < done) continue;
      for (const sql of statements) await query(sql);
      await query('insert into room_migrations values (?)', index + 1);
    }
  });
