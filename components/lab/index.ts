import { define } from '../board/define.js';
import { MonkeyLabChart } from './charts/monkey-lab-chart.js';
import { MonkeyLab } from './monkey-lab.js';
// The declarations keep this line, and with it the types of the events.
export type {} from '../board/events.js';

define('monkey-lab-chart', MonkeyLabChart);
define('monkey-lab', MonkeyLab);

export { MonkeyLab };

declare global {
  interface HTMLElementTagNameMap {
    'monkey-lab': MonkeyLab;
  }
}
