import { GameError } from '../../machines/core/errors.js';
import { shown } from '../../machines/core/text.js';
import { plain, present } from '../../machines/table/attributes.js';
import { isExhibit } from '../../machines/table/exhibits.js';

/** Names and addresses that mean something else, or nothing, to another reader. */
const PRIVATE_HOST = /^([^.]*|.*\.(localhost|local)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** The page that links should open: the `link` attribute, or else this page if others can reach it. */
export function linkPage(link: unknown): string | undefined {
  let url: URL | undefined;
  try {
    url = new URL(present(link) ? String(link) : location.href, document.baseURI);
  } catch {
    // Reported below.
  }
  const web = url && /^https?:$/.test(url.protocol) ? url : undefined;
  if (!web && present(link)) throw new GameError(`"link" must be an http or https address, not ${shown(link)}.`);
  return web && (present(link) || !PRIVATE_HOST.test(web.hostname))
    ? web.origin + web.pathname + web.search
    : undefined;
}

type Opener = Element & { readonly mode?: string; readonly game?: string };

/** The code, or the stored game, in this page's fragment, if this is the element to open it: the one set to `post`, or else the first. */
export function linkedCode(element: Opener): string | undefined {
  const tagged = (element.getRootNode() as ParentNode).querySelectorAll<Opener>(element.localName);
  const likes = [...tagged].filter(({ game, mode }) => game === element.game && !isExhibit(plain(mode).toLowerCase()));
  const opener = likes.find(({ mode }) => mode === 'post') ?? likes[0];
  return opener === element && /^#(mgz\d|mine-)/i.test(location.hash) ? location.hash.slice(1) : undefined;
}
