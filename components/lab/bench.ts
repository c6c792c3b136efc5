import type { Game } from '../../machines/core/game.js';
import type { GameRecord } from '../../machines/core/record.js';
import { inSlices, type Task } from '../../machines/core/slices.js';
import { variantName } from '../../machines/lab/columns.js';
import { variantCode } from '../../machines/lab/variant.js';
import { writeCode } from '../../machines/record/index.js';
import type { Work } from '../storage/drafts.js';
import type { View } from '../storage/variants.js';
import { copyText } from '../table/copy.js';
import { faultOf } from './attempt.js';
import { Draft } from './draft.js';
import { editorsOf } from './edit/editors.js';
import type { Editor, LabKit } from './lab-kit.js';
import { Playtests } from './playtests.js';
import { Run } from './run.js';
import { simulationOf, type Trial } from './trial.js';
import { Tunings } from './tuning.js';

export const TABS = ['Rules', 'Measure', 'Tune', 'Play', 'Playtests', 'Publish', 'Print'] as const;

export type Tab = (typeof TABS)[number];

const OPEN_TAB = '[role=tab][aria-selected=true]';

/** What the lab's element does for its bench. */
export interface Host {
  requestUpdate(): void;
  /** Moves the focus there once it is drawn. */
  reveal(selector: string): void;
  /** Prints the page that the lab is in. */
  print(): void;
}

/** What the list of variants does for the one that is on the bench. */
export interface Keeper {
  readonly saving: boolean;
  keepWork(): void;
  keepView(): void;
  /** Opens other rules as a variant of their own. */
  receive(title: string, options: object): void;
}

/** A game to watch. It has no code while it is being played again. */
interface Replay {
  readonly title: string;
  readonly code?: string;
  /** The variant that it was played by, in words. */
  readonly rules?: string;
}

/** Everything that the designer has in hand for one variant. The panels draw it and call it. */
export class Bench {
  readonly game: Game;
  readonly draft: Draft;
  readonly editors: readonly Editor[];
  readonly playtests: Playtests;
  readonly tunings: Tunings;
  title: string;
  made: number;
  editor: Editor;
  tab: Tab;
  trial: Trial;
  trialFault: string | undefined;
  run: Run | undefined;
  /** The name of the column whose games the detailed charts and the replays show. */
  focused: string | undefined;
  /** What the Play tab shows in place of the variant. */
  watched: Replay | undefined;
  /** The variant's code, as it was when the Play tab was last open. */
  played: string | undefined;
  /** What has just been copied, or has to be copied by hand. */
  copied: { readonly what: string; readonly byHand?: string } | undefined;
  notice: string | undefined;

  private readonly table: string;
  /** The options as they were at the last edit, to tell one that changes the rules. */
  private rules: string;

  constructor(
    readonly kit: LabKit,
    readonly host: Host,
    work: Work,
    view: View,
    private readonly keeper: Keeper,
  ) {
    const { measured } = work;
    this.game = kit.measures.game;
    this.title = work.title;
    this.made = work.made;
    this.table = work.table;
    this.trial = work.trial;
    this.draft = new Draft(this.game, work, () => this.edited(), kit.amend);
    this.rules = JSON.stringify(this.draft.options);
    this.playtests = new Playtests(this, work.thread);
    this.tunings = new Tunings(kit.measures, work.tuning, this);
    if (measured)
      this.trialFault = faultOf(
        () => (this.run = new Run(kit.measures, measured.simulation, this.save, measured.findings)),
      );
    this.editors = editorsOf(kit);
    this.editor = this.editors.find(({ title }) => title === view.editor) ?? this.editors[0]!;
    this.tab = TABS.find((tab) => tab === view.tab) ?? 'Rules';
    this.focused = view.focused;
    this.watched = view.replay;
    this.prepareTab();
  }

  get work(): Work {
    const { title, made, table, trial, run, playtests } = this;
    const { present, past, future, looks } = this.draft;
    const dressing = Object.keys(looks).length ? looks : undefined;
    return {
      title,
      made,
      table,
      present,
      past,
      future,
      trial,
      thread: playtests.text,
      measured: run?.measured,
      tuning: this.tunings.kept,
      looks: dressing,
    };
  }

  get view(): View {
    const { tab, editor, focused, watched } = this;
    const { title = '', code, rules = '' } = watched ?? {};
    return { tab, editor: editor.title, focused, replay: code ? { title, code, rules } : undefined };
  }

  /** The name that the variant's games are saved under, unless the lab saves nothing. */
  get saveName(): string | undefined {
    return this.keeper.saving ? `lab-${this.table}` : undefined;
  }

  readonly refresh = (): void => this.host.requestUpdate();

  readonly save = (): void => {
    this.keeper.keepWork();
    this.refresh();
  };

  rename(title: string): void {
    this.title = title;
    this.save();
  }

  /** Changes what is on show, which a reload brings back. */
  look(change: Partial<Pick<Bench, 'tab' | 'editor' | 'focused' | 'watched'>>): void {
    Object.assign(this, change);
    this.prepareTab();
    this.keeper.keepView();
    this.refresh();
  }

  open(tab: Tab): void {
    this.copied = undefined;
    this.look({ tab });
  }

  /** Edits these rules: here if they are this variant's, and otherwise in a new one of this name. */
  edit(title: string, options: object): void {
    if (JSON.stringify(options) === this.rules) this.open('Rules');
    else this.keeper.receive(title, options);
    this.host.reveal(OPEN_TAB);
  }

  /** Opens a tab from a button elsewhere, which is about to go. */
  goTo(tab: Tab): void {
    this.open(tab);
    this.host.reveal(OPEN_TAB);
  }

  showFault(): void {
    const { fault = '', present } = this.draft;
    const holds = ({ owns, title }: Editor): boolean =>
      present.typed?.fault ? present.typed.form.startsWith(title) : owns.some((name) => fault.includes(`"${name}`));
    this.editor = this.editors.find(holds) ?? this.editors[0]!;
    this.editor.seek?.(fault);
    this.open('Rules');
    this.host.reveal('[aria-invalid=true]');
  }

  setTrial(change: Partial<Trial>): void {
    this.trial = { ...this.trial, ...change };
    this.trialFault = undefined;
    this.save();
  }

  measure(): void {
    this.trialFault = faultOf(() => {
      const run = new Run(this.kit.measures, simulationOf(this.game, this.draft.options, this.trial), this.save);
      this.run?.stop();
      this.run = run;
    });
    this.open('Measure');
  }

  /** Shows a record, or a simulated game once it has been played again. */
  async replay(title: string, source: GameRecord | Task<GameRecord>): Promise<void> {
    const waiting = (this.watched = { title });
    this.goTo('Play');
    const record = 'next' in source ? await inSlices(source) : source;
    if (this.watched === waiting)
      this.look({ watched: { title, code: writeCode(record), rules: variantName(this.game, record.options) } });
  }

  async copy(what: string, text: string): Promise<void> {
    this.copied = { what, byHand: (await copyText(text)) ? undefined : text };
    this.refresh();
    if (this.copied.byHand) this.host.reveal('.by-hand textarea');
  }

  /** Leaves no worker or timer behind. */
  rest(): void {
    this.run?.stop();
    this.tunings.stop();
    this.playtests.rest();
  }

  private prepareTab(): void {
    const { game, draft, tab } = this;
    if (tab === 'Play') this.played = draft.resolved && variantCode(game, draft.options);
    if (tab === 'Playtests') this.playtests.wake();
  }

  /** A replay under rules that have changed since would pass for a game of the new ones. */
  private edited(): void {
    const rules = JSON.stringify(this.draft.options);
    this.look(rules === this.rules ? {} : { watched: undefined });
    this.rules = rules;
    this.save();
  }
}
