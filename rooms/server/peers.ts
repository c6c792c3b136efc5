import { randomUUID } from 'node:crypto';
import type { Server } from 'socket.io';

/** A room's id, the version that a process has of it, and the seats that are connected there. */
export type Note = readonly [id: string, version: number, seats: readonly number[]];

/** So many notes fit in one of PostgreSQL's notifications, and those of so many milliseconds share it. */
const BATCH = 100;
const GATHERING = 10;

/** The other processes on the same database. A note says only that there is news, and may be lost. */
export class Peers {
  private readonly name = randomUUID();
  private readonly notes = new Map<string, Note>();

  /** With no `io`, this process is alone. */
  constructor(private readonly io?: Server) {}

  listen(hear: (process: string, note: Note) => void): void {
    this.io?.on('notes', (process: string, notes: Note[]) => notes.forEach((note) => hear(process, note)));
  }

  say(note: Note): void {
    if (!this.io) return;
    if (!this.notes.size) setTimeout(() => this.send(), GATHERING);
    this.notes.set(note[0], note);
  }

  private send(): void {
    const notes = [...this.notes.values()];
    this.notes.clear();
    while (notes.length) this.io!.serverSideEmit('notes', this.name, notes.splice(0, BATCH));
  }
}
