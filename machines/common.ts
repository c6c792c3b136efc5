/** What every entry point of the package exports beside its games. */
export type { Level } from './core/bots.js';
export type { Chair, Frame } from './core/chair.js';
export { chooseMove } from './core/choose-move.js';
export { GameError, type PlayResult, type RefusalCode } from './core/errors.js';
export type { Game, Result } from './core/game.js';
export type { LogEntry } from './core/log.js';
export type { Match } from './core/match.js';
export type { OwnBot, Question } from './core/own-bot.js';
export type { Seat } from './core/seats.js';
export type { Findings, Simulation } from './lab/simulate.js';
export type { Tuned } from './lab/tuning/report.js';
export type { Tuning } from './lab/tuning/tune.js';
export type { FoundPuzzle, PuzzleSearch } from './puzzle/find.js';
export { createMatch } from './record/index.js';
