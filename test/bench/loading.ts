// From navigation to a drawn board, with the processor slowed fourfold, beside Lichess's viewer of chess games.
import { readFileSync } from 'node:fs';
import * as library from '../../dist/machines/index.js';
import { chromePath } from '../../scripts/browsers.js';
import { GAMES } from '../components/support/games.js';
import { launch, paste, serve, wholePage } from '../hosts/support/browser.js';
import { installRival } from './rivals.js';
import { FULL, table, verdict } from './support.js';

const VIEWER = '@lichess-org/pgn-viewer';

/** Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
const CHESS =
  '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 ' +
  '11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#';

/** Stops once the first frame that has the board in it has been laid out and painted. */
const STOPWATCH = `<script>
  drawn = new Promise((stop) => {
    const isThere = () =>
      document.querySelector('cg-board piece') ?? document.querySelector('main > [id]')?.shadowRoot?.querySelector('[role=gridcell]');
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => stop(performance.now());
    requestAnimationFrame(function look() {
      if (isThere()) port2.postMessage(0);
      else requestAnimationFrame(look);
    });
  });
</script>`;

function pagesFor(server) {
  const files = `${installRival(VIEWER, '2.5')}/node_modules/${VIEWER}/dist/lichess-pgn-viewer`;
  server.pages.set('/viewer.js', { body: readFileSync(`${files}.min.js`) });
  server.pages.set('/viewer.css', { body: readFileSync(`${files}.css`) });
  const viewer = `<link rel="stylesheet" href="/viewer.css"><div id="game"></div><script type="module">
    import start from '/viewer.js'; start(document.getElementById('game'), { pgn: '${CHESS}' })</script>`;
  const ours = GAMES.flatMap(({ id, tag, board }) => {
    const view = JSON.stringify(library.createMatch(library[id], { seed: 1 }).view());
    return [
      {
        name: `<${board}> with a view`,
        target: 0.6,
        body: `${paste(board, 'id="game"')}<script>game.view = ${view}</script>`,
      },
      { name: `<${tag}>`, target: 1, body: paste(tag, 'id="game"') },
      { name: `<${tag} players="2">`, target: 1, body: paste(tag, 'id="game" players="2"') },
    ];
  });
  return [{ name: VIEWER, body: viewer }, ...ours];
}

export async function loading() {
  const [server, browser] = [await serve(), await launch([], chromePath())];
  async function time({ body }) {
    server.pages.set('/', { body: wholePage(body, STOPWATCH) });
    server.pages.set('/blank', { body: wholePage('') });
    // A profile of its own has nothing cached. The blank page starts the process, which is no part of a page's cost.
    const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
    await page.goto(`${server.origin}/blank`);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(server.origin);
    return page.evaluate('drawn').finally(() => page.close());
  }
  try {
    const pages = pagesFor(server).map((page) => ({ ...page, times: [] }));
    // They take turns, so that a busy moment on the machine costs each alike.
    for (let round = 0; round < (FULL ? 21 : 7); round++) for (const page of pages) page.times.push(await time(page));
    const median = ({ times }) => times.toSorted((one, other) => one - other)[times.length >> 1];
    const row = table('From navigation to a drawn board, at a quarter speed', 'page', 'ms', 'ratio', 'target');
    for (const page of pages) {
      const ratio = median(page) / median(pages[0]);
      row(
        page.name,
        Math.round(median(page)),
        ratio.toFixed(2),
        page.target ? verdict(ratio <= page.target, page.target) : '',
      );
    }
  } finally {
    await browser.close();
    server.close();
  }
}
