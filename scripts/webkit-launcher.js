// Lets the test runner open its pages in WebKitGTK, through that browser's own WebDriver, on a screen that nobody sees.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export function webkitLauncher(driverPath) {
  let driver, address, session;
  const open = new Set();

  async function ask(method, path, body) {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit's driver: ${value.message || value.error}`);
    return value;
  }

  async function start() {
    const port = await freePort();
    address = `http://127.0.0.1:${port}`;
    driver = spawn('xvfb-run', ['--auto-servernum', driverPath, `--port=${port}`], { detached: true, stdio: 'ignore' });
    for (let tries = 0; tries < 100 && !(await ask('GET', '/status').catch(() => undefined)); tries++) await sleep(200);
    const { sessionId } = await ask('POST', '/session', { capabilities: {} });
    return `/session/${sessionId}`;
  }

  const go = async (url) => ask('POST', `${await (session ??= start())}/url`, { url });

  return {
    name: 'WebKit',
    type: 'webkit',
    concurrency: 1,
    isActive: (id) => open.has(id),
    getBrowserUrl: async () => ask('GET', `${await session}/url`),
    async startSession(id, url) {
      open.add(id);
      await go(url);
    },
    async stopSession(id) {
      open.delete(id);
      await go('about:blank');
      return {};
    },
    async stop() {
      if (!driver) return;
      await ask('DELETE', await session).finally(() => process.kill(-driver.pid));
    },
  };
}
