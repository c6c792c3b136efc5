// Two people by post, each in a browser of their own.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newRecord } from '../../../machines/core/new-record.js';
import { barrel, battle } from '../../../machines/index.js';
import { writePost } from '../../../machines/post/write-post.js';
import { newBrowser, settle, sit } from './support.js';

const SKIRMISH = { setup: ['West storm g4', 'East mage h4', 'East knight m9'] };

/** A browser with the game's tag for play by post. Only one is at hand at a time: `use` takes up this one. */
function device(game) {
  newBrowser();
  const storage = { localStorage, sessionStorage };
  const own = {
    table: sit(game, { tag: { mode: 'post' } }, { pace: 0 }),
    get game() {
      return own.table.context.seating;
    },
    /** Loads the page again, as one does who comes back to a device. */
    async use() {
      newBrowser();
      for (const [name, value] of Object.entries(storage)) Object.defineProperty(globalThis, name, { value });
      own.table = sit(game, { tag: { mode: 'post' } }, { pace: 0 });
      await own.rest();
      return own;
    },
    async rest() {
      for (let turns = 0; turns < 6; turns++) await own.table.wait(1);
    },
    async play(move) {
      await own.table.play(own.game.me.seat, move);
      await own.rest();
    },
    async paste(text) {
      const answer = own.game.receive(text);
      await own.rest();
      return answer;
    },
    post() {
      const { match, from } = own.game.lastPost;
      return writePost(match, { markup: 'Plain text', from, linkTo: () => undefined });
    },
  };
  return own;
}

async function invited(game, options, post = 'trust') {
  const ana = device(game);
  ana.game.invite({ ...newRecord(game, { options, names: ['Ana', 'Bo'] }), post });
  await ana.rest();
  return ana;
}

async function joining(game, post, seat) {
  const player = device(game);
  await player.paste(post);
  player.game.claim(seat);
  await player.rest();
  return player;
}

/** Ana has sealed rock, and Bo has answered in the open: only her secret can go on. */
async function sealed() {
  const ana = await invited(battle, SKIRMISH);
  await ana.play('throw rock');
  const [secret] = ana.game.box.secrets;
  const bo = await joining(battle, ana.post(), 1);
  await bo.play('throw scissors');
  return { ana, bo, secret, post: bo.post() };
}

describe('a post that has not been sent', () => {
  it('is still there after its player has watched, been reloaded and sat down again', async () => {
    const ana = await invited(battle, SKIRMISH);
    await ana.play('throw rock');
    const post = ana.post();
    ana.game.answer(undefined);
    (await ana.use()).game.claim(0);
    assert.deepEqual([ana.game.question, ana.game.me.holding, ana.post()], [undefined, true, post]);
  });

  it('is still there after a reload when it ends the game, and names who resigned', async () => {
    const { bo } = await sealed();
    bo.game.interject(1, { type: 'resign' });
    await bo.use();
    assert.ok(bo.game.me.holding);
    assert.match(bo.post(), /^Bo resigned, so Ana wins\.$/m);
  });

  it('can be shown again when it has been answered', async () => {
    const ana = await invited(barrel, { players: 2, posting: 'free' });
    await ana.play('buy; done');
    const post = ana.post();
    ana.game.markCopied();
    const bo = await joining(barrel, post, 1);
    await bo.play('done');
    const answer = bo.post();
    await (await ana.use()).paste(answer);
    assert.deepEqual([ana.game.me.holding, ana.post()], [false, post]);
  });
});

describe('a secret on a new device', () => {
  const revealed = (phone) => /West: reveal/.test(phone.game.match.toText());

  async function sitDown(phone) {
    phone.game.claim(0);
    assert.equal(phone.game.question.kind, 'elsewhere');
    phone.game.answer(0);
    await phone.rest();
  }

  it('opens its seal whether it is pasted before the post, with it or after it', async () => {
    const { secret, post } = await sealed();
    for (const texts of [[secret, post], [`${secret}\n${post}`], [`${post}\n\n${secret}`], [post, secret]]) {
      const phone = device(battle);
      for (const text of texts) await phone.paste(text);
      await sitDown(await phone.use());
      assert.ok(revealed(phone), `${texts.indexOf(post)}`);
      assert.equal(phone.game.box.secrets[0], secret);
    }
  });

  it('is filed with its own game while another is open, and says which', async () => {
    const { secret, post } = await sealed();
    const phone = device(battle);
    await phone.paste(post);
    await sitDown(phone);
    const { id } = phone.game.posted;
    phone.game.invite({ ...newRecord(battle), post: 'trust' });
    assert.match(await phone.paste(secret), new RegExp(`fits game ${id}, of Ana and Bo`));
    assert.ok(!phone.game.box.secrets.includes(secret));
    await phone.paste(post);
    assert.ok(revealed(phone));
  });

  it('says so when it does not fit', async () => {
    const { post } = await sealed();
    const wrong = `secret${'0'.repeat(32)}`;
    const phone = device(battle);
    assert.match(await phone.paste(wrong), /fits no game in this browser yet/);
    await phone.paste(post);
    await sitDown(phone);
    await assert.rejects(phone.paste(wrong), /does not open your sealed move/);
    assert.ok(!revealed(phone) && !phone.game.box.secrets.includes(wrong));
  });

  it('leaves the first device a plain question, where a rewritten move is flagged', async () => {
    const { ana, secret, post } = await sealed();
    const phone = device(battle);
    await phone.paste(`${secret}\n${post}`);
    await sitDown(phone);
    const later = phone.post();
    await (await ana.use()).paste(later);
    assert.equal(ana.game.question.kind, 'elsewhere');
    ana.game.answer(0);
    await ana.paste(
      phone.game.match
        .toText()
        .replace('throw scissors', 'throw paper')
        .replace(/West: reveal[^]*/, ''),
    );
    assert.equal(ana.game.question.kind, 'flagged');
  });
});

describe("with the forum's dice", () => {
  async function attacked() {
    const ana = await invited(battle, SKIRMISH, 'typed');
    await ana.play('throw rock');
    const bo = await joining(battle, ana.post(), 1);
    await bo.play('throw scissors');
    const thrown = bo.post();
    await (await ana.use()).paste(thrown);
    await ana.play('done; attack g4 h4');
    const [post, asked] = [ana.post(), ana.game.rolling];
    await (await bo.use()).paste(post);
    return { bo, post, asked };
  }

  it('one player is asked, and the post names them', async () => {
    const { bo, post, asked } = await attacked();
    assert.deepEqual([asked, bo.game.rolling], [false, true]);
    assert.match(post, /^It is Bo’s turn to roll\.$/m);
  });

  it('a mistyped roll can be taken back after a reload, until the post is copied', async () => {
    const { bo } = await attacked();
    const before = bo.game.match.toText();
    for (const copied of [false, true]) {
      assert.ok(bo.game.interject('chance', { type: 'roll', die: 1 }).ok);
      await bo.rest();
      if (copied) bo.game.markCopied();
      (await bo.use()).table.send({ type: 'undo' });
      await settle();
      assert.equal(bo.game.match.toText() === before, !copied);
    }
  });
});

it('Play again after a game by post is an invitation to another, from the same seat', async () => {
  const { bo } = await sealed();
  bo.game.interject(1, { type: 'resign' });
  const { id, options, names } = bo.game.posted;
  bo.table.send({ type: 'again' });
  const { posted, me } = (await bo.use()).game;
  assert.deepEqual(
    [posted.options, posted.names, posted.post, me.seat, me.inviting],
    [options, names, 'trust', 1, true],
  );
  assert.notEqual(posted.id, id);
});

it("a link to a move of one's own game opens the replay there, and a good post clears the complaint about a bad one", async () => {
  const { bo } = await sealed();
  const code = bo.game.match.toCode();
  bo.table.send({ type: 'link', code: code.slice(0, -9) });
  assert.equal(bo.table.context.notice.kind, 'link');
  bo.table.send({ type: 'link', code: `${code}&move=1` });
  const { mode, reel, notice } = bo.table.context;
  assert.deepEqual([mode, reel.log.length, notice], ['replay', 1, undefined]);
});
