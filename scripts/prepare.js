// npm's `prepare`. A package that is installed from a git address is built here, since npm runs no `prepack` for it.
// npm also runs this after `npm ci` and before packing, and then builds only what is missing: the library, or nothing.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { npm_config_local_prefix: project, npm_command: command } = process.env;
const ownProject = project && realpathSync(project) === realpathSync('.');
const packed = command === 'pack' && existsSync('dist/embed');
// The rooms' package links to this one, and npm runs this once more for that link, as for a dependency.
const repeated = ownProject && 'npm_package_dev' in process.env;

if (!packed && !repeated) execSync(`npm run ${ownProject ? 'build:library' : 'build'}`, { stdio: 'inherit' });
