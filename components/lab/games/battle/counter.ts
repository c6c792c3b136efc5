import { svg } from 'lit';
import type { Options } from '../../../../machines/battle/options.js';
import type { Side, SquadType } from '../../../../machines/battle/squads.js';
import { figure, sign } from '../../../games/battle/gorillas.js';
import { CREAM, joined, label, moved, type Art } from '../../../theme/pen.js';

/** A squad as it is printed: with no card to tap, it carries its attack and defence. */
export function counter(options: Options, { side, type }: { side: Side; type: SquadType }): Art {
  const { attack, defence } = options.squads[type]!;
  const figures = `${attack}·${defence}`;
  return joined(
    moved(sign(side), 0, 0, 1.1),
    svg`<path fill=${CREAM} d=${side ? 'M-38 12a40 40 0 1 1 76 0z' : 'M-39-39h78v51h-78z'}/>`,
    moved(figure(options, side, type), 0, -4, 0.58),
    label(figures, 0, 27, figures.length > 3 ? 19 : 24),
  );
}
