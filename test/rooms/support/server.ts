// The built server, as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const COMMAND = resolve('rooms/bin.js');

/** `server.restart()` starts it again on the same port. `server.logs` has all that it has written to standard error. */
export async function startServer(database, flags = [], { command = [COMMAND], cwd = undefined } = {}) {
  const server = {
    logs: '',
    async restart() {
      const port = server.address ? new URL(server.address).port : '0';
      const place = database ? ['--database', database] : [];
      const child = (server.child = spawn(process.execPath, [...command, '--port', port, ...place, ...flags], { cwd }));
      child.stderr.on('data', (text) => (server.logs += text));
      server.ended = once(child, 'close');
      const [printed] = await Promise.race([once(child.stdout, 'data'), server.ended]);
      [server.address] = /http:\S+/.exec(printed) ?? [];
      if (!server.address) throw new Error(server.logs);
      return server;
    },
    /** Gives the exit code. */
    async kill(signal = 'SIGKILL') {
      server.child.kill(signal);
      return (await server.ended)[0];
    },
    /** The same link, to this server. */
    own: (link) => `${server.address}/${new URL(link).hash}`,
  };
  return server.restart();
}
