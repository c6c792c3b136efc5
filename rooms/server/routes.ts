import type { RequestListener } from 'node:http';
import type { File } from './files.js';

/** No cookie is used, so any origin may read any answer. */
const HEADERS = {
  'access-control-allow-origin': '*',
  'cache-control': 'no-cache',
  'cross-origin-resource-policy': 'cross-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export interface Health {
  readonly ok: boolean;
  readonly rooms: number;
  readonly connections: number;
}

export function routes(files: ReadonlyMap<string, File>, health: () => Promise<Health>): RequestListener {
  return async ({ url = '', method, headers }, response) => {
    const answer = (status: number, own: object, body?: string | Buffer): void =>
      void response.writeHead(status, { ...HEADERS, ...own }).end(body);
    const [path = ''] = url.split('?');
    if (method !== 'GET' && method !== 'HEAD') return answer(405, { allow: 'GET, HEAD' });
    if (path === '/health') {
      const report = await health();
      return answer(report.ok ? 200 : 503, { 'content-type': 'application/json' }, JSON.stringify(report));
    }
    const file = files.get(path);
    if (!file) return answer(404, { 'content-type': 'text/plain' }, 'There is no such page.\n');
    const own = { ...file.headers, vary: 'accept-encoding' };
    if (headers['if-none-match'] === file.headers.etag) return answer(304, own);
    if (!headers['accept-encoding']?.includes('gzip')) return answer(200, own, file.plain);
    answer(200, { ...own, 'content-encoding': 'gzip' }, file.gzipped);
  };
}
