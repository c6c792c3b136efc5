/** What the person at the screen is choosing, and what each square would do. */
import { squareOf, type Rotation } from '../../../machines/jungle/card.js';
import type { Thing } from '../../../machines/jungle/hand.js';
import type { Move } from '../../../machines/jungle/notation.js';
import { afterLaying, walksOf, type Walk } from '../../../machines/jungle/preview.js';
import type { Jungle, View } from '../../../machines/jungle/types.js';
import type { Scene } from '../../board/scene.js';

export type { View };

export type JungleScene = Scene<Jungle>;

export interface Plan {
  /** How the drawer has turned the card so far. */
  degrees?: Rotation;
  /** The square that was tapped. */
  target?: number;
  /** The square under the pointer, or with the keyboard's focus. */
  pointed?: number;
  /** Whose hand is showing, if not the obvious one's. */
  holder?: number;
  /** The card that was picked from that hand. */
  card?: Thing;
  bid?: number;
  /** The hint that the bid has followed. */
  hinted?: Move;
  /** A move has been asked for, so the choice is finished with once the position changes. */
  sent?: boolean;
}

export interface Outlook {
  readonly scene: JungleScene;
  readonly plan: Plan;
  /** While a person lays the card, this shows it as it would lie. */
  readonly view: View;
  /** The 36 letters. */
  readonly card: string;
  readonly holder: number;
  /** By square. */
  readonly walks: readonly (Walk | undefined)[];
  /** By square: a move that one tap makes, to start in a tree or to swing to one. */
  readonly picks: readonly (Move | undefined)[];
  /** The square whose route is drawn. */
  readonly shown: number | undefined;
  /** To the square that was tapped. */
  readonly walk: Walk | undefined;
  choose(change: Plan): void;
  play(seat: number, ...moves: Move[]): void;
  /** Lays the card, if that is still to do, then walks, and does these on arrival. */
  go(walk: Walk, ...deeds: Move[]): void;
}

const isSame = (one: Readonly<Record<string, unknown>>, other: Readonly<Record<string, unknown>>): boolean =>
  Object.keys({ ...one, ...other }).every((field) => one[field] === other[field]);

export const offers = (scene: JungleScene, seat: number, move: Move): boolean =>
  scene.legal(seat).some((own) => own.type === move.type && isSame(own, move));

/** Each move of a walk is written as its type and its one field, if it has one: `rotate 90; go c4; eat`. */
const asLine = (walk: readonly Move[]): string => walk.map((move) => Object.values(move).join(' ')).join('; ');

/** A board may be given fewer moves than are legal, and then offers only the walks that begin with one of them. */
function offeredWalks(scene: JungleScene, seat: number, view: View, laying: readonly Move[]): Outlook['walks'] {
  return walksOf(view).map((walk) => {
    const [first] = [...laying, ...(walk?.moves ?? [])];
    if (!walk || first) return walk && offers(scene, seat, first!) ? walk : undefined;
    return { ...walk, deeds: walk.deeds.filter((deed) => offers(scene, seat, deed)) };
  });
}

export function outlookOf(scene: JungleScene, plan: Plan): Outlook {
  const { turn, seats } = scene;
  let { view } = scene;
  const holder = plan.holder ?? turn ?? seats.find((seat) => seat === view.mover) ?? seats[0] ?? view.mover ?? 0;
  const { items, allies } = view.monkeys[holder]!;
  if (![...items, ...allies].includes(plan.card!)) plan.card = undefined;

  const picks: Move[] = [];
  for (const move of turn === undefined ? [] : scene.legal(turn)) {
    const swinging = move.type === 'spider' && plan.card === 'spider' && holder === turn;
    if (move.type === 'start' || swinging) picks[squareOf(move.square)] = move;
  }
  const walking = turn !== undefined && ['card.laying', 'card.moving'].includes(view.phase) && !picks.length;
  if (view.phase !== 'card.laying') plan.degrees = undefined;
  const degrees = plan.degrees ?? 0;
  const laying: Move[] = walking && view.phase === 'card.laying' ? [{ type: 'rotate', degrees }] : [];
  if (laying.length) view = afterLaying(view, degrees);
  else if (scene.hint?.type === 'rotate') view = afterLaying(view, scene.hint.degrees);
  const walks = walking ? offeredWalks(scene, turn, view, laying) : [];
  if (scene.hint !== plan.hinted) {
    plan.hinted = scene.hint;
    if (scene.hint?.type === 'bid') plan.bid = scene.hint.poo;
  }
  const play = (seat: number, ...moves: Move[]): void => {
    plan.sent = true;
    scene.play(seat, moves.length === 1 ? moves[0]! : asLine(moves));
  };
  return {
    scene,
    plan,
    view,
    card: view.card.join(''),
    holder,
    walks,
    picks,
    shown: plan.target ?? plan.pointed,
    walk: walks[plan.target ?? -1],
    choose(change) {
      Object.assign(plan, { target: undefined, card: undefined }, change);
      // Whoever looked at their count has turned to something else.
      if ('holder' in change) scene.peek?.();
      scene.say('');
    },
    play,
    go: ({ moves }, ...deeds) => play(turn!, ...laying, ...moves, ...deeds),
  };
}

/** A first tap shows the way to a square, and a second goes there and does the usual thing. */
export function tap({ scene, plan, picks, walk, choose, play, go }: Outlook, square: number): void {
  const pick = picks[square];
  const again = square === plan.target;
  if (pick) play(scene.turn!, pick);
  else if (again && walk && (walk.moves.length || walk.deeds.length)) go(walk, ...walk.deeds.slice(0, 1));
  else choose({ target: again ? undefined : square, holder: undefined });
}
