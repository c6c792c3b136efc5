import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  at,
  begin,
  EAST_WINS,
  ends,
  endTurn,
  lastEffects,
  moving,
  play,
  quietRound,
  refusal,
  replenishing,
  WEST_WINS,
} from './support.js';

const APART = 'West knight c5, East knight k5';

describe('deployment', () => {
  it('lets both sides rearrange at the same time, until each says done', () => {
    const match = begin();
    assert.deepEqual([match.toAct(), match.view().round], [[0, 1], 1]);
    play(match, 'West: swap a2 b5', 'East: swap l5 m1', 'West: done');
    assert.deepEqual([at(match, 'b5').type, at(match, 'a2').type], ['general', 'knight']);
    assert.deepEqual([at(match, 'm1').type, at(match, 'l5')], ['knight', undefined]);
    assert.equal(refusal(match, 'West: swap a2 b5'), 'already-done');
    assert.equal(play(match, 'East: done').view().phase, 'throwing');
  });

  it('swaps two different hexes of your own zone, the first holding a squad', () => {
    const codes = ['a2 a2', 'a1 a2', 'a2 c2', 'a2 m1', 'l5 a1'].map((hexes) => refusal(begin(), `West: swap ${hexes}`));
    assert.deepEqual(codes, ['bad-target', 'bad-target', 'bad-target', 'bad-target', 'not-yours']);
  });

  it('is replaced by a setup', () => assert.equal(begin(APART).view().phase, 'throwing'));
});

describe('a round', () => {
  it('is won by rock over scissors, scissors over paper and paper over rock, and a tie is thrown again', () => {
    const hands = ['rock', 'paper', 'scissors'];
    const firsts = hands.map((west) =>
      hands.map((east) => play(begin(APART), `West: throw ${west}`, `East: throw ${east}`).view().first),
    );
    assert.deepEqual(firsts, [
      [null, 1, 0],
      [0, null, 1],
      [1, 0, null],
    ]);
    assert.deepEqual(play(begin(APART), 'East: throw rock', 'West: throw rock').toAct(), [0, 1]);
  });

  it('shows a throw to its owner alone, and takes one from each side', () => {
    const match = play(begin(APART), 'East: throw paper');
    assert.deepEqual([match.view(1).hand, match.view(0).hand, match.view().hand], ['paper', null, null]);
    assert.equal(match.log(0)[0].text, 'East throws in secret.');
    assert.equal(refusal(match, 'East: throw rock'), 'already-done');
  });

  it('has six phases, the winner first, and round 1 skips both replenishments', () => {
    const match = begin(APART);
    const phases = (hands) => {
      const seen = [];
      for (play(match, ...hands); match.view().turn !== null; match.play(match.view().turn, 'done'))
        seen.push(`${match.toAct()} ${match.view().phase.split('.')[0]}`);
      return seen.join(', ');
    };
    assert.equal(phases(WEST_WINS), '0 winnerMoves, 0 winnerAttacks, 1 loserMoves, 1 loserAttacks');
    assert.equal(
      phases(EAST_WINS),
      '1 winnerMoves, 1 winnerAttacks, 1 winnerReplenishes, 0 loserMoves, 0 loserAttacks, 0 loserReplenishes',
    );
    assert.equal(match.view().round, 3);
  });
});

describe('moving', () => {
  const corridor = (setup) => moving(setup, { map: '.^..#B' });

  it('has even rows half a hex to the right', () => {
    const match = moving('West mage g5, West mage g2, East mage m9', { squads: { mage: { move: 1 } } });
    assert.equal(ends(match, 0, 'move', 'g5'), 'f4 f5 f6 g4 g6 h5');
    assert.equal(ends(match, 0, 'move', 'g2'), 'f2 g1 g3 h1 h2 h3');
  });

  it('goes up to its move, at no extra cost on high ground, and never over a missing hex', () => {
    assert.equal(ends(corridor('West knight a1, East mage f1'), 0, 'move', 'a1'), 'b1 c1');
    assert.equal(ends(moving('West militia d1, East mage a1', { map: '.^..#B' }), 0, 'move', 'd1'), 'b1 c1');
  });

  it('passes through friends but not enemies, onto an empty hex', () => {
    assert.equal(ends(corridor('West militia a1, West mage b1, East mage f1'), 0, 'move', 'a1'), 'c1 d1');
    assert.equal(ends(corridor('West militia a1, East mage c1'), 0, 'move', 'a1'), 'b1');
  });

  it('is once for each squad in each turn', () => {
    const match = play(moving(APART), 'West: move c5 d5');
    assert.equal(refusal(match, 'West: move d5 e5'), 'already-done');
    assert.equal(refusal(match, 'East: move k5 j5'), 'not-your-turn');
    play(endTurn(endTurn(match)), ...WEST_WINS, 'West: move d5 e5');
  });

  it('awakens a wounded General on its own Trial, with its move used and its attack unused', () => {
    const match = play(
      moving('West general d1 1, East mage g1', { squads: { awakened: { men: 3 } } }),
      'West: move d1 f1',
    );
    assert.deepEqual([at(match, 'f1').type, at(match, 'f1').men], ['awakened', 3]);
    assert.deepEqual(
      lastEffects(match).map(({ type, squad }) => [type, squad.type, squad.hex]),
      [
        ['moved', 'general', 'f1'],
        ['awakened', 'awakened', 'f1'],
      ],
    );
    assert.equal(refusal(match, 'West: move f1 e1'), 'already-done');
    play(match, 'West: done; attack f1 g1');
  });

  it('awakens nobody else: not on the other Trial, in passing, by setup, or another type', () => {
    const typeAfter = (setup, from, to) =>
      at(play(moving(`${setup}, East mage m1`), `West: move ${from} ${to}`), to).type;
    assert.equal(typeAfter('West general g9', 'g9', 'h9'), 'general');
    assert.equal(typeAfter('West general e1', 'e1', 'h1'), 'general');
    assert.equal(typeAfter('West knight e1', 'e1', 'f1'), 'knight');
    assert.equal(at(quietRound(begin('West general f1, East mage m1')), 'f1').type, 'general');
  });
});

describe('replenishing', () => {
  it('heals a wounded squad anywhere, at no cost to the reserve, and that ends the turn', () => {
    const match = replenishing('West storm j2 1, West mage a1, East mage m9 1');
    assert.deepEqual([refusal(match, 'West: heal a1'), refusal(match, 'West: heal m9')], ['not-allowed', 'not-yours']);
    play(match, 'West: heal j2');
    assert.deepEqual([at(match, 'j2').men, match.view().reserves[0].storm, match.toAct()], [4, 2, [1]]);
  });

  it('spawns onto an empty hex of your own zone, while the reserve lasts', () => {
    const match = replenishing('West mage a1, East mage b2', { reserves: { storm: [0, 2] } });
    const codes = ['mage a1', 'mage b2', 'mage c1', 'mage m1', 'storm a3'].map((words) =>
      refusal(match, `West: spawn ${words}`),
    );
    assert.deepEqual(codes, ['no-room', 'no-room', 'bad-target', 'bad-target', 'cannot-afford']);
    play(match, 'West: spawn knight a3', 'East: done; done; spawn shaman m1');
    assert.deepEqual([at(match, 'a3').men, at(match, 'm1').type], [4, 'mage']);
    assert.deepEqual(match.view().reserves, [
      { militia: 3, knight: 1, storm: 0, mage: 1 },
      { militia: 3, knight: 2, storm: 2, mage: 0 },
    ]);
    assert.match(match.toText(), /spawn mage m1/);
    assert.match(match.log().at(-1).text, /^East's shaman comes/);
  });
});

describe('the banana', () => {
  const HOLDING = 'West knight g5, East knight k5';

  it("counts at the end of the enemy's turn only, and wins at 4", () => {
    const match = endTurn(moving(HOLDING));
    assert.deepEqual(match.view().held, [0, 0]);
    assert.deepEqual(endTurn(match).view().held, [1, 0]);
    assert.deepEqual(
      lastEffects(match).filter(({ type }) => type === 'held'),
      [{ type: 'held', side: 0, held: 1 }],
    );
    endTurn(play(quietRound(quietRound(match)), ...EAST_WINS));
    assert.deepEqual([match.result, match.view().round], [{ winners: [0], reason: 'banana' }, 4]);
  });

  for (const [hold, held] of [
    ['consecutive', 0],
    ['total', 1],
  ]) {
    it(`is at ${held} after stepping off, when the hold is ${hold}`, () => {
      const match = play(quietRound(begin(HOLDING, { hold })), ...WEST_WINS, 'West: move g5 f5');
      assert.equal(match.view().held[0], 1);
      assert.deepEqual([endTurn(match).view().held[0], match.view().counted[0]], [held, 1]);
    });
  }

  it('keeps its count when one squad relieves another', () => {
    const match = play(quietRound(begin(`${HOLDING}, West mage e5`)), ...WEST_WINS, 'West: move g5 f4; move e5 g5');
    assert.equal(endTurn(endTurn(match)).view().held[0], 2);
  });
});

describe('time', () => {
  it('gives the game to the side with more turns on the banana in all, and the round does not rise', () => {
    const match = quietRound(begin('West knight g5, East knight k5', { rounds: 2 }));
    endTurn(endTurn(play(match, ...WEST_WINS, 'West: move g5 f5')));
    assert.deepEqual(
      [match.result, match.view().round, match.view().held],
      [{ winners: [0], reason: 'time' }, 2, [0, 0]],
    );
  });

  it('is a draw when they are equal, after round 30', () => {
    const match = begin(APART);
    while (!match.result) quietRound(match);
    assert.deepEqual([match.result, match.view().round], [{ winners: [], reason: 'time' }, 30]);
  });

  it('comes after a banana win on the last turn', () => {
    const match = quietRound(begin('West knight g5, East knight k5', { rounds: 1, holdTurns: 1 }));
    assert.equal(match.result.reason, 'banana');
  });

  it('never runs out with rounds at 0', () => {
    const match = begin(APART, { rounds: 0 });
    for (let round = 0; round < 31; round++) quietRound(match);
    assert.deepEqual([match.result, match.view().round], [undefined, 32]);
  });
});
