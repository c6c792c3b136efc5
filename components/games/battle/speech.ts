/** The board in sentences: the status line, and the answers for a player who cannot see it. */
import { mapOf } from '../../../machines/battle/map.js';
import { squadName } from '../../../machines/battle/names.js';
import { either } from '../../../machines/lang/catalogue.js';
import { capital } from '../../../machines/lang/common.js';
import { WORDS as BOARD_WORDS } from '../../board/words.js';
import { addressed } from '../../board/you.js';
import type { Orders } from './orders.js';
import { bananaHex, hexNamed, legalNow, squadOn, stageOf, type BattleScene } from './scene.js';
import { advice, groundName, numbersOf, owned, WORDS } from './words.js';

/** A hex, its ground and who is on it. */
export function aboutHex({ view, names }: BattleScene, hex: string, withNumbers = false): string {
  const squad = squadOn(view, hex);
  const { terrain } = hexNamed(view, hex);
  return [
    hex,
    squad && addressed(owned(names, squad, view.options), names),
    terrain !== '.' && groundName(terrain, view.options),
    squad && withNumbers && numbersOf(view.options, squad),
  ]
    .filter(Boolean)
    .join(', ');
}

function task(scene: BattleScene, orders: Orders): string {
  const { view, turn } = scene;
  const { tasks } = WORDS;
  const actors = orders.actors(scene);
  const chosen = actors.includes(orders.selected!);
  switch (stageOf(view)) {
    case 'deploy':
      return chosen ? tasks.swap : tasks.deploy({ side: turn! });
    case 'move':
      return chosen ? tasks.moveTo : actors.length ? tasks.move({ left: actors.length }) : tasks.noMove;
    case 'attack':
      return orders.target ? tasks.confirm : chosen ? tasks.aim : actors.length ? tasks.attack : tasks.noAttack;
    case 'retreat':
      return tasks.retreat({ squad: squadName(squadOn(view, view.retreat!.hex)!, view.options) });
    case 'replenish':
      return orders.recruit ? tasks.spawn : chosen ? tasks.heal : tasks.replenish;
    default:
      return tasks.throw;
  }
}

export function prompt(scene: BattleScene, orders: Orders): string {
  const { view, names, turn, seats, toAct } = scene;
  const stage = stageOf(view);
  const [seat] = toAct;
  if (turn !== undefined) {
    const ask = orders.asking ? WORDS.unmade({ count: orders.actors(scene).length }) : task(scene, orders);
    if (seats.length > 1) return BOARD_WORDS.turnOf({ name: names[turn]!, task: ask });
    return stage === 'deploy' ? capital(ask) : BOARD_WORDS.yourTurn({ task: ask });
  }
  return typeof seat === 'number' && stage ? WORDS.doing[stage]({ name: names[seat]! }) : WORDS.rolling;
}

export function nearby(scene: BattleScene, orders: Orders): string {
  const { view } = scene;
  const { hexes, places, distances, banana } = mapOf(view.options);
  const here = orders.cursor ?? orders.home(scene);
  const around = hexNamed(view, here)
    .neighbours.map((hex) => hexes[hex]!)
    .filter(({ name, terrain }) => squadOn(view, name) ?? !'.WE'.includes(terrain))
    .map(({ name }) => aboutHex(scene, name));
  return WORDS.near({
    here: aboutHex(scene, here),
    around: around.join('; ') || WORDS.nothingNear,
    banana: bananaHex(view),
    steps: distances[banana]![places.get(here)!]!,
  });
}

export function choices(scene: BattleScene, orders: Orders): string {
  const offers = [...orders.offers(scene).keys()];
  const actors = orders
    .actors(scene)
    .map((hex) => `${squadName(squadOn(scene.view, hex)!, scene.view.options)} ${hex}`);
  const attacks = legalNow(scene).flatMap((move) =>
    move.type === 'attack' ? `${advice(move, 0, scene.view.options)}.` : [],
  );
  if (offers.length) return WORDS.choose({ choices: either(offers) });
  return (
    attacks.join(' ') || `${prompt(scene, orders)} ${actors.length ? WORDS.choose({ choices: either(actors) }) : ''}`
  );
}
