/** The board in sentences: the status line, and the answers for a player who cannot see it. */
import { mapOf } from '../../../machines/battle/map.js';
import { squadName } from '../../../machines/battle/words.js';
import { addressed } from '../../board/you.js';
import type { Orders } from './orders.js';
import { bananaHex, hexNamed, legalNow, squadOn, stageOf, type BattleScene } from './scene.js';
import { capital, WORDS } from './words.js';

/** A hex, its ground and who is on it. */
export function aboutHex({ view, names }: BattleScene, hex: string, withNumbers = false): string {
  const squad = squadOn(view, hex);
  const { terrain } = hexNamed(view, hex);
  return [
    hex,
    squad && addressed(WORDS.owned(names, squad, view.options), names),
    terrain !== '.' && WORDS.ground(terrain, view.options),
    squad && withNumbers && WORDS.numbers(view.options, squad),
  ]
    .filter(Boolean)
    .join(', ');
}

function task(scene: BattleScene, orders: Orders): string {
  const { view, turn } = scene;
  const { prompts } = WORDS;
  const actors = orders.actors(scene);
  const chosen = actors.includes(orders.selected!);
  switch (stageOf(view)) {
    case 'deploy':
      return chosen ? prompts.swap : prompts.deploy(turn!);
    case 'move':
      return chosen ? prompts.moveTo : prompts.move(actors.length);
    case 'attack':
      return orders.target ? prompts.confirm : chosen ? prompts.aim : prompts.attack(actors.length);
    case 'retreat':
      return prompts.retreat(squadOn(view, view.retreat!.hex)!, view.options);
    case 'replenish':
      return orders.recruit ? prompts.spawn : chosen ? prompts.heal : prompts.replenish;
    default:
      return prompts.throw;
  }
}

export function prompt(scene: BattleScene, orders: Orders): string {
  const { view, names, turn, seats, toAct } = scene;
  const stage = stageOf(view);
  const [seat] = toAct;
  if (turn !== undefined) {
    const ask = orders.asking ? WORDS.unmade(orders.actors(scene).length) : task(scene, orders);
    return seats.length > 1
      ? `${names[turn]}: ${ask}`
      : stage === 'deploy'
        ? capital(ask)
        : `${WORDS.yourTurn}: ${ask}`;
  }
  return typeof seat === 'number' && stage ? `${names[seat]} ${WORDS.doing[stage]}.` : WORDS.rolling;
}

export function nearby(scene: BattleScene, orders: Orders): string {
  const { view } = scene;
  const { hexes, places, distances, banana } = mapOf(view.options);
  const here = orders.cursor ?? orders.home(scene);
  const around = hexNamed(view, here)
    .neighbours.map((hex) => hexes[hex]!)
    .filter(({ name, terrain }) => squadOn(view, name) ?? !'.WE'.includes(terrain))
    .map(({ name }) => aboutHex(scene, name));
  return WORDS.near(aboutHex(scene, here), around, bananaHex(view), distances[banana]![places.get(here)!]!);
}

export function choices(scene: BattleScene, orders: Orders): string {
  const offers = [...orders.offers(scene).keys()];
  const actors = orders
    .actors(scene)
    .map((hex) => `${squadName(squadOn(scene.view, hex)!, scene.view.options)} ${hex}`);
  const attacks = legalNow(scene).flatMap((move) =>
    move.type === 'attack' ? `${WORDS.advice(move, 0, scene.view.options)}.` : [],
  );
  if (offers.length) return WORDS.hexesOpen(offers);
  return attacks.join(' ') || `${prompt(scene, orders)} ${actors.length ? WORDS.squadsOpen(actors) : ''}`;
}
