import { Actor, pathToStateValue, type ActorOptions, type EventFromLogic } from 'xstate';
import type { Seated } from './chart.js';
import type { Referee, Step } from './referee.js';
import type { GameTypes } from './rulebook.js';
import type { Seat } from './seats.js';

type Event<T extends GameTypes> = EventFromLogic<T['machine']>;

/** A game's own actor, wrapped so that it cannot part from a match: what it is sent goes to the match's `play`. */
export class MatchActor<T extends GameTypes> extends Actor<T['machine']> {
  /** It starts where the referee stands, which is far quicker than sending it the whole record. */
  constructor(
    referee: Referee<T>,
    private readonly play: (seat: Seat, move: T['move']) => unknown,
  ) {
    const { game, phase, position } = referee.walker.clone();
    const snapshot = game.machine.resolveState({ value: pathToStateValue(phase.split('.')), context: position });
    super(game.machine, { snapshot, input: referee.options } as object as ActorOptions<T['machine']>);
    this.start();
  }

  override send(event: Event<T>): void {
    const move = event as Seated<T['move']>;
    this.play(move.seat, move);
  }

  /** Takes the moves that the match has accepted. */
  follow(steps: readonly Step<T>[]): void {
    for (const { charted, seat } of steps) if (charted) super.send({ ...charted, seat } as Event<T>);
  }
}
