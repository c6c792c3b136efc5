import type { Game } from '../../machines/core/game.js';
import { dressed, type Look } from '../../machines/core/looks.js';
import type { Declarations, GroupOption, Option } from '../../machines/core/options.js';
import { changedOptions, resolveOptions } from '../../machines/core/resolve-options.js';
import { canSweep, declaredFor, optionPaths, valueAt, withValue } from '../../machines/lab/sweep.js';
import type { Revision, Work } from '../storage/drafts.js';
import { faultOf } from './attempt.js';

export const MOST_UNDOS = 200;

/** Gives the revision that an edit makes, with whatever keeps the rest of the variant as it was. */
export type Amend = (before: Revision, options: object) => Revision;

const verbatim: Amend = (_, options) => ({ options });

/** The variant being edited, with its history. */
export class Draft {
  /** Resolved, unless there is a fault. */
  resolved: object | undefined;
  fault: string | undefined;
  present: Revision;
  past: Revision[];
  future: Revision[];

  /** The pictures and names of pieces. They are no rules, so Undo leaves them. */
  looks: Readonly<Record<string, Look>>;
  /** The latest options that were valid, with the looks: what pieces are drawn by. */
  drawable: object;
  private declared: Declarations = {};
  private valid: object;
  /** Edits in a row to one field, or in one stroke of the brush, are undone together. */
  private gesture: string | undefined;

  constructor(
    readonly game: Game,
    { present, past, future, looks = {} }: Pick<Work, 'present' | 'past' | 'future' | 'looks'>,
    private readonly changed: () => void,
    private readonly amend = verbatim,
  ) {
    this.present = present;
    this.past = [...past];
    this.future = [...future];
    this.looks = looks;
    this.drawable = this.valid = resolveOptions(game.optionRules);
    this.check();
  }

  get options(): object {
    return this.present.options;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Every option that takes a value, those of the designer's own rows too. */
  get paths(): string[] {
    return optionPaths(this.declared).map(([path]) => path);
  }

  get sweepable(): string[] {
    return this.paths.filter((path) => canSweep(this.option(path)));
  }

  option(path: string): Option {
    const [first, ...rest] = path.split('.');
    return rest.reduce((group, name) => (group as GroupOption).fields[name]!, this.declared[first!]!);
  }

  rowsOf(table: string): string[] {
    return Object.keys((this.declared[table] as GroupOption).fields);
  }

  ownRows(table: string): string[] {
    return this.rowsOf(table).filter(
      (name) => !(name in (this.game.optionRules.declared[table] as GroupOption).fields),
    );
  }

  /** Whether it belongs to a row that the designer added. */
  isOwn(path: string): boolean {
    const [table, row] = path.split('.');
    return !!row && this.ownRows(table!).includes(row);
  }

  dress(piece: string, change: Look): void {
    this.looks = { ...this.looks, [piece]: { ...this.looks[piece], ...change } };
    this.redress();
    this.changed();
  }

  /** The looks of the pieces that the variant has. */
  get worn(): [piece: string, look: Look][] {
    const pieces = this.paths.map((path) => path.split('.')[1]);
    return Object.entries(this.looks)
      .map(([piece, { name, picture }]): [string, Look] => [piece, { name: name?.trim() || undefined, picture }])
      .filter(([piece, { name, picture }]) => pieces.includes(piece) && (name ?? picture));
  }

  defaultOf(path: string): unknown {
    const option = this.option(path);
    return option.kind === 'integer' && option.countOf ? this.value<unknown[]>(option.countOf).length : option.default;
  }

  value<Value = unknown>(path: string): Value {
    return (valueAt(this.options, path) ?? this.defaultOf(path)) as Value;
  }

  isChanged(path: string): boolean {
    return JSON.stringify(this.value(path)) !== JSON.stringify(this.defaultOf(path));
  }

  /** What is wrong with one option: in itself, or together with another. */
  faultAt(path: string): string | undefined {
    if (!this.fault) return undefined;
    if (this.fault.includes(`"${path}"`)) return this.fault;
    const declared = { [path]: { ...this.option(path), countOf: undefined } };
    return faultOf(() => resolveOptions({ declared, presets: {} }, { [path]: this.value(path) }));
  }

  /** With no value, goes back to the default. */
  set(path: string, value: unknown, gesture?: string): void {
    this.replace(withValue(this.options, path, value), gesture);
  }

  replace(options: object, gesture?: string): void {
    this.commit(this.amend(this.present, options), gesture);
  }

  /** Takes a whole variant as it is. */
  startFrom(options: object): void {
    this.commit({ options }, undefined);
  }

  /** Takes what was typed in a text form, which may hold the `whole` variant. If `read` refuses it, the options stay. */
  type(form: string, text: string, read: (text: string) => object, whole = false): void {
    let { options } = this;
    const fault = faultOf(() => (options = read(text)));
    this.commit({ ...(whole ? verbatim : this.amend)(this.present, options), typed: { form, text, fault } }, form);
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Revision[], to: Revision[]): void {
    const revision = from.pop();
    if (!revision) return;
    to.push(this.present);
    this.present = revision;
    this.gesture = undefined;
    this.check();
    this.changed();
  }

  private commit(revision: Revision, gesture: string | undefined): void {
    const before = this.present;
    this.present = revision;
    this.check();
    if (JSON.stringify(this.present) !== JSON.stringify(before)) {
      if (!gesture || gesture !== this.gesture) this.past = [...this.past.slice(1 - MOST_UNDOS), before];
      this.future = [];
      this.gesture = gesture;
    }
    this.changed();
  }

  private check(): void {
    const { optionRules } = this.game;
    this.resolved = undefined;
    this.declared = declaredFor(optionRules.declared, this.options);
    this.fault =
      this.present.typed?.fault ?? faultOf(() => (this.resolved = resolveOptions(optionRules, this.options)));
    if (this.resolved) this.present = { ...this.present, options: changedOptions(optionRules.declared, this.resolved) };
    this.valid = this.resolved ?? this.valid;
    this.redress();
  }

  private redress(): void {
    this.drawable = dressed(this.valid, new Map(this.worn));
  }
}
