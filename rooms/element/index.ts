import { MonkeyRoom } from './monkey-room.js';

if (!customElements.get('monkey-room')) customElements.define('monkey-room', MonkeyRoom);
