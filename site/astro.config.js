import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { builtFiles } from './plugins/built-files.js';
import { focusableTables } from './plugins/focusable-tables.js';
import { sidebar } from './sidebar.js';

// Astro reads this file before it would report anything.
process.env.ASTRO_TELEMETRY_DISABLED = '1';

const { SITE_URL, SITE_BASE } = process.env;
const address = SITE_URL ? new URL(SITE_URL) : undefined;
const folders = (SITE_BASE || address?.pathname || '').split('/').filter(Boolean);

export default defineConfig({
  site: address?.origin,
  base: ['', ...folders, ''].join('/'),
  // Its script would be added to the pages for frames too, and a sandboxed frame refuses it.
  prefetch: false,
  trailingSlash: 'always',
  cacheDir: '.astro/cache',
  image: { service: passthroughImageService() },
  markdown: { rehypePlugins: [focusableTables] },
  vite: { cacheDir: '.astro/vite', esbuild: { jsx: 'automatic' } },
  integrations: [
    starlight({
      title: 'Monkey Games',
      description: 'Three tabletop games that run in any page from one paste.',
      sidebar,
      disable404Route: true,
      customCss: ['./src/styles/theme.css', './src/styles/content.css'],
      components: {
        Header: './src/components/layout/Header.astro',
        Hero: './src/components/landing/Hero.astro',
        PageTitle: './src/components/layout/PageTitle.astro',
      },
      expressiveCode: {
        themes: ['gruvbox-dark-medium', 'gruvbox-light-hard'],
        useStarlightUiThemeColors: true,
        // A board drawn in text must keep its lines.
        defaultProps: { wrap: true, overridesByLang: { 'text,txt,plaintext': { wrap: false } } },
        styleOverrides: { borderRadius: '10px', frames: { frameBoxShadowCssValue: 'none' } },
      },
    }),
    builtFiles(),
  ],
});
