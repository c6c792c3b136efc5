import { expect } from 'chai';
import '../../components/games/barrel/desk/index.js';
import '../../dist/embed/monkey-barrel.js';
import { buttonNamed, cell, drawn, find, findAll, fixture, press, textOf } from './support/fixture.js';

const table = (...lines) =>
  fixture(`<monkey-barrel pace="0"><pre>Game: barrel\nOptions: players=2\n${lines.join('\n')}</pre></monkey-barrel>`);

/** Barrel 1 holds six monkeys, and week 2 begins with P1's post. */
const SIX = ['Dice: next P1', 'P1: buy; add 1 x3; done', 'Dice: next P2', 'P2: add 1 x3; done', 'Dice: next P1'];

describe('<monkey-barrel>', () => {
  it('offers what can be done to a barrel, with its price, and draws the monkeys in it', async () => {
    const element = await table('Dice: next P1');
    await press(element, 'Buy a barrel, for 7 ergs');
    await press(element, /^Add 3 monkeys to barrel 1, for 3 loose monkeys/);
    expect(findAll(element, '.aboard')).to.have.length(3);
    expect(buttonNamed(element, /^Smash barrel 1, for 7 ergs/).ariaDisabled).to.equal('true');
  });

  it("warns before a barrel is left within a rival's reach, and shows it afterwards", async () => {
    const element = await table(...SIX);
    expect(cell(element, 'Barrel 1').ariaLabel).to.contain("Out of everyone's reach");
    expect(cell(element, 'P2').ariaLabel).to.contain('To post');
    await press(element, /^Add 1 monkey .* This leaves it within reach/);
    expect(cell(element, 'Barrel 1').ariaLabel).to.contain('P2 can take it this week');
  });

  it('says what stands between a player and a claim, and lets the finisher invade and win', async () => {
    const element = await table(...SIX, 'P1: add 1; done', 'Dice: next P2');
    expect(cell(element, 'P2').ariaLabel).to.contain('must invade a full barrel and clear 7 monkeys');
    await press(element, /^Add 3 monkeys/);
    await press(element, 'Invade barrel 1');
    expect(textOf(find(element, '.board'))).to.contain('Monkey Invasion!');
    await press(element, 'Claim the win');
    expect(textOf(find(element, '.status'))).to.equal('P2 wins by Flying Feces!');
  });

  it('gives the report of any week, within 72 columns', async () => {
    const element = await press(await table(...SIX), 'Report');
    const first = find(element, '.sheet pre').textContent;
    expect(first).to.contain('Barrel 1, owned by P1: 6 monkeys');
    expect(Math.max(...first.split('\n').map(({ length }) => length))).to.be.at.most(72);
    Object.assign(find(element, '.sheet select'), { selectedIndex: 1 }).dispatchEvent(new Event('change'));
    expect(find(await drawn(element), '.sheet pre').textContent).to.match(/week 2/i);
  });
});

describe('<zookeepor-desk>', () => {
  async function reportOf(list) {
    const element = await fixture('<zookeepor-desk></zookeepor-desk>');
    find(element, '[name=list]').value = list;
    return press(element, 'Make the report');
  }

  it('makes the report of a pasted list, with what failed', async () => {
    const element = await reportOf('2026-03-02 Ana: I award myself a Barrel. I smash barrel 9.');
    expect(find(element, '[name=report]').value).to.contain('Barrel 1, owned by Ana');
    expect(textOf(find(element, '[role=status]'))).to.equal('Week 1: 1 failed, 0 not understood.');
  });

  it('names a date that could be read two ways, and keeps the list', async () => {
    const element = await reportOf('03/04/2026 Ana: buy');
    expect(textOf(find(element, '[role=alert]'))).to.match(/day.*month/i);
    expect(find(element, '[name=list]').value).to.equal('03/04/2026 Ana: buy');
  });
});
