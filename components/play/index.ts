import { define } from '../shell/define.js';
import { PlayPage } from './play-page.js';

define('play-page', PlayPage);
