import type { Game } from '../../machines/core/game.js';
import type { GameRecord } from '../../machines/core/record.js';
import { inSlices } from '../../machines/core/slices.js';
import { variantCode } from '../../machines/lab/variant.js';
import { writeCode } from '../../machines/record/index.js';
import { copyText } from '../table/copy.js';
import { faultOf } from './attempt.js';
import { Draft } from './draft.js';
import { editorsOf } from './edit/editors.js';
import type { Editor, LabKit } from './lab-kit.js';
import { Playtests } from './playtests.js';
import { Run } from './run.js';
import { loadWork, saveWork } from '../storage/drafts.js';
import { FIRST_TRIAL, simulationOf, type Trial } from './trial.js';

export const TABS = ['Rules', 'Measure', 'Play', 'Playtests', 'Publish', 'Print'] as const;

export type Tab = (typeof TABS)[number];

/** What the lab's element does for its bench. */
export interface Host {
  requestUpdate(): void;
  /** Moves the focus there once it is drawn. */
  reveal(selector: string): void;
}

/** Everything that the designer has in hand for one game. The panels draw it and call it. */
export class Bench {
  readonly game: Game;
  readonly draft: Draft;
  readonly editors: readonly Editor[];
  readonly playtests: Playtests;
  editor: Editor;
  tab: Tab = 'Rules';
  trial: Trial = FIRST_TRIAL;
  trialFault: string | undefined;
  run: Run | undefined;
  /** The name of the column whose games the detailed charts and the replays show. */
  focused: string | undefined;
  /** What is on the table in the Play tab. A replay has a title, and no code while it is being played again. */
  table: { readonly code?: string; readonly title?: string } | undefined;
  /** What has just been copied, or has to be copied by hand. */
  copied: { readonly what: string; readonly byHand?: string } | undefined;
  notice: string | undefined;

  private toldUnsaved = false;

  constructor(
    readonly kit: LabKit,
    readonly host: Host,
    options: object,
    private readonly saveKey: string | undefined,
  ) {
    this.game = kit.measures.game;
    const stored = saveKey ? loadWork(this.game, saveKey) : undefined;
    if (stored === 'damaged') this.notice = 'Your saved work could not be read. It has been set aside, not deleted.';
    const work = stored === 'damaged' ? undefined : stored;
    this.draft = new Draft(this.game, work?.present ?? { options }, work?.past ?? [], this.save);
    this.trial = work?.trial ?? this.trial;
    this.playtests = new Playtests(this, work?.thread ?? '');
    this.editors = editorsOf(kit);
    this.editor = this.editors[0]!;
  }

  readonly refresh = (): void => this.host.requestUpdate();

  readonly save = (): void => {
    const { draft, trial, playtests, saveKey } = this;
    const failed =
      saveKey && !saveWork(saveKey, { present: draft.present, past: draft.past, trial, thread: playtests.text });
    if (failed && !this.toldUnsaved) this.notice = 'This page cannot save all your work. Keep the code from Publish.';
    this.toldUnsaved ||= !!failed;
    this.refresh();
  };

  open(tab: Tab): void {
    this.tab = tab;
    this.copied = undefined;
    if (tab === 'Play' && !this.table?.title) this.playVariant();
    if (tab === 'Playtests') this.playtests.wake();
    this.refresh();
  }

  /** Opens a tab from a button elsewhere, which is about to go. */
  goTo(tab: Tab): void {
    this.open(tab);
    this.host.reveal('[role=tab][aria-selected=true]');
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
      const run = new Run(this.kit.measures, simulationOf(this.game, this.draft.options, this.trial), this.refresh);
      this.run?.stop();
      this.run = run;
    });
    this.open('Measure');
  }

  playVariant(): void {
    this.table = this.draft.resolved && { code: variantCode(this.game, this.draft.options) };
    this.refresh();
  }

  /** Shows a record, or a simulated game once it has been played again. */
  async replay(title: string, source: GameRecord | Generator<void, GameRecord, void>): Promise<void> {
    const waiting = (this.table = { title });
    this.goTo('Play');
    const record = 'next' in source ? await inSlices(source) : source;
    if (this.table === waiting) this.table = { title, code: writeCode(record) };
    this.refresh();
  }

  async copy(what: string, text: string): Promise<void> {
    this.copied = { what, byHand: (await copyText(text)) ? undefined : text };
    this.refresh();
    if (this.copied.byHand) this.host.reveal('.by-hand textarea');
  }

  /** Leaves no worker or timer behind. */
  rest(): void {
    this.run?.stop();
    this.playtests.rest();
  }
}
