// Runs every *.test.ts under the given folders. Node 20's runner takes no globs, and Node 22's no folders.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => file.endsWith('.test.ts'));
if (!files.length) throw new Error(`There are no tests in ${process.argv.slice(2).join(', ')}.`);

const flags = ['--import', 'tsx', '--test', '--test-reporter=spec', '--test-concurrency=2'];
process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1;
