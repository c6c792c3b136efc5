import { define } from '../board/define.js';
import { MonkeyLabChart } from './charts/monkey-lab-chart.js';
import { MonkeyLab } from './monkey-lab.js';

define('monkey-lab-chart', MonkeyLabChart);
define('monkey-lab', MonkeyLab);

export { MonkeyLab };

declare global {
  interface HTMLElementTagNameMap {
    'monkey-lab': MonkeyLab;
  }
}
