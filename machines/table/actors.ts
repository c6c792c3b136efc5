/** What a sitting has done for it. Any of these can be replaced with `sitting.provide`. */
import { fromCallback, fromPromise, type EventObject } from 'xstate';
import type { Choice } from '../core/bots.js';
import type { Chair } from '../core/chair.js';
import type { PlayResult } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import { coaching } from './coaching.js';
import type { Request, Seating } from './seating.js';

export const actors = {
  /** Passes on the frames of the chair that the screen shows. `known` is how many entries the screen has been given. */
  frames: fromCallback<EventObject, { chair: Chair; known: number }>(({ input: { chair, known }, sendBack }) => {
    const end = chair.subscribe((frames) => sendBack({ type: 'frames', frames }));
    // The game may have moved on before anyone was listening, as when the page answers `game-start` with a move.
    if (chair.log().length !== known) sendBack({ type: 'frames', frames: [] });
    return end;
  }),

  /** Stores the game at once, and again at each event. */
  storage: fromCallback<EventObject, Seating>(({ input: seating, receive, sendBack }) => {
    const keep = (): void => {
      if (seating.keep) sendBack({ type: seating.keep() ? 'saved' : 'unsaved' });
    };
    keep();
    receive(keep);
  }),

  bots: fromPromise<Request | undefined, Seating>(async ({ input: seating, signal }) => seating.advance?.(signal)),

  chair: fromPromise<PlayResult, { seating: Seating; request: Request }>(({ input }) =>
    input.seating.play(input.request),
  ),

  undoing: fromPromise<boolean, Seating>(async ({ input: seating }) => seating.undo!()),

  coaching,

  adviser: fromPromise<Choice<GameTypes['move']> | undefined, Chair>(async ({ input: chair }) => chair.hint?.()),
};
