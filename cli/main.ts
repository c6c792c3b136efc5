#!/usr/bin/env node
import { Command } from 'commander';
import { GameError, OtherGameError } from '../machines/core/errors.js';
import { oneLine } from '../machines/core/seats.js';
import { draw } from './draw.js';
import { report } from './report.js';
import { review } from './review.js';
import { show } from './show.js';
import { simulate } from './simulate.js';
import { tune } from './tune.js';
import { zookeepor } from './zookeepor.js';

const program = new Command('monkey-games')
  .description('Shows, simulates and keeps the books of three tabletop games, and of your own.')
  .configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) });
for (const command of [show, draw, review, report, simulate, tune, zookeepor])
  program.addCommand(command.copyInheritedSettings(program));
// It has advice of its own for a word too many, which is most often part of a list.
simulate.allowExcessArguments();

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof GameError)) throw error;
  const advice = error instanceof OtherGameError ? ' Give a game of your own with --game.' : '';
  console.error(`error: ${oneLine(error.message)}${advice}`);
  process.exitCode = 1;
}
