import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface Watcher {
  /** The page has been parsed far enough, or the element's children have changed. */
  children(): void;
  fragment(): void;
  resting(resting: boolean): void;
}

/** Watches the page around a table: its children, its address, and whether anyone can see it. */
export class Surroundings implements ReactiveController {
  private leaving: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly watcher: Watcher,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host, watcher } = this;
    const page = host.ownerDocument;
    const { IntersectionObserver, AbortController } = page.defaultView ?? window;
    const { signal } = (this.leaving = new AbortController());
    let inView = false;
    const tell = (): void => watcher.resting(!inView || page.hidden);
    const sight = new IntersectionObserver((entries) => {
      inView = entries.at(-1)!.isIntersecting;
      tell();
    });
    const children = new MutationObserver(watcher.children);
    sight.observe(host);
    children.observe(host, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: ['slot', 'src', 'alt', 'data-art', 'data-name'],
    });
    page.addEventListener('visibilitychange', tell, { signal });
    page.addEventListener('readystatechange', watcher.children, { signal });
    addEventListener('hashchange', watcher.fragment, { signal });
    signal.addEventListener('abort', () => {
      sight.disconnect();
      children.disconnect();
    });
  }

  hostDisconnected(): void {
    this.leaving?.abort();
  }
}
