import type { Chair } from '../core/chair.js';
import { REFUSALS, refuse, refused, type PlayResult } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { say } from '../lang/say.js';
import { loadFrom } from '../record/index.js';
import type { Request, Seating } from './seating.js';
import type { Lineup } from './settings.js';
import type { Cue, Script } from './terms.js';

/** A guided first turn. Every move and die in it is scripted, and it is no game: nothing of it is saved or told. */
export class Lesson<T extends GameTypes> implements Seating<T> {
  readonly match = undefined;
  readonly seats = [0];
  readonly screen: Chair<T>;
  private readonly rehearsal: Match<T>;
  /** One for each move that is still to come. */
  private readonly rest: { move: string; cue: Cue; aim: T['move'] | undefined }[];

  constructor(
    game: Game<T>,
    readonly script: Script,
    /** The game that follows. */
    readonly lineup: Lineup<T>,
  ) {
    this.rehearsal = loadFrom([game], script.record, { dice: 'manual' });
    this.rest = script.cues.flatMap((cue) => {
      const moves = game.parse(cue[1]) as T['move'][];
      const goal = moves.findLast(({ type }) => type === 'go');
      return moves.map((move) => ({
        move: game.format(move),
        cue,
        aim: cue[2] ? (move.type === 'go' ? goal : move) : undefined,
      }));
    });
    const chair = this.rehearsal.chair(0);
    const isNext = (move: T['move']): boolean => this.rest[0]?.cue[0] === 0 && game.format(move) === this.rest[0].move;
    this.screen = Object.assign(Object.create(chair) as Chair<T>, {
      legalMoves: () => chair.legalMoves().filter(isNext),
    });
  }

  get bots(): Match<T>['bots'] {
    return this.rehearsal.bots;
  }

  get finished(): boolean {
    return !this.rest.length;
  }

  get guidance(): string | undefined {
    const text = this.finished ? this.script.moral : this.rest[0]!.cue[2];
    return text && say(text);
  }

  /** The move to point at: of a walk, its last step. */
  get aim(): T['move'] | undefined {
    return this.rest[0]?.aim;
  }

  chair(): Chair<T> {
    return this.screen;
  }

  async play({ move }: Request<T>): Promise<PlayResult> {
    const { game } = this.rehearsal;
    const text = typeof move === 'string' ? move : game.format(move as T['move']);
    const asked = game.parse(text).map((own) => game.format(own));
    if (asked.some((own, index) => this.rest[index]?.cue[0] !== 0 || own !== this.rest[index].move))
      return refused(refuse('not-now', REFUSALS.offScript));
    this.rest.splice(0, asked.length);
    return this.rehearsal.play(0, text);
  }

  async advance(): Promise<undefined> {
    const [next] = this.rest;
    if (!next || next.cue[2]) return;
    this.rest.shift();
    this.rehearsal.play(next.cue[0], next.move);
  }
}
