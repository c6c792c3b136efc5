import { expect } from 'chai';
import '../../dist/embed/monkey-barrel.js';
import { buttonNamed, drawn, find, findAll, fixture, press, textOf, until } from './support/fixture.js';

const RECORD = `Game: barrel
Options: players=2
Dice: next P1
P1: buy; add 1 x3; done
Comment: Too bold? %3Cb%3EYes%3C/b%3E = 1+1
Dice: next P2
P2: add 1 x3; done
Dice: next P1
P1: add 1; done
Dice: next P2
P2: add 1 x3; invade 1; claim`;

const replay = (attributes = '') =>
  fixture(`<monkey-barrel mode="replay" ${attributes}><pre>${RECORD}</pre></monkey-barrel>`, 900);
const place = (element) => Number(find(element, '.transport input').value);

describe('a replay', () => {
  it('steps by move and by turn, both ways, and the board follows', async () => {
    const element = await replay();
    const places = [];
    for (const name of [
      'Forward a move',
      'Forward a turn',
      'Back a move',
      'To the end',
      'Back a turn',
      'To the start',
    ]) {
      await press(element, name);
      places.push([place(element), findAll(element, '.aboard').length]);
    }
    expect(places).to.eql([
      [1, 0],
      [7, 3],
      [6, 3],
      [20, 0],
      [15, 7],
      [0, 0],
    ]);
  });

  it('starts at a given move, with its comment as text beside the board', async () => {
    const element = await replay('move="6"');
    expect([place(element), textOf(find(element, '.comment'))]).to.eql([6, 'Too bold? <b>Yes</b> = 1+1']);
  });

  it('goes where it is scrubbed to, and to a line of the log', async () => {
    const element = await replay();
    Object.assign(find(element, '.transport input'), { value: 10 }).dispatchEvent(new Event('input'));
    expect(findAll(await drawn(element), '.aboard')).to.have.length(6);
    await press(element, /^P1 buys/);
    expect(place(element)).to.equal(2);
  });

  it('plays by itself to the end, and pauses at a comment when the reader started it', async () => {
    const alone = await replay('autoplay pace="1"');
    await until(() => place(alone) === 20);
    expect(textOf(find(alone, '.status'))).to.equal('P2 wins by Flying Feces!');
    const started = await press(await replay('pace="1"'), 'Play');
    await until(() => place(started) && buttonNamed(started, 'Play'));
    expect(place(started)).to.equal(6);
  });

  it('can be played on from here', async () => {
    const element = await replay('move="12" pace="0"');
    await press(element, 'Play on from here');
    await press(element, 'Play on as P1');
    expect([element.match.log().length, element.match.bots]).to.eql([12, [null, 'normal']]);
    await press(element, /^Cull 1 monkey/);
    expect(element.match.view().barrels[0].monkeys).to.equal(5);
  });
});
