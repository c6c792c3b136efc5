/** What the server hands out: its own page and script, and the library's boards, languages and replay page. */
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { OUR_BOXES, OWN_BOXES_MARK } from '../shared/games.js';
import { SERVED } from './games.js';
import { hash } from './keys.js';

/** The page may be framed by anyone, and may itself reach only this server. */
const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:";

const TYPES: Record<string, string> = { html: 'text/html', css: 'text/css', js: 'text/javascript', txt: 'text/plain' };

export interface File {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly headers: Readonly<Record<string, string>>;
}

/** A game of the keeper's own. */
export interface OwnGame {
  readonly id: string;
  /** The module of its rules. */
  readonly file: string;
  /** The script of its board, unless pages bring their own. */
  readonly board: string | undefined;
}

interface Source {
  readonly path: string;
  readonly type: string | undefined;
  readonly text: string;
}

const own = (path: string): URL => new URL(`../../${path}`, import.meta.url);
const library = (path: string): URL => new URL(`../${path}`, import.meta.resolve('monkey-games'));

/** Its board, and a page for its replays and its games by post. */
function sourcesOf({ id, board }: OwnGame): Source[] {
  if (!board) return [];
  const { tag, game } = SERVED.get(id)!;
  const title = game.title.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const page = readFileSync(own('page/own-game.html'), 'utf8').replaceAll('game-tag', tag);
  return [
    { path: `/embed/${tag}.js`, type: TYPES.js, text: readFileSync(board, 'utf8') },
    { path: `/play/${id}`, type: TYPES.html, text: page.replaceAll('GAME-TITLE', () => title) },
  ];
}

/** With no sign in it that could end a string of a script. */
function boxesOf(games: readonly OwnGame[]): string {
  const boxes = games.map(({ id }) => [id, { ...SERVED.get(id), game: undefined }]);
  return encodeURIComponent(JSON.stringify(Object.fromEntries(boxes))).replaceAll("'", '%27');
}

/** `release` changes whenever any of the files does. The room's script is stamped with it, and so can tell its age. */
export function readFiles(games: readonly OwnGame[]): { files: ReadonlyMap<string, File>; release: string } {
  const sources: Source[] = Object.entries({
    '/': own('page/index.html'),
    '/page.css': own('page/page.css'),
    '/monkey-room.js': own('dist/monkey-room.js'),
    '/LICENSES.txt': own('dist/LICENSES.txt'),
    '/play': library('play.html'),
    '/embed/LICENSES.txt': library('embed/LICENSES.txt'),
    ...Object.fromEntries(Object.values(OUR_BOXES).map(({ tag }) => [`/embed/${tag}.js`, library(`embed/${tag}.js`)])),
    ...Object.fromEntries(
      readdirSync(library('embed/lang')).map((name) => [`/embed/lang/${name}`, library(`embed/lang/${name}`)]),
    ),
  }).map(([path, url]) => ({ path, type: TYPES[url.href.split('.').at(-1)!], text: readFileSync(url, 'utf8') }));
  sources.push(...games.flatMap(sourcesOf));
  const release = hash(sources.map(({ text }) => text).join());
  const files = sources.map(({ path, type, text }) => {
    const plain = Buffer.from(text.replace('(set by the server)', release).replaceAll(OWN_BOXES_MARK, boxesOf(games)));
    const headers = {
      'content-type': `${type}; charset=utf-8`,
      etag: `W/"${release}"`,
      ...(path === '/' && { 'content-security-policy': POLICY }),
    };
    return [path, { plain, gzipped: gzipSync(plain), headers }] as const;
  });
  return { files: new Map(files), release };
}
