/** What the person at the screen is choosing, and what each square would do. The game itself is asked, on a copy. */
import type { View as GameView } from '../../machines/core/game.js';
import { nameOf, squareOf, SQUARES, type Rotation } from '../../machines/jungle/card.js';
import type { Effect } from '../../machines/jungle/effects.js';
import { jungle, type Jungle } from '../../machines/jungle/game.js';
import type { Thing } from '../../machines/jungle/hand.js';
import type { Move } from '../../machines/jungle/notation.js';
import { findRoutes } from '../../machines/jungle/routes.js';
import type { Scene as GameScene } from '../shell/board.js';

export type Scene = GameScene<Jungle>;
export type View = GameView<Jungle>;

export interface Choosing {
  /** How the drawer has turned the card so far. */
  degrees?: Rotation;
  /** The square that was tapped. */
  target?: number;
  /** Whose hand is showing, if not the obvious one's. */
  holder?: number;
  /** The card that was picked from that hand. */
  card?: Thing;
  bid?: number;
}

export interface Walk {
  /** From the monkey's own square. */
  readonly path: readonly number[];
  /** They begin by laying the card, if that is still to do. */
  readonly moves: readonly Move[];
  readonly cost: number;
  readonly bites: readonly Extract<Effect, { type: 'bitten' }>[];
  /** What can be done on arrival, the most usual first. */
  readonly deeds: readonly Move[];
}

export interface Outlook {
  readonly scene: Scene;
  readonly choosing: Choosing;
  /** While a person lays the card, this shows it as it would lie. */
  readonly view: View;
  /** The 36 letters. */
  readonly card: string;
  readonly holder: number;
  /** By square. */
  readonly walks: readonly (Walk | undefined)[];
  /** By square: a move that one tap makes, to start in a tree or to swing to one. */
  readonly picks: readonly (Move | undefined)[];
  /** To the square that was tapped. */
  readonly walk: Walk | undefined;
  choose(change: Choosing): void;
  play(seat: number, ...moves: Move[]): void;
}

const isDeed = (move: Move): boolean => ['eat', 'take', 'groom', 'open'].includes(move.type) && !('food' in move);

function walksFrom(start: ReturnType<Scene['imagine']>, seat: number, before: Move[]): (Walk | undefined)[] {
  const monkey = start.position.monkeys[seat]!;
  const { costs, pathTo } = findRoutes(start.position, monkey);
  return SQUARES.map((square) => {
    if (costs[square] === Infinity) return undefined;
    const walker = start.clone();
    const effects: Effect[] = [];
    const path = pathTo(square);
    const steps = path.map((next): Move => ({ type: 'go', square: nameOf(next) }));
    for (const step of steps) walker.play(seat, step, (effect) => effects.push(effect));
    return {
      path: [monkey.square, ...path],
      moves: [...before, ...steps],
      cost: monkey.stamina - walker.position.monkeys[seat]!.stamina,
      bites: effects.filter((effect) => effect.type === 'bitten'),
      deeds: walker.moves(seat).filter(isDeed),
    };
  });
}

export function outlookOf(scene: Scene, choosing: Choosing): Outlook {
  const { turn, seats } = scene;
  let { view } = scene;
  const holder = choosing.holder ?? turn ?? seats.find((seat) => seat === view.mover) ?? seats[0] ?? view.mover ?? 0;
  const { items, allies } = view.monkeys[holder]!;
  if (![...items, ...allies].includes(choosing.card!)) choosing.card = undefined;

  const picks: Move[] = [];
  for (const move of turn === undefined ? [] : scene.legal(turn)) {
    const swinging = move.type === 'spider' && choosing.card === 'spider' && holder === turn;
    if (move.type === 'start' || swinging) picks[squareOf(move.square)] = move;
  }
  let walks: Outlook['walks'] = [];
  if (turn !== undefined && view.phase.startsWith('card.') && !picks.length) {
    const walker = scene.imagine();
    const laying: Move[] = view.phase === 'card.laying' ? [{ type: 'rotate', degrees: choosing.degrees ?? 0 }] : [];
    for (const move of laying) walker.play(turn, move);
    view = { ...view, ...jungle.view(walker.position, scene.viewer, { phase: view.phase, over: false }) };
    walks = walksFrom(walker, turn, laying);
  }
  return {
    scene,
    choosing,
    view,
    card: view.card.join(''),
    holder,
    walks,
    picks,
    walk: walks[choosing.target ?? -1],
    choose(change) {
      Object.assign(choosing, { target: undefined, card: undefined }, change);
      scene.say('');
    },
    play(seat, ...moves) {
      if (!scene.play(seat, moves.map(jungle.format).join(';'))) return;
      Object.assign(choosing, { target: undefined, card: undefined, holder: undefined, bid: undefined });
    },
  };
}

/** A first tap shows the way to a square, and a second goes there and does the usual thing. */
export function tap({ scene, choosing, picks, walk, choose, play }: Outlook, square: number): void {
  const pick = picks[square];
  const moves = pick ? [pick] : walk && square === choosing.target ? [...walk.moves, ...walk.deeds.slice(0, 1)] : [];
  if (moves.length) play(scene.turn!, ...moves);
  else choose({ target: square === choosing.target ? undefined : square, holder: undefined });
}
