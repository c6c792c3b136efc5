import * as v from 'valibot';
import { seatLabel } from '../../../machines/core/seats.js';
import { squareOf } from '../../../machines/jungle/card.js';
import type { Effect } from '../../../machines/jungle/effects.js';
import { resultOf, waitedFor } from '../../../machines/jungle/preview.js';
import type { Jungle } from '../../../machines/jungle/types.js';
import { COMMON } from '../../../machines/lang/common.js';
import type { Face } from '../../board/scene.js';
import { createPresenter } from './presenter.js';
import { styles } from './styles.js';

/** What is worth a longer look than one step. */
const BEATS: Partial<Record<Effect['type'], number>> = {
  drawn: 2,
  laid: 2,
  ordered: 2.5,
  bitten: 2,
  ate: 2,
  took: 1.5,
  groomed: 2,
  played: 3,
  loaded: 2,
  fled: 3,
  robbed: 3,
  trapped: 3,
  found: 3,
  shown: 2.5,
  scored: 4.5,
};

const things = v.array(v.string());

const VIEW = v.object({
  phase: v.string(),
  options: v.object({ deck: v.array(v.string()), foods: v.object({}) }),
  card: v.pipe(v.array(v.pipe(v.string(), v.length(6))), v.length(6)),
  drawn: v.array(v.number()),
  order: v.array(v.number()),
  monkeys: v.pipe(v.array(v.object({ items: things, allies: things })), v.minLength(2), v.maxLength(4)),
});

export const face: Face<Jungle> = {
  id: 'jungle',
  title: COMMON.title.jungle,
  styles,
  isView: (value) => v.is(VIEW, value),
  labels: ({ monkeys }) => monkeys.map((_, seat) => seatLabel({}, seat)),
  hasPlace: (_, name) => squareOf(name) >= 0,
  waitedFor,
  resultOf,
  beats: ({ move, effects }) => Math.max(move.type === 'go' ? 0.6 : 1, ...effects.map(({ type }) => BEATS[type] ?? 0)),
  createPresenter,
};
