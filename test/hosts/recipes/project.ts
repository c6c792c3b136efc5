// A reader's project, in a temporary folder.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';

export const embed = (tag) => readFileSync(`dist/embed/${tag}.js`, 'utf8');

/** A tool of this repository, to run in a project. */
export const tool = (name) => resolve('node_modules/.bin', name);

/** What `npm test` tells its children about this repository must not reach another project. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
    ),
  ),
  ASTRO_TELEMETRY_DISABLED: '1',
};

export function newProject(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'monkey-project-'));
  const project = {
    folder,
    write(more) {
      for (const [path, text] of Object.entries(more)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
    },
    /** Gives the standard output. If it fails, the error's message has that too. */
    async run(command, ...flags) {
      try {
        return (await promisify(execFile)(command, flags, { cwd: folder, env, maxBuffer: Infinity })).stdout;
      } catch (error) {
        error.message += error.stdout;
        throw error;
      }
    },
    /** Stands in for `npm install`, which test/package tries for real. */
    linkPackages() {
      mkdirSync(join(folder, 'node_modules'));
      const link = (target, name) => symlinkSync(resolve(target), join(folder, 'node_modules', name), 'junction');
      for (const name of readdirSync('node_modules')) if (!name.startsWith('.')) link(`node_modules/${name}`, name);
      return project;
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
  project.write({ 'package.json': '{ "private": true, "type": "module" }', ...files });
  return project;
}

/** A project that lasts as long as the test `t`. */
export function projectFor(t, files) {
  const project = newProject(files);
  t.after(project.remove);
  return project;
}

/** Serves a folder while the test `t` lasts, and gives its origin. */
export async function serveFolder(t, ...path) {
  const files = sirv(join(...path), { dev: true });
  const server = createServer((request, response) =>
    request.url === '/favicon.ico' ? response.end() : files(request, response),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export async function visit(host, address) {
  const page = await (await host.newContext()).newPage();
  await page.goto(address);
  return page;
}

export const STRICT_TYPES = {
  strict: true,
  noUncheckedIndexedAccess: true,
  noEmit: true,
  target: 'es2022',
  module: 'preserve',
  jsx: 'react-jsx',
  types: [],
};
