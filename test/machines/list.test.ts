// games.json is the one list. What cannot be made from it must agree with it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { KITS } from '../../components/play/kits.generated.js';
import { OUR_BOXES } from '../../rooms/shared/games.js';
import { GAMES } from '../../scripts/games.js';
import { SHELF } from '../../site/src/lib/shelf.js';

const read = (path) => readFileSync(path, 'utf8');

it('the tables, the rooms and the site have the listed games, with their tags and their most seats', () => {
  const listed = GAMES.map(({ id, tag }, at) => [id, tag, KITS[at].mostPlayers]);
  assert.deepEqual(
    KITS.map(({ id, tag, mostPlayers }) => [id, tag, mostPlayers]),
    listed,
  );
  assert.deepEqual(
    Object.entries(OUR_BOXES).map(([id, { tag, most }]) => [id, tag, most]),
    listed,
  );
  assert.deepEqual(
    SHELF.map(({ id, tag, seats }) => [id, tag, seats.most]),
    listed,
  );
});

it('the package, the frameworks’ types and the WordPress plugin name each of them', () => {
  const { exports } = JSON.parse(read('package.json'));
  for (const { id, tag, board } of GAMES) {
    for (const entry of [id, tag, board]) assert.ok(exports[`./${entry}`], entry);
    for (const name of [tag, board]) assert.ok(read('components/frameworks/tags.ts').includes(`'${name}'`), name);
    for (const file of ['monkey-games', 'room'])
      assert.ok(read(`integrations/wordpress/${file}.php`).includes(`'${tag}'`), tag);
  }
});
