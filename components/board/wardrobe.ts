import { dressed, type Look, type Looks } from '../../machines/core/looks.js';
import { oneLine } from '../../machines/core/seats.js';

const MOST_LETTERS = 30;

export const ART = '[data-art]';

/** An inline drawing becomes an image of itself. */
function pictureIn(child: Element): string | undefined {
  if (child.localName === 'img') return (child as HTMLImageElement).src;
  if (child.localName !== 'svg') return undefined;
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(child))}`;
}

const nameIn = (child: Element): string | undefined =>
  oneLine(child.getAttribute('data-name') ?? child.getAttribute('alt') ?? '').slice(0, MOST_LETTERS) || undefined;

/** The pictures and names that an element's children give its pieces. */
export class Wardrobe {
  private looks: Looks = new Map();
  private read = '[]';
  private views = new WeakMap<object, object>();
  private worn: { plain: object; dressed: object } | undefined;
  /** By address, whether a picture may be used. One that does not load gives way to the usual art. */
  private readonly sound = new Map<string, boolean>();

  constructor(private readonly host: Element & { requestUpdate(): void }) {}

  /** Looks at the children again, and says whether anything has changed. */
  refresh(): boolean {
    const looks = [...this.host.querySelectorAll(ART)].map((child): [string, Look] => {
      const picture = pictureIn(child);
      const piece = child.getAttribute('data-art')!.trim().toLowerCase();
      return [piece, { name: nameIn(child), picture: picture && this.loads(picture) ? picture : undefined }];
    });
    const read = JSON.stringify(looks);
    if (read === this.read) return false;
    [this.read, this.looks, this.views, this.worn] = [read, new Map(looks), new WeakMap(), undefined];
    return true;
  }

  /** The same view, with the looks on its options. */
  dress<View extends { readonly options: object }>(view: View): View {
    if (!this.looks.size) return view;
    const { options: plain } = view;
    if (this.worn?.plain !== plain) this.worn = { plain, dressed: dressed(plain, this.looks) };
    if (!this.views.has(view)) this.views.set(view, { ...view, options: this.worn.dressed });
    return this.views.get(view) as View;
  }

  private loads(address: string): boolean {
    if (!this.sound.has(address)) {
      const onerror = (): void => {
        this.sound.set(address, false);
        if (this.refresh()) this.host.requestUpdate();
      };
      this.sound.set(address, true);
      Object.assign(new Image(), { onerror, src: address });
    }
    return this.sound.get(address)!;
  }
}
