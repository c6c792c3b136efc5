// npm run bench [-- --full] [-- PART...]
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { EMBEDS, gzippedKilobytes } from '../../rollup.config.mjs';
import { coach } from './coach/index.js';
import { cores } from './cores.js';
import { editions } from './editions.js';
import { general } from './general.js';
import { loading } from './loading.js';
import { motion } from './motion.js';
import { pauses } from './pauses.js';
import { diagrams, puzzles } from './puzzles.js';
import { rooms } from './rooms/index.js';
import { engines, growth, simulations } from './speed.js';
import { elsewhere, ladder, tricks } from './strength.js';
import { FULL, table, verdict } from './support.js';
import { tuning } from './tuning.js';

function weights() {
  const row = table('Weight, in kB gzipped', 'script', 'weight', 'ceiling');
  for (const [name, { ceiling }] of Object.entries(EMBEDS)) {
    const weight = gzippedKilobytes(readFileSync(`dist/embed/${name}.js`));
    row(`${name}.js`, weight.toFixed(2), ceiling ? verdict(weight <= ceiling, ceiling) : '');
  }
}

const PARTS = {
  engines,
  simulations,
  growth,
  ladder,
  elsewhere,
  tricks,
  general,
  editions,
  coach,
  puzzles,
  diagrams,
  tuning,
  pauses,
  motion,
  loading,
  cores,
  weights,
  rooms,
};

const asked = process.argv.slice(2).filter((word) => word !== '--full');
const stranger = asked.find((name) => !Object.hasOwn(PARTS, name));
if (stranger) {
  console.error(`There is no part "${stranger}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${FULL ? 'full' : 'small'} samples.`);
for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name]();
