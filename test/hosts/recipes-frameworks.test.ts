// The manual's React and Vue components: type-checked, rendered in Node, hydrated in Chromium and played.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { filesOf, recipe, swapped } from './recipes/manual.js';
import { playAWhile, recordOf } from './recipes/play.js';
import { projectFor, serveFolder, STRICT_TYPES, tool, visit } from './recipes/project.js';
import { useHost, wholePage } from './support/browser.js';

const host = useHost();

const FRAMEWORKS = {
  React: {
    checker: 'tsc',
    component: 'Game.tsx',
    parts: `import type {} from 'monkey-games/react';
      import { battle, createMatch } from 'monkey-games/battle';
      const chair = createMatch(battle).chair(0);
      export default () => (
        <monkey-table game="battle" chair={chair} ongame-end={({ detail }) => detail.winners}>
          <monkey-status /><monkey-players /><monkey-controls /><monkey-log /><monkey-toolbar />
          <battle-map view={chair.view()} marks="c4" onmove-request={({ detail }) => chair.play(detail.move)} />
        </monkey-table>
      );`,
    slips: [
      ['cards: 12', 'cards: "twelve"'],
      ['cards: 12', 'hold: "total"'],
      ['players="human, bot"', 'mode="watch"'],
      ['detail.text', 'detail.winners'],
    ],
    app: {
      'app.js': `import { createElement as h } from 'react';
        import Game from './Game.tsx';
        import 'monkey-games/monkey-barrel';
        export const app = h('div', null, h(Game), h('monkey-barrel', { players: 2, pace: 0 }));`,
      'server.js': `import { renderToString } from 'react-dom/server';
        import { app } from './app.js';
        console.log(renderToString(app));`,
      'client.js': `import { hydrateRoot } from 'react-dom/client';
        import { app } from './app.js';
        hydrateRoot(document.getElementById('app'), app);`,
    },
  },
  Vue: {
    checker: 'vue-tsc',
    component: 'Game.vue',
    parts: `<script setup lang="ts">
      import type {} from 'monkey-games/vue';
      import { battle, createMatch } from 'monkey-games/battle';
      const chair = createMatch(battle).chair(0);
      </script>
      <template>
        <monkey-table game="battle" :chair="chair" @game-end="$event.detail.winners.join()">
          <monkey-status /><monkey-players /><monkey-controls /><monkey-log /><monkey-toolbar />
          <battle-map :view="chair.view()" marks="c4" @move-request="chair.play($event.detail.move)" />
        </monkey-table>
      </template>`,
    slips: [
      ['cards: 12', "cards: 'twelve'"],
      ['cards: 12', "hold: 'total'"],
      ['players="human, bot"', 'mode="watch"'],
      ['detail.text', 'detail.winners'],
    ],
    app: {
      'app.js': `import { createSSRApp, h } from 'vue';
        import Game from './Game.vue';
        import 'monkey-games/monkey-barrel';
        export const app = createSSRApp(() => h('div', [h(Game), h('monkey-barrel', { players: 2, pace: 0 })]));`,
      'server.js': `import { renderToString } from 'vue/server-renderer';
        import { app } from './app.js';
        renderToString(app).then(console.log);`,
      'client.js': `import { app } from './app.js';
        app.mount('#app');`,
    },
  },
};

for (const [name, { checker, component, parts, slips, app }] of Object.entries(FRAMEWORKS)) {
  const files = {
    ...filesOf(recipe('hosts', name)),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...STRICT_TYPES, exactOptionalPropertyTypes: true, skipLibCheck: true },
      vueCompilerOptions: { strictTemplates: true },
      include: ['*.tsx', '*.vue'],
    }),
  };

  test(`${checker} accepts the ${name} recipe and the parts, and refuses each wrong prop and handler`, async (t) => {
    const wrong = Object.fromEntries(
      slips.map(([words, others], index) => [`Wrong${index}${component}`, swapped(files[component], words, others)]),
    );
    wrong[`Wrong${slips.length}${component}`] = swapped(parts, '<battle-map', '<jungle-field');
    const project = projectFor(t, { ...files, [`Parts${component}`]: parts, ...wrong }).linkPackages();
    const report = await project.run(tool(checker)).catch(({ stdout }) => stdout);
    const faulted = new Set(report.match(/^\S+(?=\(\d+,\d+\): error)/gm));
    assert.deepEqual([...faulted], Object.keys(wrong), report);
  });

  test(`${name} renders on a server, and has its props and events after hydration`, async (t) => {
    const project = projectFor(t, { ...files, ...app }).linkPackages();
    await project.run(tool('vite'), 'build', '--ssr', 'server.js', '--outDir', 'server');
    const rendered = await project.run(process.execPath, join('server', 'server.js'));
    assert.match(rendered, /<monkey-barrel players="2" pace="0">/);
    const body = `<div id="app">${rendered.trim()}</div><script type="module" src="./client.js"></script>`;
    project.write({ 'index.html': wholePage(body) });
    await project.run(tool('vite'), 'build');

    const page = await visit(host, await serveFolder(t, project.folder, 'dist'));
    const game = page.locator('jungle-board');
    assert.match(await recordOf(game), /Options: cards=12\n/);
    assert.equal(await game.getByRole('alert').count(), 0);
    await playAWhile(game);
    await page.waitForFunction(
      "document.querySelector('output').textContent === document.querySelector('jungle-board').match.log().at(-1).text",
    );
    await playAWhile(page.locator('monkey-barrel'));
  });
}
