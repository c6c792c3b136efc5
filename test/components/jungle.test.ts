import { expect } from 'chai';
import '../../dist/embed/jungle-board.js';
import { buttonNamed, cell, drawn, find, findAll, fixture, press, textOf, until } from './support/fixture.js';

const CORNERS = 'T....T/....../....../....../....../T....T';
const card = (...rows) => Array.from({ length: 6 }, (_, row) => (rows[row] ?? '').padEnd(6, '.')).join('/');

const label = (element, square) => cell(element, square).getAttribute('aria-label');
const status = (element) => textOf(find(element, '.status'));
const played = ({ match }, seat) =>
  match.log(seat).flatMap((entry) => (entry.seat === seat ? match.game.format(entry.move) : []));

/** P1 stands on a1 and is to lay the only card; P2 stands on f6. */
function laying(face, moves = '', attributes = 'players="human, human" pace="0"') {
  const opening = 'Dice: roll 6; roll 6; roll 1; roll 1\nP1: start a1\nP2: start f6\nDice: card 1';
  const options = `starter=${CORNERS}, deck=${face}, startingPoo=12|25, fightRounds=1`;
  return fixture(
    `<jungle-board ${attributes}><pre>Game: jungle\nOptions: ${options}\n${opening}\n${moves}</pre></jungle-board>`,
  );
}

const moving = (face, moves = '', attributes = undefined) => laying(face, `P1: rotate 0\n${moves}`, attributes);

describe('<jungle-board>', () => {
  it('previews each rotation under the monkeys, and lays the one that shows', async () => {
    const element = await laying(card('.B'));
    expect(label(element, 'b1')).to.contain('banana');
    await press(element, 'Turn the card');
    expect([label(element, 'b1').includes('banana'), label(element, 'f2').includes('banana')]).to.eql([false, true]);
    expect(played(element, 0)).to.eql(['start a1']);
    await press(element, 'Lay it');
    expect(played(element, 0).at(-1)).to.equal('rotate 90');
  });

  it('shows the way and its cost at a first tap, and walks and eats at a second', async () => {
    const element = await moving(card('...B'));
    await press(element, cell(element, 'd1'));
    expect(status(element)).to.match(/^Banana: .* Costs 4 stamina\. Tap again to eat\.$/);
    expect(played(element, 0)).to.have.length(2);
    await press(element, cell(element, 'd1'));
    expect(played(element, 0).slice(2)).to.eql(['go b1', 'go c1', 'go d1', 'eat']);
  });

  it('marks a predator on the way, and a square that is out of reach', async () => {
    const element = await moving(card('.S'));
    expect(label(element, 'b1')).to.contain('bitten by the boa');
    expect(label(element, 'f6')).to.contain('out of reach');
  });

  it('turns a stamina card for each point that is spent, and says which card this is', async () => {
    const element = await moving(card(), 'P1: go b1; go c1');
    expect(findAll(element, '.stamina i').map(({ className }) => className)).to.eql([
      ...Array(5).fill(''),
      'spent',
      'spent',
    ]);
    expect(textOf(find(element, '.progress b'))).to.equal('Card 1 of 1');
  });

  it("lets a person play a card on another person's move", async () => {
    const element = await moving(card('.B'), 'P1: go b1; take; done');
    await press(element, findAll(element, '.mat')[0]);
    await press(element, /^Banana/);
    await press(element, 'Eat the banana');
    expect([played(element, 0).at(-1), element.match.toAct()]).to.eql(['eat banana', [1]]);
  });

  it("lets a person play a card during a bot's move", async () => {
    const element = await moving(
      card('.B', '', '', '', '', 'B'),
      'P1: go b1; take; done',
      'players="human, bot" pace="60000"',
    );
    await until(() => played(element, 1).length > 1 && buttonNamed(element, /^Banana/));
    await press(element, /^Banana/);
    await press(element, 'Eat the banana');
    expect([played(element, 0).at(-1), element.match.toAct()]).to.eql(['eat banana', [1]]);
  });

  it('takes H and Enter on the slider, and lets a hint set a bid that was touched', async () => {
    const element = await moving(
      card(),
      'P1: done\nP2: done\nP1: ready\nP2: ready',
      'players="human, bot" pace="60000"',
    );
    await until(() => element.match.log().at(-1).move.type === 'bid');
    const slider = () => find(element, '[type=range]');
    const key = (name) => slider().dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
    Object.assign(slider(), { value: 5 }).dispatchEvent(new Event('input'));
    await drawn(element);
    key('h');
    const [, hinted] = await until(() => /^Hint: Fling (\d+)/.exec(textOf(find(element, '.message'))));
    expect(hinted).not.to.equal('5');
    key('Enter');
    expect(played(await drawn(element), 0).at(-1)).to.equal(`bid ${hinted}`);
  });

  it('takes back a whole walk with one Undo', async () => {
    const element = await moving(card('...B'));
    for (const target of [cell(element, 'd1'), cell(element, 'd1'), 'Undo']) await press(element, target);
    expect(played(element, 0)).to.eql(['start a1', 'rotate 0']);
  });

  it('keeps the seats, the length and the variants for a new game', async () => {
    const element = await fixture('<jungle-board></jungle-board>');
    for (const name of ['Full game', 'Ruins', 'Spider monkey', 'Play']) await press(element, name);
    const { match } = element;
    for (const name of ['New game', 'Play']) await press(element, name);
    expect(element.match).not.to.equal(match);
    expect(element.match.view().options)
      .to.eql(match.view().options)
      .and.to.include({ ruins: true, spiderMonkey: true });
  });

  it('hides poo counts and bids behind a curtain between two people, and crowns the winner', async () => {
    const element = await moving(card(), 'P1: done\nP2: done\nP1: ready\nP2: ready');
    const shown = () => textOf(find(element, '.frame')) + find(element, '.board svg').getAttribute('aria-label');
    expect(shown()).not.to.match(/\b(12|25) poo/);
    await press(element, 'I am P1');
    expect(shown()).to.contain('12 poo').and.not.to.contain('25 poo');
    await press(element, 'One less');
    await press(element, 'Fling 11 of 12');
    expect(shown()).not.to.match(/bids 11|\b(1|12|25) poo/);
    await press(element, 'I am P2');
    await press(element, 'Fling 25 of 25');
    expect(status(await drawn(element))).to.equal('P2 is the Poo Fling King!');
    expect(findAll(element, '.summary tr')).to.have.length(3);
  });
});
