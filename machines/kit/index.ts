/** `monkey-games/kit`: all that it takes to write a game's rules. It needs no DOM. */
export type { Chart, Check, Rule, Waiting } from '../core/chart.js';
export type { Definition, Held } from '../core/definition.js';
export { GameError, refuse, type Refusal, type RefusalCode } from '../core/errors.js';
export type { Game, GameTypes, Happening, Hidden, Result, View } from '../core/game.js';
export { Notation } from '../core/notation.js';
export { choice, flag, group, integer, list, text, type Values } from '../core/options.js';
export type { Draws, OwnBot, Question } from '../core/own-bot.js';
export type { Seat } from '../core/seats.js';
export { cell, oneOf, player, whole, type Term } from '../core/terms.js';
export type { Phrase, Text } from '../lang/say.js';
export { checkGame, type Checked, type Checking, type Fault } from './check/check-game.js';
export { defineGame } from './define-game.js';
export { generalBot } from './general-bot.js';
export { definePhrases } from './phrases.js';
