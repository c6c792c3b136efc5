// A double tap or a held key at one screen, where the next control is often another person's.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { paste, useHost } from './support/browser.js';
import { button, GAMES, movesOf, playToEnd, press, ready, recordOf } from './support/games.js';

const host = useHost();

/**
 * The page's clock stands still while a slip is made, however busy the machine is, and is then moved on past it. Key
 * events carry a time of their own, which follows that clock.
 */
const CLOCK = `<script>
  now = 0;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  const [timers, set, clear] = [new Map(), setTimeout, clearTimeout];
  setTimeout = (run, delay) => {
    if (!delay) return set(run);
    const id = set(() => {});
    return timers.set(id, [now + delay, run]), id;
  };
  clearTimeout = (id) => (timers.delete(id), clear(id));
  pass = (time) => {
    now += time;
    for (const [id, [due, run]] of timers) if (due <= now) timers.delete(id), run();
  };
</script>`;

/** Lets the game make the moves that need no choice, and gives what step it is at, and for whom. */
const stepAfter = (element, milliseconds) =>
  element.evaluate(async ({ match, shadowRoot }, time) => {
    window.pass(time);
    for (let known; known !== (known = match.log().length);) {
      for (let tasks = 0; tasks < 3; tasks++) await new Promise((go) => setTimeout(go));
    }
    const { phase, week, drawn } = match.view();
    return [phase, week, drawn, match.toAct(), !!shadowRoot.querySelector('.curtain')].join();
  }, milliseconds);

const SLIPS = {
  'a second tap': { step: 'tapStep', slip: (page, [x, y]) => page.touchscreen.tap(x + 4, y - 3) },
  'a second Enter': { step: 'keyStep', slip: (page) => page.keyboard.press('Enter') },
  'an Enter that is held for 0.6 s': {
    step: 'keyStep',
    async slip(page) {
      const tools = await page.context().newCDPSession(page);
      for (let repeats = 0; repeats < 3; repeats++) {
        await page.evaluate('pass(150)');
        const key = { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
        await tools.send('Input.dispatchKeyEvent', { type: 'keyDown', autoRepeat: true, ...key });
      }
    },
  },
};

for (const game of GAMES) {
  const { tag, tiny } = game;

  /** Gives the record, and how many presses were doubled. */
  async function play(step, slip) {
    const attributes = `players="human, human" options="${tiny}" pace="0" seed="slips" save="off"`;
    const page = await host.open(paste(tag, attributes), {
      head: CLOCK,
      hasTouch: true,
      viewport: { width: 390, height: 720 },
    });
    const element = await ready(page.locator(tag));
    let [before, slips] = [await stepAfter(element, 0), 0];
    await playToEnd(element, async () => {
      const pressed = await game[step](element);
      if (!pressed || (typeof pressed === 'string' && pressed !== 'Enter')) return;
      if (slip && (await stepAfter(element, 150)) !== before && ++slips) await slip(page, pressed);
      before = await stepAfter(element, 500);
    });
    return { record: await recordOf(element), slips };
  }

  describe(`a game in <${tag}>`, () => {
    let clean;
    for (const [name, { step, slip }] of Object.entries(SLIPS)) {
      it(`has the same record with ${name} after every press that ends a step or changes the person`, async () => {
        clean ??= await play('tapStep');
        const { record, slips } = await play(step, slip);
        assert.equal(record, clean.record);
        assert.ok(slips >= 3, `${slips} slips`);
      });
    }
  });
}

describe('deliberate quick play', () => {
  const [JUNGLE, BARREL] = GAMES;
  const open = async ({ tag, record }) =>
    ready((await host.open(paste(tag, 'pace="0"', record), { head: CLOCK })).locator(tag));

  it('takes three taps on one button as three moves', async () => {
    const element = await open(BARREL);
    const { x, y } = await element.getByRole('button', { name: /^Add 1 monkey/ }).boundingBox();
    await element.page().mouse.click(x + 20, y + 20, { clickCount: 3 });
    assert.equal(await movesOf(element), BARREL.entries + 3);
  });

  it('takes a double tap on a square as a walk, and steps by arrow key as fast as they come', async () => {
    const element = await open({ ...JUNGLE, record: JUNGLE.record.replace('Options: ', 'Options: stamina=30, ') });
    await element.getByRole('gridcell', { name: /^b1/ }).dblclick();
    for (const key of ['ArrowDown', 'Enter', 'Enter', 'ArrowRight', 'Enter', 'Enter'])
      await element.page().keyboard.press(key);
    assert.match(await recordOf(element), /go b1; go b2; go c2\n$/);
  });
});

describe('a look at a count, at one screen', () => {
  const RECORD = GAMES[0].record.replace('Options: ', 'Options: startingPoo=12|25, ');
  const shows = async (element) =>
    (await element.locator('[part=frame]').innerHTML()).replace(/<!--.*?-->/g, '').includes('25 poo');

  it('can be given up, and is hidden again by Escape, by turning to another hand, and by time', async () => {
    const page = await host.open(paste('jungle-board', 'pace="0"', RECORD), { head: CLOCK });
    const element = await ready(page.locator('jungle-board'));
    const pressed = async (name) => {
      await page.evaluate('pass(500)');
      await (typeof name === 'string' ? button(element, name) : element.getByRole('button', { name })).click();
    };
    const ask = async () => {
      if (!(await element.getByRole('group', { name: "P2's hand" }).count())) await pressed(/^P2,/);
      await pressed('My poo');
    };
    for (const leave of [() => pressed('Cancel'), () => page.keyboard.press('Escape')]) {
      await ask();
      await leave();
      assert.deepEqual([await button(element, 'I am P2').count(), await button(element, 'Done').count()], [0, 1]);
    }
    for (const hide of [
      () => page.keyboard.press('Escape'),
      () => pressed(/^P1,/),
      () => page.evaluate('pass(4000)'),
    ]) {
      await ask();
      await pressed('I am P2');
      assert.equal(await shows(element), true);
      await hide();
      assert.equal(await shows(element), false);
    }
    await page.evaluate('pass(500)');
    await press(element, 'Done');
    assert.match(await recordOf(element), /done\n$/);
  });
});
