// `npm run rooms`: builds what is missing or older than its sources, and then is the server.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isOlder = (built, folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .some((file) => /(?<!\.generated)\.ts$/.test(file) && changedAt(file) > changedAt(built));

const needed = isOlder('dist/play.html', ['machines', 'components'])
  ? 'build'
  : isOlder('rooms/dist/LICENSES.txt', ['rooms/client', 'rooms/element', 'rooms/server', 'rooms/shared']) &&
    'build:rooms';

if (needed) {
  console.error('Building first. This is needed only after a change.');
  execSync(`npm run --silent ${needed}`, { stdio: ['ignore', 2, 2] });
}
await import('../rooms/bin.js');

// npm passes a signal on only to its shell, whose end would otherwise leave the server running.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 100);
