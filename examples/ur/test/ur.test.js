import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadMatch } from 'monkey-games';
import { checkGame } from 'monkey-games/kit';
import { ur } from '../dist/game.js';

const after = (moves) => loadMatch(`Game: ur\n${moves}`, { games: [ur], dice: 'manual' });

test('Ur holds to what every game must', () => checkGame(ur));

test('a rosette gives another roll', () => {
  assert.deepEqual(after('Dice: roll 4 P1: enter Dice: roll 1').toAct(), [0]);
});
