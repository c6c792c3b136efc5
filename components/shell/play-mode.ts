import { html } from 'lit';
import { advise } from '../../machines/core/choose-move.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Drawn, Scene } from './board.js';
import { button } from './button.js';
import { ICONS } from './icons.js';
import type { Mode, Tool } from './mode.js';
import type { Session } from './session.js';
import { forcedMove, moveBot } from './turns.js';
import { WORDS } from './words.js';

/** People at one screen, and bots. */
export class PlayMode<T extends GameTypes> implements Mode<T> {
  /** The steps that the element played for a person. Undo passes through them. */
  private readonly forced = new WeakSet<object>();
  private signal: AbortSignal | undefined;

  constructor(private readonly session: Session<T>) {}

  get seats(): number[] {
    const { bots } = this.session.match;
    return [...bots.keys()].filter((seat) => !bots[seat]);
  }

  async advance(signal: AbortSignal): Promise<void> {
    const { session } = this;
    const { match } = session;
    this.signal = signal;
    if (await moveBot(match, signal)) return;
    const forced = forcedMove(match, this.seats);
    const index = match.steps.length;
    if (forced && match.play(forced.seat, forced.move).ok) this.forced.add(match.steps[index] ?? forced);
    else session.hurried = false;
  }

  tools(scene: Scene<T>): Tool[] {
    const { session } = this;
    const depth = this.undoDepth();
    const { turn } = scene;
    const undo = (): void => {
      for (let count = 0; count < depth; count++) session.match.undo();
      session.stage.say(WORDS.undone);
    };
    const skip = (): void => {
      session.hurried = true;
      session.wake();
    };
    return [
      { label: WORDS.undo, icon: ICONS.undo, key: 'u', run: depth ? undo : undefined },
      turn === undefined
        ? {
            label: WORDS.skip,
            icon: ICONS.skip,
            key: 's',
            run: scene.result || session.curtain !== undefined ? undefined : skip,
          }
        : { label: WORDS.hint, icon: ICONS.hint, key: 'h', run: () => void this.hint(scene, turn) },
    ];
  }

  /** A match with manual dice waits to be told what was rolled. */
  panel(): Drawn {
    const { match, caughtUp } = this.session;
    if (!caughtUp || !match.referee.walker.waiting?.chance || match.result) return undefined;
    const outcomes = match
      .legalMoves('chance')
      .map((move) => button(match.game.format(move), () => match.play('chance', move)));
    return html`<p>${WORDS.whatCame}</p>
      <div class="row">${outcomes}</div>`;
  }

  private async hint(scene: Scene<T>, seat: number): Promise<void> {
    const { session } = this;
    const { referee } = session.match;
    const signal = this.signal?.aborted ? undefined : this.signal;
    const choice = await advise(session.match, seat, 'hard', { signal }).catch(() => undefined);
    if (!choice || session.match.referee !== referee) return;
    session.hint = choice.move;
    session.stage.say(WORDS.hinted(session.board.advice(choice.move, scene), choice.reason));
  }

  /** How many moves an undo takes back. It never goes over chance, a secret, or another seat's move. */
  private undoDepth(): number {
    const { steps } = this.session.match;
    const seat = steps.at(-1)?.seat;
    const { seats } = this;
    const mine = typeof seat === 'number' && seats.includes(seat);
    // Once the screen has passed to another person, the last move is no longer the move of whoever holds it.
    if (!mine || this.session.match.result || (seats.length > 1 && !this.session.match.toAct().includes(seat)))
      return 0;
    for (let depth = 1; ; depth++) {
      const step = steps[steps.length - depth];
      if (step?.seat !== seat || step.secret || step.automatic || step.charted !== step.move) return 0;
      if (!this.forced.has(step)) return depth;
    }
  }
}
