import { art } from '../lib/art.js';

export const GET = (): Response =>
  new Response(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${art('monkey-face')}</svg>`, {
    headers: { 'content-type': 'image/svg+xml' },
  });
