/** A path within the site, under whatever base it was built for. */
export const to = (path = ''): string => import.meta.env.BASE_URL + path;

/** A whole address. In a browser it is where the site really is; the build knows only SITE_URL. */
export function addressOf(path = ''): string {
  const origin = import.meta.env.SSR ? (import.meta.env.SITE ?? 'https://example.com') : location.origin;
  return new URL(to(path), origin).href;
}
