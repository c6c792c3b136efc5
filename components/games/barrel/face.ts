import * as v from 'valibot';
import type { Effect } from '../../../machines/barrel/effects.js';
import { resultOf, waitedFor } from '../../../machines/barrel/preview.js';
import type { BarrelTypes } from '../../../machines/barrel/types.js';
import { seatLabel } from '../../../machines/core/seats.js';
import { COMMON } from '../../../machines/lang/common.js';
import type { Face } from '../../board/scene.js';
import { createPresenter } from './presenter.js';
import { styles } from './styles.js';

const BEATS: Partial<Record<Effect['type'], number>> = {
  invaded: 4,
  claimed: 4,
  rolled: 4,
  smashed: 2.5,
  'week-began': 1.5,
  culled: 0.6,
};

const count = v.pipe(v.number(), v.minValue(0));

const VIEW = v.object({
  phase: v.string(),
  options: v.object({ capacity: v.pipe(v.number(), v.minValue(1)), lastWeek: count }),
  players: v.pipe(v.array(v.object({ ergs: count, monkeys: count, gunpowder: count })), v.minLength(1)),
  barrels: v.array(v.object({ id: count, owner: count, monkeys: count })),
  toPost: v.array(count),
  absent: v.array(count),
});

export const face: Face<BarrelTypes> = {
  id: 'barrel',
  title: COMMON.title.barrel,
  styles,
  isView: (value) => v.is(VIEW, value),
  labels: ({ players }) => players.map((_, seat) => seatLabel({}, seat)),
  hasPlace: ({ barrels, players }, name) =>
    barrels.some(({ id }) => `${id}` === name) || players.some((_, seat) => `p${seat + 1}` === name),
  waitedFor,
  resultOf,
  beats: ({ effects }) => Math.max(...effects.map(({ type }) => BEATS[type] ?? 1), 0),
  createPresenter: () => createPresenter(),
};
