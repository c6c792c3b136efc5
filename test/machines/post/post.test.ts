import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { keyOf, Random } from '../../../machines/core/random.js';
import { barrel, battle, jungle, loadMatch } from '../../../machines/index.js';
import { firstDifference } from '../../../machines/post/compare.js';
import { Correspondent } from '../../../machines/post/correspondent.js';
import { newSecret, revealOf, sealOf, secretsIn } from '../../../machines/post/seals.js';
import { MARKUPS, SHORT_POST, writePost } from '../../../machines/post/write-post.js';
import { loadFrom, openRecord } from '../../../machines/record/index.js';
import { duel } from '../support/duel.ts';
import { HOSTS, markdown } from '../record/support.ts';
import { invitation, linkTo, playByPost, seated, secretOf, takeTurn } from './table.ts';

const random = new Random(keyOf('post'));
const reopened = (match) => loadFrom([match.game], match.toCode(), { dice: 'manual' });
const postOf = (match, more) => writePost(match, { markup: 'Markdown', from: 0, linkTo, ...more });
const SHORT_GAMES = [
  [jungle, { options: { cards: 2, players: 3, fightRounds: 2, startingPoo: 5 } }],
  [barrel, { options: { lastWeek: 2 } }],
  [battle, { options: { rounds: 3, retreats: 'automatic' } }],
];

function atThrow() {
  const match = invitation(battle, { names: ['Ana', 'Bo'] });
  for (const seat of [0, 1]) match.play(seat, 'done');
  return match;
}

describe('a game by post', () => {
  for (const [game, setup] of SHORT_GAMES) {
    it(`of ${game.id} reaches its end through every host, in every markup, with either dice`, () => {
      const manglers = Object.values(HOSTS);
      let count = 0;
      for (const [index, markup] of MARKUPS.entries()) {
        const mangle = (post) => manglers[count++ % manglers.length](post);
        const posts = [
          ...playByPost(invitation(game, setup, index ? 'trust' : 'typed'), { mangle, markup, seed: index }),
        ];
        const { match } = posts.at(-1);
        assert.ok(match.result);
        assert.equal(loadMatch(posts.map(({ post }) => post).join('\n\n')).toText(), match.toText());
      }
    });
  }

  it('takes at most four posts for a round of Battle, and two more for each tie', () => {
    const choose = (moves) => moves.find(({ type }) => type === 'done') ?? random.pick(moves);
    const posts = [...playByPost(invitation(battle, { options: { rounds: 20 } }), { choose })];
    for (let round = 2; round <= 20; round++) {
      // The post that ends a round has already opened the next.
      const own = posts.filter((_, index) => posts[index - 1]?.match.view().round === round);
      const reveals = own
        .flatMap(({ match, from }) => match.steps.slice(from))
        .filter(({ move }) => move.type === 'reveal');
      assert.ok(reveals.length && own.length <= 4 + 2 * (reveals.length - 1), `round ${round}: ${own.length}`);
    }
  });

  it("lets a rival's forced move ride along, and does not flag it", () => {
    const choose = (moves) => moves.find(({ type }) => type === 'done') ?? moves[0];
    const posts = [...playByPost(invitation(jungle, { options: { cards: 1 } }), { choose })];
    assert.ok(posts.length <= 4, `${posts.length}`);
    assert.equal(posts.at(-1).match.steps.filter(({ move }) => move.type === 'bid').length % 10, 0);
  });

  it('names one player where several could move, and refuses the others', () => {
    const match = invitation(battle);
    assert.equal(seated(match, 1).play('done').code, 'not-your-turn');
    assert.match(postOf(match), /It is West’s turn/);
  });

  it('calls no bot while the dice are due', () => assert.equal(seated(invitation(barrel), 0).botDue, false));

  it('rolls no die once a player has resigned', () => {
    const match = invitation(barrel, { options: { players: 2 } });
    const me = seated(match, 0);
    assert.equal(me.rider.seat, 'chance');
    match.play(0, 'resign');
    assert.equal(me.rider, undefined);
  });

  it('has a bot choose a secret only after every person, who then needs no seal', () => {
    const match = invitation(duel, { options: { players: 3 } });
    match.play(0, 'replace P2');
    const [first, last] = [seated(match, 0), seated(match, 2)];
    first.play('bid 1');
    assert.equal(first.botDue, false);
    last.play('bid 2');
    assert.deepEqual(
      match.steps.map(({ move }) => move.type),
      ['replace', 'seal', 'bid'],
    );
    assert.equal(last.botDue, true);
  });
});

describe('a seal', () => {
  it('gives nothing away: posts that seal different throws differ only in the hash', () => {
    const [rock, paper] = ['rock', 'paper'].map((hand) => {
      const match = atThrow();
      seated(match, 0).play(`throw ${hand}`);
      const opened = loadMatch(postOf(match));
      const shown = [
        postOf(match).replace(/MGZ\w+/, ''),
        opened.toText(),
        opened.view(0),
        opened.view(1),
        opened.log(0),
      ];
      return JSON.stringify(shown).replace(/[\da-f]{64}/g, '');
    });
    assert.equal(rock, paper);
  });

  it('is opened on any device that has the secret, and on no other', () => {
    const match = atThrow();
    const secret = newSecret();
    new Correspondent(match, 0, () => [secret]).play('throw paper');
    seated(match, 1).play('throw rock');
    assert.equal(match.steps.at(-1).move.type, 'throw');
    assert.equal(seated(reopened(match), 0).lockedOut, true);
    const elsewhere = new Correspondent(reopened(match), 0, () => [
      secretOf(0),
      ...secretsIn(`Mine: S${secret.slice(1)}.`),
    ]);
    assert.equal(elsewhere.rider.move.move, 'throw paper');
    assert.notEqual(newSecret(), secret);
  });

  it('locks out nobody who has no seal, or whose reveal is not yet due', () => {
    const match = atThrow();
    const stranger = (seat) => new Correspondent(match, seat, () => [newSecret()]);
    assert.equal(stranger(0).lockedOut, false);
    seated(match, 0).play('throw paper');
    assert.deepEqual([stranger(0).lockedOut, stranger(1).lockedOut], [false, false]);
    seated(match, 1).play('throw rock');
    assert.deepEqual([stranger(0).lockedOut, seated(match, 0).lockedOut], [true, false]);
  });

  it('refuses an illegal choice before sealing it', () => {
    const match = invitation(duel);
    assert.equal(seated(match, 0).play('bid 99').code, 'cannot-afford');
    assert.equal(seated(match, 0).play('bid 1; bid 2').code, 'not-understood');
    assert.equal(match.steps.length, 0);
  });

  it('refuses a false reveal, in a post too', () => {
    const match = atThrow();
    seated(match, 0).play('throw paper');
    seated(match, 1).play('throw scissors');
    const { salt } = revealOf(match, 0, [secretOf(0)]);
    const entries = [...match.record.entries, { seat: 0, move: { type: 'reveal', salt, move: 'throw rock' } }];
    assert.throws(() => openRecord({ ...match.record, entries }), /not what was sealed/);
    assert.throws(() => loadMatch(`${match.toText()}West: reveal ${salt} throw rock`), /Line \d+.*not what was sealed/);
  });

  it('has a new salt in a game that was rewritten before it', () => {
    const other = invitation(battle, { names: ['Ana', 'Bo'] });
    for (const seat of [1, 0]) other.play(seat, 'done');
    assert.notDeepEqual(sealOf(atThrow(), 0, 'throw rock', secretOf(0)), sealOf(other, 0, 'throw rock', secretOf(0)));
  });
});

describe('a post is flagged', () => {
  const seen = atThrow().record;
  const edited = (from, to) => loadMatch(atThrow().toText().replace(from, to)).record;

  it('at the first move that it rewrites', () =>
    assert.match(
      firstDifference(seen, edited('West: done', 'West: swap b5 a1; done'), 1),
      /move 1: .*"West: swap b5 a1".*"West: done"/,
    ));

  it('if it changes the options or the names', () => {
    assert.match(firstDifference(seen, edited('Post:', 'Options: rounds=3\nPost:'), 1), /rounds=3/);
    assert.match(firstDifference(seen, edited('Bo', 'Cy'), 1), /Cy.*Bo/);
    assert.match(firstDifference(seen, invitation(barrel).record, 1), /Game: barrel.*Game: battle/);
  });

  it('if it moves or resigns for this player', () => {
    assert.match(
      firstDifference(seen, edited(/$/, 'East: throw rock'), 1),
      /moves for you: move 3, "East: throw rock"/,
    );
    assert.match(firstDifference(seen, edited(/$/, 'East: resign'), 1), /move 3, "East: resign"/);
  });

  it('if it resigns for a player who had only one move', () => {
    const match = invitation(duel, { options: { chips: 0 } });
    const withMove = (move) => ({ ...match.record, entries: [{ seat: 0, move }] });
    assert.equal(firstDifference(match.record, withMove({ type: 'bid', chips: 0 }), 0), undefined);
    assert.match(firstDifference(match.record, withMove({ type: 'resign' }), 0), /moves for you/);
  });

  it('but not if it is older, or only adds moves of others', () => {
    assert.equal(firstDifference(seen, edited('East: done', ''), 1), undefined);
    assert.equal(firstDifference(seen, edited(/$/, 'West: resign'), 1), undefined);
  });
});

describe('the text of a post', () => {
  it('has what happened, the position, whose turn it is and a link', () => {
    const match = atThrow();
    const post = postOf(match, { from: 1 });
    for (const part of [
      match.log()[1].text,
      battle.diagram(match.view(), match.names),
      'It is Ana’s turn',
      linkTo(match.toCode()),
    ])
      assert.ok(post.includes(part), part);
    assert.ok(!post.includes(match.log()[0].text));
  });

  it('has the bare code and where to paste it, with no public address', () =>
    assert.match(postOf(atThrow(), { linkTo: () => undefined }), /play\.html\):\nMGZ1\w+$/));

  it('ends by asking for a typed roll, over the outcomes in order', () => {
    const match = invitation(barrel, {}, 'typed');
    assert.match(postOf(match), /Roll 1d3 .*next P1, P2, P3\.$/);
    match.play('chance', 'next P2');
    match.play(1, 'done');
    assert.match(postOf(match), /Roll 1d2 .*next P1, P3\.$/);
    assert.match(postOf(invitation(jungle, {}, 'typed')), /Roll 1d6 with the forum’s roller\.$/);
  });

  it('keeps names as text on any forum', () => {
    const lists = [
      ['<img onerror=x>', '[b]*a*_b_[/code]', '```\\'],
      ['1. a :x 8-) :o', '@everyone &lt;', '# Game: barrel P1: buy'],
    ];
    for (const names of lists) {
      const match = invitation(barrel, { names });
      takeTurn(seated(match, 0), random);
      for (const markup of MARKUPS) {
        const post = postOf(match, { markup, invitation: {} });
        assert.doesNotMatch(post, /<\w|:[xo]|8-\)|@e|\[b\]\W?a/);
        assert.equal(post.split('[/code]').length, markup === 'BBCode' ? 2 : 1);
        assert.equal(loadMatch(post).toText(), match.toText());
      }
      const tags = new Set(markdown(postOf(match, { invitation: {} })).match(/(?<=<)\w+/g));
      assert.deepEqual([...tags].sort(), ['a', 'code', 'p', 'pre', 'strong']);
    }
  });

  it('as a short invitation stays within 2,000 characters, and opens for a newcomer', () => {
    const match = invitation(battle, { names: ['A'.repeat(60), 'Bo'], options: { rounds: 9 } });
    for (const swaps of [13, 40, 250]) {
      for (let made = match.steps.length; made < swaps; made++)
        match.play(0, random.pick(match.legalMoves(0).filter(({ to }) => to)));
      for (const markup of MARKUPS) {
        const [whole, short] = [false, true].map((only) => postOf(match, { markup, invitation: {}, short: only }));
        assert.ok(whole.length > SHORT_POST && short.length <= SHORT_POST, `${whole.length}, ${short.length}`);
        assert.match(short, /An invitation/);
        assert.equal(loadMatch(short).toText(), match.toText());
      }
    }
  });

  it('in short leaves out every move, if nothing less makes it fit', () => {
    const match = invitation(battle);
    match.play(0, 'swap b5 b4;'.repeat(100));
    assert.match(
      postOf(match, { short: true, linkTo: (code) => linkTo(code).padEnd(SHORT_POST, '&') }),
      /\(100 moves left out\.\)\n/,
    );
  });

  it('with only the new moves stays within 2,000 characters, and builds on the last', () => {
    const posts = [...playByPost(invitation(battle, { options: { rounds: 12, retreats: 'automatic' } }))];
    assert.ok(posts.at(-1).post.length > SHORT_POST);
    const short = posts.map(({ match, from }) => postOf(match, { from, short: true }));
    assert.ok(short.every((post) => post.length <= SHORT_POST));
    assert.equal(loadMatch([posts[0].post, ...short.slice(1)].join('\n\n')).toText(), posts.at(-1).match.toText());
    assert.ok(postOf(posts.at(-1).match, { from: posts.at(-9).from, short: true }).length <= SHORT_POST);
  });
});
