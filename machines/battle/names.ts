/** What players see squads and hands called. */
import { lookOf } from '../core/looks.js';
import { phrasesOf } from '../lang/catalogue.js';
import { battleHand, battleSquad } from '../lang/english.generated.js';
import { say, type Phrase, type Text } from '../lang/say.js';
import type { Piece } from './effects.js';

const SQUADS = /* @__PURE__ */ phrasesOf(battleSquad);

export const HANDS = /* @__PURE__ */ phrasesOf(battleHand);

const EAST: Readonly<Record<string, string>> = { knight: 'warrior', mage: 'shaman' };

/** What a side calls this type of squad. */
export const squadText = ({ side, type }: Pick<Piece, 'side' | 'type'>, options: object = {}): Text =>
  lookOf(options, type).name ?? (SQUADS as Record<string, Phrase>)[(side && EAST[type]) || type] ?? type;

export const squadName = (piece: Pick<Piece, 'side' | 'type'>, options?: object): string =>
  say(squadText(piece, options));
