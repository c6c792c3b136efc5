// Barrel on boardgame.io's reducer. The framework keeps the state; the moves, checks and rules are our own functions.
import { createRequire } from 'node:module';
import { Walker } from '../../dist/machines/core/walker.js';
import { installRival } from './rivals.js';

function install() {
  const folder = installRival('boardgame.io', '0.50');
  process.env.NODE_ENV = 'production';
  return createRequire(`${folder}/`)('boardgame.io/internal');
}

/** Gives a function that plays one game at random, and says how many moves it made. */
export function boardgameBarrel(barrel, options, pick) {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = install();
  const walkerAt = ({ position, phase }) => Walker.at(barrel, position, phase);
  const game = ProcessGameConfig({
    // Its undo history would only slow it, and the walker keeps none.
    disableUndo: true,
    setup() {
      const { position, phase } = Walker.start(barrel, options);
      return { position, phase };
    },
    moves: {
      play({ G }, seat, move) {
        const walker = walkerAt(G);
        if (walker.play(seat, move)) throw new Error('A listed move was refused.');
        G.phase = walker.phase;
      },
    },
    endIf: ({ G }) => walkerAt(G).over || undefined,
  });
  const reducer = CreateGameReducer({ game });
  return () => {
    let state = InitializeGame({ game, numPlayers: options.players });
    while (!state.ctx.gameover) {
      const walker = walkerAt(state.G);
      const seat = walker.toAct()[0];
      state = reducer(state, {
        type: 'MAKE_MOVE',
        payload: { type: 'play', args: [seat, pick(walker.moves(seat))], playerID: '0' },
      });
    }
    return state._stateID;
  };
}
