// Players who share nothing but the text of their posts.
import assert from 'node:assert/strict';
import { newRecord } from '../../../machines/core/new-record.js';
import { keyOf, Random } from '../../../machines/core/random.js';
import { firstDifference } from '../../../machines/post/compare.js';
import { Correspondent } from '../../../machines/post/correspondent.js';
import { nextPoster } from '../../../machines/post/turns.js';
import { writePost } from '../../../machines/post/write-post.js';
import { loadFrom, openRecord } from '../../../machines/record/index.js';

export const linkTo = (code) => `https://example.org/play/#${code}`;

export const secretOf = (seat) => `secret${String(seat).repeat(32)}`;

export const seated = (match, seat) => new Correspondent(match, seat, () => [secretOf(seat)]);

export const invitation = (game, setup, post = 'trust') =>
  openRecord({ ...newRecord(game, setup), post, id: 123456 }, { dice: 'manual' });

/** Plays all that belongs in one post. Dice on trust come from `random`, so that a test repeats. */
export function takeTurn(me, random, choose = (moves) => random.pick(moves)) {
  const { match } = me;
  for (let rider; (rider = me.rider) || me.due;) {
    const move = rider?.seat === 'chance' ? random.pick(match.legalMoves('chance')) : rider?.move;
    assert.deepEqual(rider ? match.play(rider.seat, move) : me.play(choose(match.legalMoves(me.seat))), { ok: true });
  }
}

/** Gives each post of a whole game, with its author's match. */
export function* playByPost(first, { mangle = String, markup = 'Markdown', seed = 1, choose } = {}) {
  const random = new Random(keyOf(seed));
  const seen = [];
  let me = new Correspondent(first, 0, () => [secretOf(0)], 0, true);
  for (;;) {
    takeTurn(me, random, choose);
    const { match, seat, from, inviting } = me;
    const post = writePost(match, { markup, from, linkTo, invitation: inviting ? { posts: 20 } : undefined });
    seen[seat] = match.record;
    yield { post, match, from, seat };
    if (match.result) return;
    const next = nextPoster(match) ?? (seat + 1) % match.names.length;
    const opened = loadFrom([match.game], mangle(post), { dice: 'manual' });
    assert.equal(firstDifference(seen[next] ?? { ...first.record, entries: [] }, opened.record, next), undefined);
    me = seated(opened, next);
    if (opened.toAct()[0] === 'chance') opened.play('chance', random.pick(opened.legalMoves('chance')));
  }
}
