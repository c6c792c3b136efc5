// Barrel on boardgame.io's server and bgio-postgres. The framework keeps the state; the rules are our own functions.
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { barrel, createMatch } from 'monkey-games';
import { Walker } from '../../../dist/machines/core/walker.js';
import { rivalFolder, walkerAt } from './rival.js';

process.env.NODE_ENV = 'production';
const require = createRequire(`${rivalFolder()}/`);
const { Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');
const { values } = parseArgs({ options: { port: { type: 'string' }, database: { type: 'string' } } });
const { options } = createMatch(barrel, { options: { players: 2 } }).view();

/** As in a room, chance's moves are part of the move before them. */
function rolled(walker, random) {
  while (walker.toAct()[0] === 'chance') {
    const outcomes = walker.moves('chance');
    walker.play('chance', outcomes[random.Die(outcomes.length) - 1]);
  }
  return { position: walker.position, phase: walker.phase };
}

const game = {
  name: 'barrel',
  disableUndo: true,
  setup: ({ random }) => rolled(Walker.start(barrel, options), random),
  turn: { activePlayers: { all: 'playing' } },
  moves: {
    play({ G, playerID, random }, move) {
      const walker = walkerAt(G);
      if (walker.play(Number(playerID), move)) return 'INVALID_MOVE';
      G.phase = rolled(walker, random).phase;
    },
  },
  endIf: ({ G }) => !!walkerAt(G).result || undefined,
};

const server = Server({ games: [game], db: new PostgresStore(values.database, { logging: false }), origins: false });
await server.db.connect();
const listener = server.app.listen(Number(values.port), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${listener.address().port}`),
);
