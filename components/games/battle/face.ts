import * as v from 'valibot';
import { mapOf, readMap } from '../../../machines/battle/map.js';
import { waitedFor } from '../../../machines/battle/preview.js';
import { SIDES } from '../../../machines/battle/squads.js';
import type { Battle } from '../../../machines/battle/types.js';
import { attempt } from '../../../machines/core/errors.js';
import { COMMON } from '../../../machines/lang/common.js';
import { say } from '../../../machines/lang/say.js';
import type { Face } from '../../board/scene.js';
import { createPresenter } from './presenter.js';
import { styles } from './styles.js';

/** How long each effect is worth looking at. An entry stays as long as its longest. */
const BEATS: Readonly<Record<string, number>> = {
  moved: 0.8,
  retreated: 1.2,
  thrown: 3,
  attacked: 2,
  rolled: 3.5,
  awakened: 4.5,
  spawned: 1.5,
  healed: 1.5,
  held: 2,
};

const MAP = v.pipe(
  v.string(),
  v.check((map) => attempt(() => readMap(map)) === map),
);

const VIEW = v.object({
  phase: v.string(),
  options: v.object({ map: MAP, squads: v.looseObject({}), table: v.object({}) }),
  squads: v.array(v.object({ hex: v.string(), side: v.picklist(SIDES), type: v.string() })),
  ready: v.array(v.boolean()),
  thrown: v.array(v.boolean()),
});

export const face: Face<Battle> = {
  id: 'battle',
  title: COMMON.title.battle,
  styles,
  isView: (value) =>
    v.is(VIEW, value) &&
    value.squads.every(
      ({ hex, type }) => mapOf(value.options).places.has(hex) && Object.hasOwn(value.options.squads, type),
    ),
  labels: () => [say(COMMON.west), say(COMMON.east)],
  hasPlace: ({ options }, name) => mapOf(options).places.has(name),
  waitedFor,
  beats: ({ effects }) => Math.max(0.3, ...effects.map(({ type }) => BEATS[type] ?? 0)),
  createPresenter,
};
