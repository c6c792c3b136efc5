import { html, LitElement, type CSSResultGroup } from 'lit';
import { attempt, GameError } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { say } from '../../machines/lang/say.js';
import { secretsIn } from '../../machines/post/seals.js';
import { isByPost } from '../../machines/post/turns.js';
import { loadFrom } from '../../machines/record/index.js';
import { lobbyPlace, ownPlace, readPlace } from '../../machines/table/places.js';
import { takeSecrets } from '../../machines/table/secrets.js';
import { aboutSecret } from '../../machines/table/words.js';
import type { Drawn } from '../board/scene.js';
import { shelfStyles } from '../modes/shelf/styles.js';
import { ShelfView } from '../modes/shelf/view.js';
import { WORDS as SHELF_WORDS } from '../modes/shelf/words.js';
import { StoredPosts } from '../storage/posts.js';
import type { GameElement } from '../table/game-element.js';
import type { Kit } from '../table/kit.js';
import { button } from '../theme/button.js';
import { themeStyles } from '../theme/styles.js';
import { KITS } from './kits.generated.js';
import { styles } from './styles.js';
import { WORDS } from './words.js';

const GAMES = KITS.map(({ game }) => game);
const POSTS = GAMES.map((game) => new StoredPosts(game, true));

function read(text: string): Match | GameError {
  const known = POSTS.flatMap((posts) => posts.all()).map(({ record }) => record);
  return attempt(() => loadFrom(GAMES, text, { dice: 'manual' }, known));
}

/**
 * The whole of the play page. What it shows follows from its address alone: the list of games, or the element of
 * whichever game that names, which then keeps the address true.
 * @internal
 */
export class PlayPage extends LitElement {
  static override styles: CSSResultGroup = [themeStyles, shelfStyles, styles];

  readonly #shelf = new ShelfView({
    kits: KITS,
    open: ({ game, id }) => this.#go(ownPlace(game, id)),
    find: (selector) => this.renderRoot.querySelector(selector),
    refresh: () => this.requestUpdate(),
  });
  #board: GameElement<GameTypes> | undefined;
  #complaint: string | undefined;
  #news: string | undefined;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const follow = (event: Event): void => {
      event.stopImmediatePropagation();
      this.#follow();
    };
    // Both come before the board's own listeners, since the board knows only its own game.
    addEventListener('hashchange', follow, { signal, capture: true });
    addEventListener('paste', (event) => this.#paste(event), { signal, capture: true });
    addEventListener('storage', () => this.requestUpdate(), { signal });
    this.#follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override render(): unknown {
    const news = html`<p role="status">${this.#news}</p>`;
    if (this.#board) {
      return html`<div class="frame strip">
          <h1 class="unseen">${WORDS.title}</h1>
          ${button(WORDS.home, () => this.#go(''))}${news}
        </div>
        <slot></slot>`;
    }
    const open = (): void => {
      const area = this.renderRoot.querySelector('textarea')!;
      if (this.#take(area.value)) area.value = '';
    };
    const card = (kit: Kit<GameTypes>): Drawn =>
      button(html`${kit.logo()}<span>${say(kit.title)} <span class="muted">${say(kit.pitch)}</span></span>`, () =>
        this.#go(lobbyPlace(kit.id)),
      );
    return html`<div class="frame">
      <h1>${WORDS.title}</h1>
      <p>${WORDS.pitch}</p>
      <h2>${WORDS.answer}</h2>
      <div class="paste">
        <textarea rows="3" aria-label=${WORDS.pasteHere} placeholder=${WORDS.pasteHere}></textarea>
        ${button(WORDS.open, open, { primary: true })}
      </div>
      ${news}${this.#complaint && html`<p role="alert">${this.#complaint}</p>`}
      <h2>${WORDS.invite}</h2>
      <div class="games">${KITS.map(card)}</div>
      <h2>${SHELF_WORDS.title}</h2>
      ${this.#shelf.render()}
    </div>`;
  }

  #go(place: string): void {
    if (place !== location.hash.slice(1))
      history.pushState(null, '', place ? `#${place}` : location.href.split('#')[0]);
    this.#follow();
  }

  #follow(): void {
    const place = location.hash.slice(1);
    const own = readPlace(place);
    const match = own || !place ? undefined : read(location.hash);
    const linked = match instanceof GameError ? undefined : match;
    const kit = KITS.find(({ id }) => id === (own?.game ?? linked?.game.id));
    // An element reads only a code that is whole and bare.
    if (linked && !/^mgz\w+(&move=\d+)?$/i.test(place)) history.replaceState(null, '', `#${linked.toCode()}`);
    // A code with no moves is a variant to invite others to.
    const record = linked && !isByPost(linked) && !linked.log().length ? linked.toCode() : undefined;
    const board = kit && (document.createElement(kit.tag) as GameElement<GameTypes>);
    this.#board = board && Object.assign(board, { mode: 'post', address: true, record });
    this.replaceChildren(...(this.#board ? [this.#board] : []));
    this.#complaint = match instanceof GameError ? match.message : undefined;
    this.#news = undefined;
    this.requestUpdate();
  }

  /** A post or a secret may be pasted anywhere on the page. Anything else is left to the field that it was pasted into. */
  #paste(event: ClipboardEvent): void {
    const [plain = '', marked = ''] = ['text/plain', 'text/html'].map((type) => event.clipboardData?.getData(type));
    const [target] = event.composedPath() as Element[];
    const match = [plain, marked].map(read).find((one): one is Match => !(one instanceof GameError));
    const forBoard = !match || match.game === this.#board?.match?.game;
    if (target?.matches?.(this.#board ? 'input, textarea' : 'input') && forBoard) return;
    if (this.#board && !match && !secretsIn(plain).length) return;
    event.preventDefault();
    event.stopPropagation();
    this.#take(plain, match);
  }

  /** Says whether the text held a post or a secret. */
  #take(text: string, match = read(text)): boolean {
    const secrets = secretsIn(text);
    const home = secrets.length ? POSTS.map((posts) => takeSecrets(posts, secrets)).find(Boolean) : undefined;
    if (!(match instanceof GameError)) this.#go(match.toCode());
    else if (home) this.#go(ownPlace(home.game.id, home.id!));
    else this.#complaint = secrets.length ? undefined : match.message;
    this.#news = match instanceof GameError && secrets.length ? aboutSecret(home) : undefined;
    this.requestUpdate();
    return !this.#complaint;
  }
}
