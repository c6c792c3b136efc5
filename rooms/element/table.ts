import { html, nothing, type TemplateResult } from 'lit';
import { say } from 'monkey-games/lang';
import { chairOf } from '../client/chair.js';
import type { Visit } from '../client/visit.js';
import type { Answer, Ask, Reaction, RequestOf } from '../shared/protocol.js';
import { shownName, WORDS } from '../shared/words.js';
import type { Board } from './boards.js';
import { bubble, chips, clock, isEmpty } from './company.js';
import { art, button, type Drawn } from './controls.js';
import { Copier } from './copier.js';
import { isPlaying, replayLink, sheet, type Desk, type SheetName } from './sheets.js';
import { showTurn } from './title.js';

/** The server puts its own release here as it hands the script out. */
const RELEASE: string = '(set by the server)';

/** Milliseconds for which a reaction or a refusal shows. */
const REMARK = 5_000;

export interface TableHost extends Pick<Desk, 'sit' | 'leave'> {
  readonly root: ParentNode;
  refresh(): void;
}

/** An open room: a bar with its people, the game's own element, and a sheet over that. */
export class Table implements Desk {
  readonly copier: Copier;
  readonly draft: Desk['draft'] = { level: 'normal' };
  readonly sit: Desk['sit'];
  readonly leave: Desk['leave'];
  sheet: SheetName | undefined;

  private round: number | undefined;
  private remark: TemplateResult | undefined;
  private readonly ticking: number;

  constructor(
    readonly visit: Visit,
    readonly board: Board,
    private readonly host: TableHost,
  ) {
    const { seat, log } = visit.known;
    this.copier = new Copier(host.root, host.refresh);
    this.sit = host.sit;
    this.leave = host.leave;
    if (this.sit) this.sheet = 'door';
    else if (seat !== undefined && !log.some((entry) => entry.seat === seat)) this.sheet = 'lobby';
    this.ticking = window.setInterval(() => visit.known.deadline && host.refresh(), 500);
    visit.on('change', () => this.follow());
    visit.on('reaction', (from: number, reaction: Reaction) =>
      this.say(bubble(visit.known.sitters[from]!.name, reaction)),
    );
    this.follow();
  }

  readonly show = (name?: SheetName): void => {
    this.sheet = name;
    this.copier.forget();
    this.host.refresh();
  };

  readonly ask = <Name extends Ask>(name: Name, request: RequestOf<Name>): void => {
    void this.visit.ask(name, request).then((answer) => this.report(answer));
  };

  readonly resign = (): void => {
    this.show();
    void this.visit.play('resign').then((answer) => this.report(answer));
  };

  close(): void {
    clearInterval(this.ticking);
    this.visit.close();
  }

  render(): Drawn {
    return html`${this.bar()}${this.ending()}${this.age()}
      <div class="stage">
        <div class="board-place" ?inert=${!!this.sheet}>${this.board}</div>
        ${this.sheet ? sheet(this.sheet, this) : nothing}
        <div class="remarks" role="status">${this.remark}</div>
      </div>`;
  }

  private get hasRoom(): boolean {
    const { sitters, turn } = this.visit.known;
    return sitters.some(isEmpty) && !turn.result;
  }

  private follow(): void {
    const { visit, board } = this;
    const { round, seat, turn } = visit.known;
    // A new chair is a new game to the board.
    if (round !== this.round) board.chair = chairOf(visit);
    this.round = round;
    const needless = {
      door: !this.hasRoom,
      lobby: !this.hasRoom,
      resign: !isPlaying(visit),
      menu: false,
      reactions: false,
    };
    if (this.sheet && needless[this.sheet]) this.sheet = undefined;
    showTurn(this, !visit.ending && isPlaying(visit) && turn.toAct.includes(seat!));
    this.host.refresh();
  }

  private report(answer: Answer): void {
    if (!answer.ok && !this.visit.ending) this.say(html`<p class="bubble">${say(answer, answer.message)}</p>`);
  }

  private say(remark: TemplateResult): void {
    this.remark = remark;
    this.host.refresh();
    setTimeout(() => {
      if (this.remark === remark) this.remark = undefined;
      this.host.refresh();
    }, REMARK);
  }

  private bar(): Drawn {
    const { known, connected, stalled } = this.visit;
    const seated = known.seat !== undefined;
    const opener = (name: SheetName, content: unknown, label?: string): Drawn =>
      button(content, () => this.show(name), { class: `opens-${name}`, label });
    const watching =
      this.sit && this.hasRoom ? opener('door', WORDS.join) : html`<span class="muted">${WORDS.watching}</span>`;
    return html`<div class="bar" part="room-bar">
      <p class="offline" role="status">${connected && !stalled ? nothing : WORDS.reconnecting}</p>
      ${connected && !stalled ? chips(known) : nothing}${clock(known)}
      ${seated ? (this.hasRoom ? opener('lobby', WORDS.invite) : opener('reactions', art('hello'), WORDS.react)) : watching}
      ${opener('menu', WORDS.menu)}
    </div>`;
  }

  private ending(): Drawn {
    const { sitters, seat, round } = this.visit.known;
    const replay = replayLink(this.visit);
    if (!replay) return nothing;
    const asked = seat !== undefined && sitters[seat]!.wantsRematch;
    const named = sitters.filter(({ bot, taken, wantsRematch }) =>
      asked ? taken && !bot && !wantsRematch : wantsRematch,
    );
    const names = named.map(({ name }) => shownName(name));
    const rematch = asked ? undefined : (): void => this.ask('rematch', { round });
    return html`<div class="strip">
      <p role="status">
        ${names.length ? (asked ? WORDS.rematchAwaits : WORDS.rematchAsked)({ names, count: names.length }) : WORDS.over}
      </p>
      ${seat === undefined ? nothing : button(WORDS.rematch, rematch, { class: 'primary' })}
      <a href=${replay} target="_blank" rel="noreferrer">${WORDS.watchReplay}</a>
    </div>`;
  }

  /** A copy of the script that no server has stamped cannot tell its age. */
  private age(): Drawn {
    if (RELEASE.startsWith('(') || RELEASE === this.visit.release) return nothing;
    return html`<div class="strip">
      <p role="status">${WORDS.updated}</p>
      ${button(WORDS.reload, () => location.reload())}
    </div>`;
  }
}
