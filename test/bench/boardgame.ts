// Barrel on boardgame.io's reducer. The framework keeps the state; the moves, checks and rules are our own functions.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { compileChart } from '../../dist/machines/core/compile-chart.js';
import { Walker } from '../../dist/machines/core/walker.js';

/** It is no dependency of the package, so it goes in a cache of its own. */
function install() {
  const folder = resolve('node_modules/.cache/boardgame');
  if (!existsSync(`${folder}/node_modules/boardgame.io`)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/package.json`, '{ "private": true }');
    execSync('npm install --silent --ignore-scripts boardgame.io@0.50', { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  process.env.NODE_ENV = 'production';
  return createRequire(`${folder}/`)('boardgame.io/internal');
}

function stopsByPhase(stop, stops = new Map()) {
  if (!stop || stops.has(stop.phase)) return stops;
  stops.set(stop.phase, stop);
  for (const { target } of [...stop.always, ...stop.on]) stopsByPhase(target, stops);
  return stops;
}

/** Gives a function that plays one game at random, and says how many moves it made. */
export function boardgameBarrel(barrel, options, pick) {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = install();
  const stops = stopsByPhase(compileChart(barrel.machine));
  const walkerAt = ({ position, phase }) => new Walker(barrel, position, stops.get(phase));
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
    endIf: ({ G }) => stops.get(G.phase).final || undefined,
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
