import type { Game } from '../../../machines/core/game.js';
import { GAMES } from '../../../machines/games.generated.js';
import { chooseMove, createMatch } from '../../../machines/index.js';
import type { GameId } from './shelf.js';

export const gameOf = (id: GameId): Game => GAMES.find((game) => game.id === id)!;

/** The code of a game between bots, stopped after about so many moves. */
export async function gameUnderWay(id: GameId, names: string[], moves: number): Promise<string> {
  const game = gameOf(id);
  const match = createMatch(game, { names, seed: 'showcase', preset: 'quick' in game.presets ? 'quick' : undefined });
  while (match.log().length < moves && !match.result) {
    const seat = match.toAct()[0] as number;
    match.play(seat, (await chooseMove(match, seat, 'normal'))!);
  }
  return match.toCode();
}
