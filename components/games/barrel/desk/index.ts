import { define } from '../../../board/define.js';
import { ZookeeporDesk } from './zookeepor-desk.js';

define('zookeepor-desk', ZookeeporDesk);

export { ZookeeporDesk };

declare global {
  interface HTMLElementTagNameMap {
    'zookeepor-desk': ZookeeporDesk;
  }
}
