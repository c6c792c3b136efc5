import { define } from '../board/define.js';
import '../index.js';
import { PlayPage } from './play-page.js';

define('play-page', PlayPage);
