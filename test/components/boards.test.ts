import { expect } from 'chai';
import '../../dist/embed/barrel-yard.js';
import '../../dist/embed/battle-map.js';
import '../../dist/embed/jungle-field.js';
import '../../dist/embed/monkey-games.js';
import * as library from '../../machines/index.js';
import { buttonNamed, cell, drawn, find, findAll, fixture, press, textOf } from './support/fixture.js';
import { GAMES } from './support/games.js';

const alertOf = (element) => find(element, '[role=alert]') && textOf(find(element, '[role=alert]'));
const labels = (element) => findAll(element, '[role=gridcell]').map((own) => own.getAttribute('aria-label'));

/** Marks that fit each game's record, and the presses that make its move. */
const PLACES = {
  jungle: { marks: 'A1 > b1, f6', presses: (board) => [cell(board, 'b1'), cell(board, 'b1')] },
  barrel: { marks: 'P1>1; p2', presses: (board) => [buttonNamed(board, /^Add 1 monkey/)] },
  battle: { marks: 'c5->d5 k5', presses: (board) => [cell(board, 'c5'), cell(board, 'd5')] },
};

GAMES.forEach(({ id, board: tag, record, move }, index) => {
  const { marks, presses } = PLACES[id];
  const make = async (properties) => drawn(Object.assign(await fixture(`<${tag}></${tag}>`), properties));

  describe(`<${tag}>`, () => {
    it('draws a view, with names and marks, and offers nothing without moves', async () => {
      const board = await make({ view: library.loadMatch(record).view(), names: 'Ana, Bo', marks });
      expect(labels(board).join()).to.contain('Ana').and.to.contain('Bo');
      expect([findAll(board, '.mark').length, findAll(board, '.controls').length, alertOf(board)]).to.eql([2, 0, null]);
      board.marks = 'z99';
      expect(alertOf(await drawn(board))).to.equal('The mark "z99" names no place on this board.');
      expect(labels(board).length).to.be.above(0);
    });

    it('says so at a view of another game, or none, and recovers', async () => {
      const view = library.loadMatch(record).view();
      const board = await make({});
      expect(alertOf(board)).to.contain('has nothing to draw');
      const others = [
        library.loadMatch(GAMES[(index + 1) % 3].record).view(),
        {},
        'view',
        7,
        { ...view, options: null },
      ];
      for (const other of others) {
        board.view = other;
        expect(alertOf(await drawn(board))).to.contain('this is not a view of that game');
        board.view = view;
        expect(alertOf(await drawn(board))).to.equal(null);
        await board.show([{ entry: { effects: [] }, view: other }]);
        expect(alertOf(board)).to.contain('this is not a view of that game');
      }
    });

    it('asks for a move that it was given and for no other, and changes nothing itself', async () => {
      const match = library.loadMatch(record);
      const [wanted] = match.game.parse(move);
      const others = match.legalMoves(0).filter((own) => match.game.format(own) !== move);
      for (const [moves, asked] of [
        [[wanted], [wanted]],
        [others, []],
      ]) {
        const board = await make({ view: match.view(0), moves, seat: 0 });
        const heard = [];
        board.addEventListener('move-request', ({ detail }) => heard.push(detail.move));
        for (const target of presses(board)) await press(board, target);
        expect(heard).to.eql(asked);
        expect(board.view).to.equal(match.view(0));
      }
    });

    it('shows frames one at a time, and keeps its promise at the last', async () => {
      const match = library.loadMatch(record, { seed: 1 });
      const board = await make({ view: match.view(), pace: 40 });
      const announced = () => findAll(board, '[aria-live] p').map(textOf);
      let frames;
      match.chair().subscribe((own) => (frames = own));
      match.play(0, `${move}; done`);
      const shown = board.show(frames);
      await board.updateComplete;
      expect(announced()).to.eql([frames[0].entry.text]);
      await shown;
      expect(announced()).to.eql(frames.map(({ entry }) => entry.text));
      expect(labels(board)).to.eql(labels(await make({ view: match.view() })));
    });

    it("says so inside another game's table", async () => {
      const table = await fixture(`<monkey-table game="${GAMES[(index + 1) % 3].id}"><${tag}></${tag}></monkey-table>`);
      expect(alertOf(table.firstElementChild)).to.contain('its table has another game');
    });
  });
});

describe('a part', () => {
  for (const tag of ['status', 'players', 'controls', 'log', 'toolbar'].map((name) => `monkey-${name}`)) {
    it(`<${tag}> says that it lacks a table, and follows one that it is moved into and out of`, async () => {
      const part = await fixture(`<${tag}></${tag}>`);
      const home = part.parentNode;
      const lack = `<${tag}> needs a <monkey-table> around it.`;
      expect(alertOf(part)).to.equal(lack);
      const table = await fixture(`<monkey-table game="barrel">${GAMES[1].record}<nav></nav></monkey-table>`);
      table.lastElementChild.append(part);
      await drawn(table);
      expect([alertOf(part), textOf(find(part, '.frame')).length > 5]).to.eql([null, true]);
      home.append(part);
      expect(alertOf(await drawn(part))).to.equal(lack);
    });
  }
});

describe('<monkey-table>', () => {
  it('names a game that does not exist, and takes another game, or that of a match or a chair', async () => {
    const errors = [];
    const table = await fixture('<monkey-table players="human, human"></monkey-table>');
    table.addEventListener('game-error', ({ detail }) => errors.push(detail.message));
    expect(alertOf(table)).to.contain('needs a "game"');
    table.game = 'chess';
    expect([alertOf(await drawn(table))]).to.eql(errors);
    expect(errors).to.eql(['"game" must be jungle, barrel or battle, not "chess".']);
    table.game = 'Battle';
    expect((await drawn(table)).match.game.id).to.equal('battle');
    const match = library.loadMatch(GAMES[1].record);
    Object.assign(table, { game: undefined, match });
    expect((await drawn(table)).match).to.equal(match);
    const status = table.appendChild(document.createElement('monkey-status'));
    table.chair = library.loadMatch(GAMES[0].record).chair(1);
    await drawn(table);
    expect([table.match, textOf(find(status, '[part=status]'))]).to.eql([undefined, 'P1 is moving.']);
  });

  it("leaves its children to the page's own layout, empty boxes included", async () => {
    const table = await fixture(
      '<monkey-table game="barrel" players="2" style="display: flex"><div style="width: 90px"></div><p>Notes</p></monkey-table>',
    );
    expect(table.lastElementChild.getBoundingClientRect().x - table.getBoundingClientRect().x).to.equal(90);
  });
});
