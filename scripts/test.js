// `npm test` runs everything, in three stages; `npm run check`, what needs no browser. The parts of a stage run side by side, and each one's output comes whole.
import { exec } from 'node:child_process';
import { promisify } from 'node:util';

/** Each stage is a list of lanes, and each lane a list of npm scripts that run one after another. */
const STAGES = [
  [['build'], ['test:browsers', 'test:database', 'lint:code']],
  [['build:site', 'lint:site'], ['test:machines']],
  [['test:pages'], ['test:package', 'test:elements', 'test:rooms']],
];

const QUICK = [[['build:library', 'lint:code'], ['test:machines']]];

async function run(script) {
  const began = Date.now();
  const outcome = await promisify(exec)(`npm run --silent ${script} 2>&1`, { maxBuffer: Infinity }).catch(
    (error) => error,
  );
  const failed = outcome instanceof Error;
  console.log(
    `${outcome.stdout}\n${script} ${failed ? 'FAILED' : 'passed'} in ${Math.round((Date.now() - began) / 1000)} s\n`,
  );
  return failed ? [script] : [];
}

async function runLane(scripts) {
  const failures = [];
  for (const script of scripts) failures.push(...(await run(script)));
  return failures;
}

for (const lanes of process.argv.includes('--quick') ? QUICK : STAGES) {
  const failures = (await Promise.all(lanes.map(runLane))).flat();
  if (failures.length) {
    console.error(`Failed: ${failures.join(', ')}.`);
    process.exit(1);
  }
}
