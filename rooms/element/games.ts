import { isOurs, OUR_BOXES, OWN_BOXES_MARK, type Boxes } from '../shared/games.js';
import { WORDS } from '../shared/words.js';

/** A copy of the script that no server has stamped knows only our games. */
const own: Boxes = OWN_BOXES_MARK.startsWith('(') ? {} : JSON.parse(decodeURIComponent(OWN_BOXES_MARK));

/** The games of the server that this script came from, its own first. */
export const BOXES: Boxes = { ...own, ...OUR_BOXES };

export const GAME_IDS = Object.keys(BOXES);

export const isGameId = (id: unknown): id is string => GAME_IDS.includes(id as string);

export const titleOf = (id: string): string => (isOurs(id) ? WORDS.titles[id] : (BOXES[id]?.title ?? id));
