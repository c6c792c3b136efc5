import type { Game } from '../core/game.js';
import { newRecord } from '../core/new-record.js';
import { readOptions } from '../core/options-text.js';
import { changedOptions } from '../core/resolve-options.js';
import { CODE_START } from '../record/code-frame.js';
import { readRecord, writeCode } from '../record/index.js';

/** A record with no moves, as one word. */
export const variantCode = (game: Game, options: object): string => writeCode(newRecord(game, { options }));

/** The options in a text: JSON, the short form, or any code, link, tag or record. They still have to be resolved. */
export function readVariant(game: Game, text: string): Record<string, unknown> {
  const { declared } = game.optionRules;
  const isRecord = new RegExp(`${CODE_START}|\\bgame ?:`, 'i').test(text);
  return isRecord ? changedOptions(declared, readRecord([game], text).options) : readOptions(declared, text);
}
