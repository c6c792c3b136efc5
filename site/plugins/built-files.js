import { cpSync } from 'node:fs';

/** What `npm run build` makes, and where the site serves it. */
const SERVED = {
  'dist/embed': 'embed',
  'dist/play.html': 'play/index.html',
  'dist/monkey-games-wordpress.zip': 'monkey-games-wordpress.zip',
  'site/src/assets/fonts/LICENSE.txt': 'font-license.txt',
};

/** Copies the built files into the site, untouched. */
export const builtFiles = () => ({
  name: 'built-files',
  hooks: {
    'astro:build:done'({ dir }) {
      for (const [from, to] of Object.entries(SERVED))
        cpSync(new URL(`../../${from}`, import.meta.url), new URL(to, dir), { recursive: true });
    },
  },
});
