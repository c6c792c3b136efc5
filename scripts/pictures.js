// Takes the README's picture of each game in play, from the built embeds. Run `npm run build` first.
import { chromium } from 'playwright-core';
import { barrel, battle, chooseMove, createMatch, jungle } from '../dist/machines/index.js';
import { CHROME_FLAGS, chromePath } from './browsers.js';

/** Bots play until the first seat is to move in a position worth showing. */
const PICTURES = [
  {
    game: jungle,
    tag: 'jungle-board',
    setup: { names: ['Coco', 'Mango'], preset: 'quick' },
    worthShowing: ({ phase, drawn, card }) =>
      phase === 'card.moving' && drawn.length > 4 && card.join('').replace(/[.TJS]/g, '').length > 2,
  },
  {
    game: barrel,
    tag: 'monkey-barrel',
    setup: { names: ['Coco', 'Mango', 'Pip'] },
    worthShowing: ({ barrels }) => barrels.filter(({ monkeys }) => monkeys > 2).length > 2,
  },
  {
    game: battle,
    tag: 'banana-battle',
    setup: { preset: 'quick' },
    worthShowing: ({ phase, round }) => phase.endsWith('Moves') && round > 3,
  },
];

async function position({ game, setup, worthShowing }, seed = 1) {
  const match = createMatch(game, { ...setup, seed });
  for (let [seat] = match.toAct(); !match.result; [seat] = match.toAct()) {
    if (seat === 0 && worthShowing(match.view())) return match;
    match.play(seat, await chooseMove(match, seat));
  }
  if (seed === 20) throw new Error(`No game of ${game.id} had a position worth showing.`);
  return position({ game, setup, worthShowing }, seed + 1);
}

const browser = await chromium.launch({ executablePath: chromePath(), args: CHROME_FLAGS });
try {
  for (const picture of PICTURES) {
    const { game, tag } = picture;
    const match = await position(picture);
    const page = await browser.newPage({ viewport: { width: 480, height: 680 }, reducedMotion: 'reduce' });
    await page.setContent(
      `<body style="margin:0"><${tag} record="${match.toCode()}" players="${match.names.length}" save="off" theme="light"></${tag}>`,
    );
    await page.addScriptTag({ path: `dist/embed/${tag}.js` });
    await page.getByRole('grid').first().waitFor();
    await page.screenshot({ path: `site/src/assets/${game.id}.png`, omitBackground: true });
  }
} finally {
  await browser.close();
}
