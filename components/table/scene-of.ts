import type { GameTypes, View } from '../../machines/core/game.js';
import { Lesson } from '../../machines/table/lesson.js';
import type { Seating } from '../../machines/table/seating.js';
import type { Reel } from '../../machines/table/reel.js';
import { isCaughtUp, isOpen, personDue } from '../../machines/table/sitting.js';
import type { Moment } from '../board/context.js';
import type { Scene, Size } from '../board/scene.js';
import type { Tableside } from '../modes/mode.js';
import type { Casting } from './casting.js';

/** The moment on screen, from the sitting's chairs. Only a lifted curtain puts one of several people's own in it. */
export function sceneOf<T extends GameTypes>(table: Tableside<T>, casting: Casting<T>, size: Size): Scene<T> {
  const { context } = table.state;
  const seating = context.seating as Seating<T>;
  const reel = context.reel as Reel<T>;
  const { seats, screen } = seating;
  const viewer = seats.length > 1 ? context.lifted : (seating.viewer ?? screen.seat);
  const caughtUp = isCaughtUp(context);
  const open = isOpen(context);
  const own = caughtUp && seating.match && viewer !== undefined ? seating.chair(viewer) : undefined;
  const plain: View<T> = own?.view() ?? reel.view;
  const view = table.wardrobe?.dress(plain) ?? plain;
  const log = casting.tell(own?.log() ?? reel.log, view.options);
  const moves = new Map<number, readonly T['move'][]>();
  return {
    ...size,
    ...{ view, log, seats, viewer, names: casting.names, levels: casting.levels, marks: [], framed: false },
    toAct: caughtUp ? screen.toAct() : table.kit.waitedFor(view),
    result: caughtUp ? screen.result : undefined,
    last: reel.last && log.at(-1),
    turn: open ? personDue(context) : undefined,
    hint: seating instanceof Lesson && open ? seating.aim : context.hint?.move,
    legal(seat) {
      if (!moves.has(seat)) moves.set(seat, open && seats.includes(seat) ? seating.chair(seat).legalMoves() : []);
      return moves.get(seat)!;
    },
    play: (seat, move) => table.send({ type: 'play', seat, move }),
    peek: (seat) => table.send({ type: 'peek', seat }),
    say: (text) => table.say(text),
    copy: (text) => table.copy(text),
    sheet: (title, body) => table.showSheet({ title, body }),
    focus: (selector) => (table.find(selector) as HTMLElement | undefined)?.focus({ preventScroll: true }),
    refresh: () => table.refresh(),
  };
}

/** As much of a scene as anyone's part is given. */
export function momentOf<T extends GameTypes>(game: string, scene: Scene<T>, pending: boolean): Moment<T> {
  const { view, names, toAct, log, result, turn, viewer } = scene;
  const seat = turn ?? viewer;
  const moves = seat === undefined || pending ? [] : scene.legal(seat);
  return { game, view, names, seat, moves, toAct, log, result };
}
