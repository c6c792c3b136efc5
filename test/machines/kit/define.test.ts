import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createActor } from 'xstate';
import { chooseMove, createMatch, loadMatch, review, simulate } from 'monkey-games';
import { defineGame, definePhrases, integer, Notation, oneOf, whole } from 'monkey-games/kit';
import { addPhrases } from 'monkey-games/lang';
import { lobbyPlace, ownPlace, readPlace } from '../../../machines/table/places.js';
import { definition, mark, marking, noughts, withChart, withMarking } from './noughts.js';

describe('noughts and crosses', () => {
  it('has 255,168 games, of which X wins 131,184 and O 77,904', () => {
    const match = createMatch(noughts);
    const ends = { X: 0, O: 0, drawn: 0 };
    (function explore() {
      if (match.result) return ends[match.names[match.result.winners[0]] ?? 'drawn']++;
      const [seat] = match.toAct();
      for (const move of match.legalMoves(seat)) {
        match.play(seat, move);
        explore();
        match.undo();
      }
    })();
    assert.deepEqual([ends, ends.X + ends.O + ends.drawn], [{ X: 131_184, O: 77_904, drawn: 46_080 }, 255_168]);
  });

  it('refuses a move with no guard unless its state lists it for that seat, in a match and in an actor', () => {
    const match = createMatch(noughts);
    const actor = createActor(noughts.machine).start();
    const moves = [
      [1, 'b2'],
      ['chance', 'b2'],
      [0, 'b2'],
      [1, 'b2'],
    ];
    const codes = moves.map(([seat, square]) => {
      actor.send({ type: 'mark', square, seat });
      return match.play(seat, `mark ${square}`).code;
    });
    assert.deepEqual(codes, ['not-your-turn', 'not-your-turn', undefined, 'not-allowed']);
    assert.deepEqual(actor.getSnapshot().context.grid, match.view().grid);
    assert.deepEqual([match.legalMoves(0), match.view().toAct, match.log()[0].text], [[], [1], 'X: mark b2.']);
  });

  it('opens from its text, its title and its code, but only where it is given', async () => {
    const match = createMatch(noughts, { names: ['Ana'] });
    match.play(0, 'mark a1');
    for (const text of [match.toText(), match.toCode(), 'Game: Noughts (and crosses)\nName X: Ana\nAna: mark a1']) {
      assert.equal(loadMatch(text, { games: [noughts] }).toText(), match.toText());
      assert.throws(() => loadMatch(text), /only jungle, barrel or battle/);
    }
    assert.equal(loadMatch('Game: battle', { games: [noughts] }).game.id, 'battle');
    assert.throws(() => loadMatch('Game: battle', { games: [definition] }), /is not a game/);
    await assert.rejects(review(match), /no coach for Noughts/);
  });

  it('hands out only copies, whatever its own view and effects share', async () => {
    const rules = {
      mark: (position, move, seat, note) => (
        mark(position, move, seat),
        note?.({ type: 'marked', grid: position.grid })
      ),
    };
    const game = withChart(
      { rules },
      { view: ({ grid }) => ({ grid }), copy: ({ grid, turn }) => ({ grid: [...grid], turn }) },
    );
    const match = loadMatch('Game: noughts X: mark a1 O: mark b1', { games: [game] });
    await chooseMove(match, 0, ({ view, moves }) => view.grid.fill(1) && moves[0]);
    assert.deepEqual([match.legalMoves(0).length, match.view().options], [7, {}]);
    assert.deepEqual(match.log()[0].effects[0].grid.slice(0, 2), [0, null]);
  });

  it('has a line of several sentences in its log, or none', () => {
    const describe = ({ seat }) => (seat ? undefined : ['One.', 'Two.']);
    const match = loadMatch('Game: noughts X: mark a1 O: mark b1', { games: [withChart({}, { describe })] });
    assert.deepEqual(
      match.log().map(({ text }) => text),
      ['One. Two.', ''],
    );
  });

  it('has no closest game in the lab, since it does not say who leads', async () => {
    const { notable } = await simulate(noughts, { games: 5, bots: ['random', 'random'] });
    assert.deepEqual(Object.keys(notable), ['longest', 'shortest']);
  });

  it('tells its log in the language of the match', () => {
    const WORDS = definePhrases('noughts', { marked: '{name} marks {square}.' });
    const describe = ({ seat, move }, names) => WORDS.marked({ name: names[seat], square: move.square });
    addPhrases('de', { 'noughts.marked': '{name} setzt auf {square}.' });
    const told = ['en', 'de'].map(
      (lang) => loadMatch('Game: noughts X: mark a1', { lang, games: [withChart({}, { describe })] }).log()[0].text,
    );
    assert.deepEqual(told, ['X marks a1.', 'X setzt auf a1.']);
  });
});

describe('defineGame', () => {
  const over = { type: 'final' };
  const unreached = (state) => () => withChart({ states: { marking, over, spare: state } });
  const changed = (fields) => () => defineGame({ ...definition, ...fields });

  for (const [complaint, define] of Object.entries({
    'marking uses "entry"': () => withMarking({ entry: 'mark' }),
    'marking uses "exit"': () => withMarking({ exit: 'mark' }),
    'marking uses "after"': () => withMarking({ after: { 5: 'over' } }),
    'spare uses "invoke"': unreached({ invoke: { src: 'x' } }),
    'spare uses "onDone"': unreached({ onDone: 'over' }),
    'chart uses "context"': () => withChart({ context: {} }),
    'uses a parallel state': () => withChart({ type: 'parallel' }),
    'uses a history state': unreached({ type: 'history' }),
    'spare.end uses a nested final state': unreached({ initial: 'end', states: { end: over } }),
    'uses an initial transition': () => withChart({ initial: { target: 'marking' } }),
    'uses a wildcard': () => withMarking({ on: { '*': 'over' } }),
    'uses an inline guard': () => withMarking({ always: { guard: () => true, target: 'over' } }),
    'uses an inline action': () => withMarking({ on: { mark: { actions: () => {} } } }),
    'uses several targets': () => withMarking({ always: { target: ['over', 'marking'] } }),
    'uses "reenter"': () => withMarking({ on: { mark: { reenter: true } } }),
    'uses an "always" without a target': () => withMarking({ always: { actions: 'mark' } }),
    '"mrak", which is not among the chart\'s rules, as "mark" is': () =>
      withMarking({ on: { mark: { actions: 'mrak' } } }),
    '"decided", which is not among the chart\'s checks': () => withMarking({ on: { mark: { guard: 'decided' } } }),
    'takes a move "pass", which the notation lacks': () => withMarking({ on: { pass: 'over' } }),
    'has a move with no guard': () => withChart({ on: { mark: { actions: 'mark' } } }),
    'spare needs "meta.moves"': unreached({}),
    "'nowhere' does not exist": () => withMarking({ always: 'nowhere' }),
    'needs a "view" that hides it': () => withMarking({ meta: { ...marking.meta, secret: true } }),
    'needs "result"': changed({ result: undefined }),
    'no setting "descrbe". Did you mean "describe"?': changed({ descrbe: () => '' }),
    'id is up to 20 small letters': changed({ id: 'My Game' }),
    'not "Dice"': changed({ seatLabels: ['Dice', 'O'] }),
    'not "placeMark"': changed({ notation: new Notation([['placeMark']]) }),
    'not "resign"': changed({ notation: new Notation([['resign']]) }),
    'not "seat"': changed({ notation: new Notation([['mark', ['seat', whole(0, 1)]]]) }),
    'one word in small letters, not "AS"': changed({
      notation: new Notation([['mark', ['card', oneOf(['2s', 'AS'])]]]),
    }),
    'not "two pair"': changed({ notation: new Notation([['mark', ['hand', oneOf(['two pair'])]]]) }),
    'from 2 up': changed({ options: { players: integer(1, 1, 4) } }),
    'no option "size"': changed({ presets: { quick: { size: 2 } } }),
  })) {
    it(`throws: ${complaint}`, () =>
      assert.throws(define, ({ message }) => message.includes(complaint) || assert.fail(message)));
  }

  it('stops a chart that goes round in a circle', () => {
    const game = withChart({ initial: 'ping', states: { ping: { always: 'pong' }, pong: { always: 'ping' } } });
    assert.throws(() => createMatch(game), /goes round in a circle/);
  });
});

it('an address can name a game whose id has a hyphen or a digit', () => {
  for (const game of ['ur', 'liars-dice', 'connect-4'])
    assert.deepEqual(
      [readPlace(ownPlace(game, 'ab12')), readPlace(lobbyPlace(game))],
      [
        { game, id: 'ab12' },
        { game, id: undefined },
      ],
    );
});
