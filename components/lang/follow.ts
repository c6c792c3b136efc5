/** Gives an element the language of the page around it. */
import { speak } from '../../machines/lang/say.js';
import { addPhrases, PHRASES_ADDED } from '../../machines/lang/store.js';

type Host = HTMLElement & {
  requestUpdate(): void;
  addController(controller: { hostConnected(): void; hostDisconnected(): void }): void;
};

const USES = ['pointerdown', 'pointerup', 'click', 'keydown', 'input', 'change', 'paste'];

/** The nearest `lang`, outside shadow roots too. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host instanceof Element ? languageOf(host) : 'en');
}

/** Takes in each `<script type="application/json" data-phrases>` of the page, once. */
function readPhrases(page: Document): void {
  for (const script of page.querySelectorAll('script[data-phrases]:not([data-read])')) {
    script.setAttribute('data-read', '');
    try {
      addPhrases(languageOf(script), JSON.parse(script.textContent!));
    } catch (error) {
      console.error(`The phrases in a <script data-phrases> are not valid JSON: ${(error as Error).message}`);
    }
  }
}

/** Whatever a person does in the element is answered in its language, and it is drawn again when that changes. */
export function followLanguage(host: Host): void {
  const takeUp = (): void => speak(languageOf(host));
  const refresh = (): void => host.requestUpdate();
  const watcher = new MutationObserver(refresh);
  let listening: AbortController | undefined;
  for (const type of USES) host.addEventListener(type, takeUp, { capture: true, passive: true });
  host.addController({
    hostConnected() {
      const { signal } = (listening = new AbortController());
      const page = host.ownerDocument;
      const read = (): void => readPhrases(page);
      if (page.readyState === 'loading') page.addEventListener('readystatechange', read, { signal, capture: true });
      else read();
      addEventListener(PHRASES_ADDED, refresh, { signal });
      for (const root of [page, host.getRootNode()])
        watcher.observe(root, { subtree: true, attributeFilter: ['lang'] });
      takeUp();
    },
    hostDisconnected() {
      listening?.abort();
      watcher.disconnect();
    },
  });
}
