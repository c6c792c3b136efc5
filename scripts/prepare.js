// npm's `prepare`. A package that is installed from a git address is built here, since npm runs no `prepack` for it.
// npm also runs this after `npm ci` and before packing, and then builds only what is missing: the library, or nothing.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { npm_config_local_prefix: project, npm_command: command } = process.env;
const ownProject = project && realpathSync(project) === realpathSync('.');
const packed = command === 'pack' && existsSync('dist/embed');

if (!packed) execSync(`npm run ${ownProject ? 'build:library' : 'build'}`, { stdio: 'inherit' });
