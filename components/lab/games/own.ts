/** The lab for a game of a developer's own: its options as a form, the common figures, and its board to print. */
import { svg } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import { newRecord } from '../../../machines/core/new-record.js';
import { measuresFor } from '../../../machines/lab/measures.js';
import { optionPaths } from '../../../machines/lab/sweep.js';
import { sampleMatch } from '../../../machines/table/sample.js';
import { sceneAtRest } from '../../draw/still.js';
import { boardTagOf } from '../../kit/shelf.js';
import type { Kit } from '../../table/kit.js';
import type { LabKit, Page } from '../lab-kit.js';
import { ROOM } from '../print/paper.js';

const LEADING = 4;

/** The position at the start. A wide board is turned to fill the page. */
function boardPage(board: Kit<GameTypes>, options: object): Page {
  const match = sampleMatch(newRecord(board.game, { options }), 0);
  const sight = { view: match.view(), names: match.names, levels: [], result: undefined, log: [], marks: [] };
  const { viewBox, art } = board.sketch(sceneAtRest(board, sight));
  const wide = viewBox[2] > viewBox[3];
  const [width, height] = wide ? [ROOM.height, ROOM.width] : [ROOM.width, ROOM.height];
  const place = wide
    ? `translate(${ROOM.left + ROOM.width} ${ROOM.top}) rotate(90)`
    : `translate(${ROOM.left} ${ROOM.top})`;
  return {
    title: 'Board',
    drawing: svg`<g transform=${place}><svg width=${width} height=${height} viewBox=${viewBox.join(' ')}>${art}</svg></g>`,
  };
}

export const ownLabKit = (board: Kit<GameTypes>): LabKit => ({
  board,
  measures: measuresFor([], board.game),
  boardTag: boardTagOf(board.id),
  leading: optionPaths(board.game.optionRules.declared)
    .slice(0, LEADING)
    .map(([path]) => path),
  // The general bot is slow, and its games cannot go to workers.
  trial: { bots: ['easy'], skill: false },
  editors: () => [],
  cautions: () => [],
  pages: (options) => [boardPage(board, options)],
});
