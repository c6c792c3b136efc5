import { expect } from 'chai';
import '../../dist/embed/banana-battle.js';
import { buttonNamed, drawn, find, findAll, fixture, press, textOf, until } from './support/fixture.js';

const SETUP = 'West storm g4|West knight c5|West militia a5 4|East knight g5|East militia h4|East mage m9';

const cell = (element, hex) => find(element, `[data-hex=${hex}]`);
const label = (element, hex) => cell(element, hex).getAttribute('aria-label');
const labelled = (element, words) =>
  findAll(element, `[role=gridcell][aria-label*="${words}"]`).map((own) => own.dataset.hex);
const status = (element) => textOf(find(element, '.status'));
const rows = (element) => findAll(element, '.cards .odds li').map(textOf);

async function tap(element, ...hexes) {
  for (const hex of hexes) await press(element, cell(element, hex));
}

async function key(element, target, name) {
  target.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true, composed: true }));
  await drawn(element);
  return textOf(find(element, '.message'));
}

const open = (options, width, players = 'human, human') =>
  fixture(`<banana-battle players="${players}" pace="0" seed="3" options="${options}"></banana-battle>`, width);

/** At West's first move, with two people at the screen. */
async function moving(options = `setup=${SETUP}`, width = 900) {
  const element = await open(options, width);
  element.match.play(0, 'throw paper');
  element.match.play(1, 'throw rock');
  return drawn(element);
}

describe('<banana-battle>', () => {
  it('offers to rearrange the formation, and does not require it', async () => {
    const element = await open('');
    await tap(element, 'a2', 'a1');
    expect(label(element, 'a1')).to.contain("West's General");
    await press(element, 'To battle!');
    expect(element.match.view().ready).to.eql([true, false]);
  });

  it('has two people throw behind a curtain, and then shows both hands', async () => {
    const element = await open(`setup=${SETUP}`);
    for (const [name, hand] of [
      ['West', 'Rock'],
      ['East', 'Paper'],
    ]) {
      expect(buttonNamed(element, hand)).to.equal(undefined);
      await press(element, `I am ${name}`);
      await press(element, hand);
    }
    expect(findAll(element, '.hands [role=img]').map((own) => own.getAttribute('aria-label'))).to.eql([
      'rock',
      'paper',
    ]);
    expect(textOf(find(element, '.track [aria-current=step]'))).to.equal('East Move');
    expect(findAll(element, '.track li')).to.have.length(6);
  });

  it('shows a tied throw to both people', async () => {
    const element = await open(`setup=${SETUP}`);
    const shown = [];
    for (const name of ['I am West', 'Rock', 'I am East', 'Rock', 'I am West', 'Paper', 'I am East', 'Rock']) {
      await press(element, name);
      shown.push(textOf(find(element, '.controls')).includes('A tie'));
    }
    expect(shown).to.eql([false, false, false, true, true, true, true, false]);
  });

  it('lights the hexes that a squad can reach, says why another is out of reach, and undoes a move', async () => {
    const element = await moving();
    await tap(element, 'c5');
    const legal = element.match.legalMoves(0).filter(({ from }) => from === 'c5');
    expect(labelled(element, 'move here')).to.have.members(legal.map(({ to }) => to));
    await tap(element, 'k5');
    expect(textOf(find(element, '.message'))).to.contain('cannot reach k5');
    await tap(element, 'e5');
    expect(label(element, 'e5')).to.equal("e5, West's knight, attack 4, defence 6, move 2; 4 of 4 men, has acted");
    await press(element, 'Undo');
    expect(label(element, 'c5')).to.contain('can act');
  });

  it("shows one enemy's reach at a tap, and the whole army's on request", async () => {
    const element = await moving();
    await tap(element, 'm9');
    expect(labelled(element, "enemy's reach")).to.have.members(['l7', 'm7', 'k8', 'l8', 'k9', 'l9']);
    await tap(element, 'm9');
    expect(labelled(element, "enemy's reach")).to.eql([]);
    await press(element, 'Enemy reach');
    expect(labelled(element, "enemy's reach")).to.include.members(['l9', 'e5', 'l4']);
  });

  it('shows the column, why, and each chance before an attack, and the row that the die lands on after it', async () => {
    const element = await moving();
    await press(element, 'End moves');
    await tap(element, 'g4', 'h4');
    expect(textOf(find(element, '.why'))).to.equal(
      'Column 1:6: attack 6 ÷ defence 1 = 6, +1 from high ground, but 6 is the most.',
    );
    expect(rows(element)).to.eql(['Defender dies 67%', 'Defender loses 2, retreats 33%']);
    expect(element.match.log().at(-1).move.type).to.equal('done');
    await press(element, 'Attack at 1:6');
    const { die } = element.match.log().find(({ seat }) => seat === 'chance').move;
    expect(textOf(find(element, '.odds [aria-current=true]'))).to.contain(die < 5 ? 'dies' : 'retreats');
    expect(buttonNamed(element, 'Undo').getAttribute('aria-disabled')).to.equal('true');
  });

  it('asks before ending the attack phase with attacks unmade, and passes one with nothing to do', async () => {
    const element = await moving('setup=West storm g4|East mage h4');
    await press(element, 'End moves');
    await press(element, 'End attacks');
    await press(element, 'Keep attacking');
    expect(element.match.view().turn).to.equal(0);
    await press(element, 'End attacks');
    await press(element, 'End anyway');
    await tap(element, 'h4', 'j4');
    await until(() => element.match.view().round === 2);
  });

  it('heals or spawns, and keeps the count on the banana in view', async () => {
    const element = await moving();
    const { match } = element;
    for (const [seat, text] of [
      [0, 'done; done'],
      [1, 'done; done'],
      [0, 'throw paper'],
      [1, 'throw rock'],
      [0, 'done; done'],
    ])
      match.play(seat, text);
    await drawn(element);
    await tap(element, 'a5');
    await press(element, 'Heal');
    expect(label(element, 'a5')).to.contain('8 of 8 men');
    expect(findAll(element, '.score [role=img]')[1].getAttribute('aria-label')).to.equal(
      'Banana: 2 of 4, and 2 in all',
    );
    match.play(1, 'done; done');
    await drawn(element);
    await tap(element, 'm9');
    await press(element, 'Cancel');
    await press(element, /shaman/);
    await tap(element, 'l1');
    expect(label(element, 'l1')).to.contain("East's shaman");
  });

  it('says what is near and what can be done, and walks from squad to squad', async () => {
    const element = await moving();
    await press(element, 'Next squad');
    expect(element.shadowRoot.activeElement).to.equal(cell(element, 'g4'));
    expect(await key(element, cell(element, 'g4'), 'n')).to.equal(
      "g4, West's storm, high ground. Next to it: h4, East's militia; g5, East's warrior, the banana. The banana, g5, is 1 hex away.",
    );
    await key(element, cell(element, 'g4'), 'Escape');
    expect(await key(element, cell(element, 'g4'), 'a')).to.contain('storm g4, militia a5 or knight c5');
    expect(status(element)).to.equal('West: tap a squad to move it. 3 can still move.');
  });

  it('keeps hexes large enough to tap on the largest map, and pans to reach the rest', async () => {
    const map = [`B${'.'.repeat(25)}`, ...Array(25).fill('.'.repeat(26))].join('/');
    const element = await moving(`map=${map}, setup=West mage b1|East mage z26`, 300);
    const inView = (hex) => {
      const [own, board] = [cell(element, hex), find(element, '.board')].map((node) => node.getBoundingClientRect());
      // Firefox counts an unpainted stroke in a hex's box, so a fingertip about its middle is what has to show.
      const [x, y] = [own.left + own.width / 2, own.top + own.height / 2];
      return own.width >= 24 && Math.min(x - board.left, board.right - x, y - board.top, board.bottom - y) >= 12;
    };
    expect([inView('b1'), inView('z26')]).to.eql([true, false]);
    for (const way of ['right', 'down', 'up'])
      while (!inView('z26') && buttonNamed(element, `Look ${way}`)) await press(element, `Look ${way}`);
    expect(inView('z26')).to.equal(true);
  });
});
