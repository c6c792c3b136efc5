// The lab's print-and-play kit.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { paste, useHost } from './support/browser.js';
import { press } from './support/games.js';
import { tab } from './support/lab.js';

const host = useHost();

for (const game of ['jungle', 'barrel', 'battle']) {
  it(`prints ${game} by its button, again and again, and by the browser's own, on A4 as on Letter`, async () => {
    const page = await host.open(paste('monkey-lab', `game="${game}"`));
    await tab(page, 'Print');
    assert.doesNotMatch(await page.getByRole('tabpanel').textContent(), /\[object|undefined/);
    const pieces = await page.locator('.pages figure').count();
    // With no screen the button puts out no paper, so this notes the full-size sheets that the printer is given.
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => {
      window.printed = [];
      addEventListener('afterprint', () => (window.closedDialog = true));
      addEventListener('beforeprint', () => {
        const shown = [...document.body.children].filter((child) => child.checkVisibility());
        window.printed.push(
          shown.map(
            ({ shadowRoot }) =>
              [...(shadowRoot?.querySelectorAll('div > svg') ?? [])].filter((svg) => svg.clientHeight > 900).length,
          ),
        );
      });
    });
    const printByButton = async () => {
      await press(page, 'Print, or save as PDF');
      await page.waitForFunction('printed.length');
      assert.deepEqual(await page.evaluate('printed.splice(0)'), [[pieces]]);
    };
    await printByButton();
    // The headless shell closes its dialog at once. The whole browser leaves it open, and takes no second press.
    if (await page.evaluate('window.closedDialog')) await printByButton();
    for (const format of ['A4', 'Letter']) {
      const sheets = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
      assert.ok([1, 2].includes(sheets - pieces), `${sheets} sheets of ${format} for ${pieces} pages of pieces`);
    }
    assert.equal(await page.locator('body > *').count(), 1);
  });
}
