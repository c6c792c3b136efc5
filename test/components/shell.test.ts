import { expect } from 'chai';
import * as library from '../../machines/index.js';
import { buttonNamed, drawn, find, fixture, press, textOf, until } from './support/fixture.js';
import { GAMES } from './support/games.js';

// Made before the elements are defined.
const early = GAMES.map(({ id, tag }) => [
  Object.assign(document.createElement(tag), {
    players: 'human, human',
    names: ['Ana', 'Bo'],
    theme: 'dark',
    save: 'off',
  }),
  Object.assign(document.createElement(tag), { match: library.createMatch(library[id]) }),
]);
await import('../../dist/embed/monkey-games.js');

function listen(name) {
  const heard = [];
  const stop = new AbortController();
  document.addEventListener(name, ({ detail }) => heard.push(detail), { signal: stop.signal });
  stops.push(stop);
  return heard;
}
const stops = [];
afterEach(() => stops.splice(0).forEach((stop) => stop.abort()));

const key = (element, name) => {
  find(element, '.frame').dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true, composed: true }));
  return drawn(element);
};

GAMES.forEach(({ id, tag, short, option: [optionName, optionValue], record, entries, move }, index) => {
  const make = (attributes = '', children = '') => fixture(`<${tag} ${attributes}>${children}</${tag}>`);
  const underWay = (attributes = '') => make(`pace="0" ${attributes}`, `<pre>${record}</pre>`);

  describe(`<${tag}> attributes`, () => {
    it('asks on a start screen, over a drawn board, and Play starts a quick game against a bot', async () => {
      const element = await make();
      expect(element.match).to.equal(undefined);
      expect(find(element, '[part=board] svg').getBoundingClientRect().width).to.be.above(200);
      await press(element, 'Play');
      expect(element.match.bots.slice(0, 2)).to.eql([null, 'normal']);
      expect(element.match.view().options).to.include(library[id].presets.quick ?? { lastWeek: 12 });
    });

    it('starts at once with players, names and options', async () => {
      const { match } = await make(`players="Human, bot: HARD" names="Ana, Bo" options="${short}"`);
      expect([match.bots, match.names, match.view().options[optionName]]).to.eql([
        [null, 'hard'],
        ['Ana', 'Bo'],
        optionValue,
      ]);
    });

    it('takes properties that were set before it was defined', async () => {
      const holder = await fixture('<div></div>'.replace('div', tag).replace('div', tag));
      const [set, handed] = early[index];
      const { match } = handed;
      holder.after(set, handed);
      await Promise.all([drawn(set), drawn(handed)]);
      expect([set.match.names, getComputedStyle(find(set, '.frame')).colorScheme]).to.eql([['Ana', 'Bo'], 'dark']);
      expect(handed.match).to.equal(match);
      expect(find(handed, '[part=board] svg')).not.to.equal(null);
    });

    it('starts over when the game that is asked for changes, and not otherwise', async () => {
      const element = await make('players="human, human"');
      element.options = { [optionName]: optionValue };
      const { match } = await drawn(element);
      expect(match.view().options[optionName]).to.equal(optionValue);
      Object.assign(element, {
        options: { [optionName]: optionValue },
        theme: 'dark',
        pace: 5,
        link: 'https://example.org/',
      });
      expect((await drawn(element)).match).to.equal(match);
      element.setAttribute('names', 'Ana, Bo');
      expect((await drawn(element)).match.names).to.eql(['Ana', 'Bo']);
      element.record = record;
      expect((await drawn(element)).match.log()).to.have.length(entries);
      element.mode = 'replay';
      expect(buttonNamed(await drawn(element), 'Undo')).to.equal(undefined);
    });

    it('takes a preset, and JSON whose quotes were curled', async () => {
      const [preset] = Object.keys(library[id].presets);
      const { match } = await make(`players="2" preset="${preset}" options="{“${optionName}”: ${optionValue}}"`);
      expect(match.view().options).to.include({ ...library[id].presets[preset], [optionName]: optionValue });
    });

    it('plays the same game for the same seed, and tells the page of its start, each move and its end', async () => {
      const [starts, moves, ends] = ['game-start', 'game-move', 'game-end'].map(listen);
      const play = async () => {
        const { match } = await make(`players="bot:easy, bot" options="${short}" seed="day 7" pace="0" save="off"`);
        await until(() => match.result);
        return match;
      };
      const first = await play();
      expect([starts.length, ends]).to.eql([1, [first.result]]);
      expect(moves).to.eql(first.log());
      expect((await play()).toText()).to.equal(first.toText());
      expect(localStorage).to.have.length(0);
    });

    it('opens a code, and keeps the start screen for a variant', async () => {
      const code = library.loadMatch(record).toCode();
      expect((await make(`record="${code}"`)).match.log()).to.have.length(entries);
      const variant = library
        .createMatch(library[id], { options: { [optionName]: optionValue }, dice: 'manual' })
        .toCode();
      const element = await make(`record="${variant}"`);
      expect(element.match).to.equal(undefined);
      expect((await press(element, 'Play')).match.view().options[optionName]).to.equal(optionValue);
    });

    it('follows a match that the page sets and plays', async () => {
      const element = await make('pace="0"');
      const match = library.loadMatch(record);
      element.match = match;
      await drawn(element);
      match.play(0, move);
      expect(textOf(find(await drawn(element), '[part=log] li'))).to.equal(match.log().at(-1).text);
    });

    for (const [attribute, cause] of [
      ['players="human, robot"', /"players" must be .* not "robot"/],
      ['players="99"', /"players" must be a whole number from 2/],
      ['options="colour=red"', /no option "colour"/],
      ['preset="slow"', /no preset "slow"/],
      ['mode="watch"', /"mode" must be play, replay, post, diagram or puzzle/],
      ['mode="replay"', /needs a record/],
      [`record="Game: ${id}\nP1: dance"`, /Line 2.*"dance"/],
      ['pace="fast"', /"pace" must be a whole number/],
      ['theme="pink"', /"theme" must be auto, light or dark/],
      ['link="javascript:alert(1)"', /"link" must be an http or https address/],
    ]) {
      it(`shows and reports ${attribute}, and recovers when it is mended`, async () => {
        const errors = listen('game-error');
        const element = await make(attribute);
        expect(textOf(find(element, '[role=alert]'))).to.match(cause);
        expect(errors.map(({ message }) => cause.test(message))).to.eql([true]);
        element.removeAttribute(attribute.split('=')[0]);
        expect(find(await drawn(element), '[role=alert]')).to.equal(null);
      });
    }
  });

  describe(`<${tag}> children`, () => {
    const showing = (element) => [...element.children].filter((child) => child.assignedSlot).map(textOf);

    it('hides the fallback and a record that an editor cut into paragraphs, and shows the rest', async () => {
      const [first, ...rest] = record.split('\n');
      const element = await make(
        '',
        `<a slot="fallback">Play it here</a><p>${first}</p>\n<p>${rest.join('<br>\n')}</p><p>Thanks: for reading</p>`,
      );
      expect([element.match.log().length, showing(element)]).to.eql([entries, ['Thanks: for reading']]);
    });

    it('shows the fallback when the game cannot run', async () => {
      expect(showing(await make('preset="slow"', '<a slot="fallback">Play it here</a>'))).to.eql(['Play it here']);
    });
  });

  describe(`<${tag}> at the table`, () => {
    it("undoes a person's own move, and never chance's or a rival's", async () => {
      const element = await underWay();
      element.match.play(0, move);
      await press(await drawn(element), 'Undo');
      expect(element.match.log()).to.have.length(entries);
      element.match.play(
        0,
        `${move}; done; done`
          .split('; ')
          .slice(0, id === 'battle' ? 3 : 2)
          .join('; '),
      );
      expect(buttonNamed(await drawn(element), 'Undo').ariaDisabled).to.equal('true');
    });

    it('gives a hint with a reason, and answers "what is near me" and "what can I do"', async () => {
      const element = await underWay();
      const said = () => textOf(find(element, '.message'));
      await key(element, 'h');
      expect(await until(said)).to.match(/^Hint: .+\. .+/);
      const answers = [said(), (await key(element, 'n')) && said(), (await key(element, 'a')) && said()];
      expect(new Set(answers.filter(Boolean)).size).to.equal(3);
      expect(element.match.log()).to.have.length(entries);
    });

    it('announces each move', async () => {
      const element = await underWay();
      element.match.play(0, move);
      expect(textOf(find(await drawn(element), '.frame > [aria-live]'))).to.equal(element.match.log().at(-1).text);
    });

    it('has the rules and a new game one tap away, and goes back to the game from both', async () => {
      const element = await underWay();
      const { match } = element;
      expect(textOf(find(await press(element, 'Rules'), '[role=dialog]')).length).to.be.above(400);
      expect(buttonNamed(await press(element, 'New game'), 'Play')).not.to.equal(undefined);
      await key(element, 'Escape');
      expect([find(element, '[role=dialog]'), element.match]).to.eql([null, match]);
    });

    it("waits out a bot's pace, unless it is skipped", async () => {
      const element = await make(`players="bot, bot" options="${short}" pace="60000"`);
      await until(() => find(element, '[aria-live] p'));
      expect(element.match.result).to.equal(undefined);
      await press(element, 'Skip');
      await until(() => buttonNamed(element, 'Play again'));
      const finished = element.match;
      expect((await press(element, 'Play again')).match).not.to.equal(finished);
    });
  });
});
