import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filesOf, OPENING, recipe } from '../hosts/recipes/manual.js';
import { movesOf, playAWhile, recordOf } from '../hosts/recipes/play.js';
import { embed, projectFor, serveFolder, visit } from '../hosts/recipes/project.js';
import { useHost, wholePage } from '../hosts/support/browser.js';
import { needDebianPackages } from './support/debian.js';

needDebianPackages('hugo');
const host = useHost();

const MARKUP = `---
title: Markup
---
{{< banana-battle mode="replay" names="<b>A</b>, \\"B\\" & C" >}}
Game: battle
West: done
<script>throw 1</script>
{{< /banana-battle >}}

{{< banana-battle />}}`;

test('the Hugo recipe plays and replays under a base path, and keeps text as text', async (t) => {
  const project = projectFor(t, {
    ...filesOf(recipe('hosts', 'Hugo')),
    'config.toml': "baseURL = 'https://example.com/blog/'",
    'content/posts/markup.md': MARKUP,
    'layouts/_default/single.html': wholePage('{{ .Content }}'),
    'static/banana-battle.js': embed('banana-battle'),
  });
  await project.run('hugo', '--destination', 'public/blog');
  const posts = `${await serveFolder(t, project.folder, 'public')}/blog/posts`;

  const page = await visit(host, `${posts}/battle/`);
  const [game, replay] = await page.locator('banana-battle').all();
  assert.match(await recordOf(game), /Options: hold=total/);
  assert.deepEqual(await movesOf(replay), OPENING);
  await playAWhile(game);

  await page.goto(`${posts}/markup/`);
  assert.equal(await game.getAttribute('names'), '<b>A</b>, "B" & C');
  assert.match(await game.evaluate((element) => element.firstChild.data), /<script>throw 1/);
  await replay.getByRole('button', { name: 'Play', exact: true }).waitFor();
});
