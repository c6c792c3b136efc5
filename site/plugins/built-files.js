import { cpSync, existsSync } from 'node:fs';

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
    'astro:build:done'({ dir, logger }) {
      for (const [from, to] of Object.entries(SERVED)) {
        const source = new URL(`../../${from}`, import.meta.url);
        if (existsSync(source)) cpSync(source, new URL(to, dir), { recursive: true });
        else logger.warn(`${from} is missing: run "npm run build" first.`);
      }
    },
  },
});
