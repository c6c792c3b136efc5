/** What the server hands out: its own page and script, and the library's boards, languages and replay page. */
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BOXES } from '../shared/games.js';
import { hash } from './keys.js';

/** The page may be framed by anyone, and may itself reach only this server. */
const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:";

const TYPES: Record<string, string> = { html: 'text/html', css: 'text/css', js: 'text/javascript', txt: 'text/plain' };

export interface File {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly headers: Readonly<Record<string, string>>;
}

const own = (path: string): URL => new URL(`../../${path}`, import.meta.url);
const library = (path: string): URL => new URL(`../${path}`, import.meta.resolve('monkey-games'));

/** `release` changes whenever any of the files does. The room's script is stamped with it, and so can tell its age. */
export function readFiles(): { files: ReadonlyMap<string, File>; release: string } {
  const sources = Object.entries({
    '/': own('page/index.html'),
    '/page.css': own('page/page.css'),
    '/monkey-room.js': own('dist/monkey-room.js'),
    '/LICENSES.txt': own('dist/LICENSES.txt'),
    '/play': library('play.html'),
    '/embed/LICENSES.txt': library('embed/LICENSES.txt'),
    ...Object.fromEntries(Object.values(BOXES).map(({ tag }) => [`/embed/${tag}.js`, library(`embed/${tag}.js`)])),
    ...Object.fromEntries(
      readdirSync(library('embed/lang')).map((name) => [`/embed/lang/${name}`, library(`embed/lang/${name}`)]),
    ),
  }).map(([path, url]) => ({ path, type: TYPES[url.href.split('.').at(-1)!], text: readFileSync(url, 'utf8') }));
  const release = hash(sources.map(({ text }) => text).join());
  const files = sources.map(({ path, type, text }) => {
    const plain = Buffer.from(text.replace('(set by the server)', release));
    const headers = {
      'content-type': `${type}; charset=utf-8`,
      etag: `W/"${release}"`,
      ...(path === '/' && { 'content-security-policy': POLICY }),
    };
    return [path, { plain, gzipped: gzipSync(plain), headers }] as const;
  });
  return { files: new Map(files), release };
}
