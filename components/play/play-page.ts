import { html, LitElement, type CSSResultGroup } from 'lit';
import { attempt, GameError } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { listed } from '../../machines/core/text.js';
import { isByPost } from '../../machines/post/turns.js';
import { loadFrom, openRecord } from '../../machines/record/index.js';
import type { Drawn } from '../board/scene.js';
import { button } from '../theme/button.js';
import type { GameElement } from '../table/game-element.js';
import { keptGames, playing, postedGames } from '../storage/posts.js';
import { themeStyles } from '../theme/styles.js';
import { styles } from './styles.js';
import { LISTINGS, type Listing } from './games.js';
import { WORDS } from './words.js';

const GAMES = LISTINGS.map(({ kit }) => kit.game);

const read = (text: string): Match | GameError =>
  attempt(() => loadFrom(GAMES, text, { dice: 'manual' }, GAMES.flatMap(postedGames)));

const card = ({ kit }: Listing, detail: string, run: () => void): Drawn =>
  button(html`${kit.logo()}<span>${kit.game.title} <span class="muted">${detail}</span></span>`, run);

/**
 * The whole of the play page: it puts up the element of whichever game a link or a pasted post is for.
 * @internal
 */
export class PlayPage extends LitElement {
  static override styles: CSSResultGroup = [themeStyles, styles];

  #board: GameElement<GameTypes> | undefined;
  #complaint: string | undefined;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    // Both come before the board's own listeners, since the board knows only its own game.
    addEventListener('hashchange', (event) => this.#follow(event), { signal, capture: true });
    addEventListener('paste', (event) => this.#paste(event), { signal, capture: true });
    if (!this.#follow()) this.#show(LISTINGS.find(({ kit }) => playing(kit.game)));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override render(): unknown {
    if (this.#board) {
      return html`<div class="frame strip">
          <h1 class="unseen">${WORDS.title}</h1>
          ${button(WORDS.home, () => this.#leave())}
        </div>
        <slot></slot>`;
    }
    const yours = LISTINGS.flatMap((listing) =>
      keptGames(listing.kit.game)
        .filter(({ over, seat }) => !over && seat !== undefined)
        .map(({ record }) =>
          card(listing, WORDS.resume(listed(record.names), record.id, record.entries.length), () =>
            this.#open(openRecord(record, { dice: 'manual' })),
          ),
        ),
    );
    const open = (): void => this.#open(read(this.renderRoot.querySelector('textarea')!.value));
    return html`<div class="frame">
      <h1>${WORDS.title}</h1>
      <p>${WORDS.pitch}</p>
      <h2>${WORDS.answer}</h2>
      <div class="paste">
        <textarea rows="3" aria-label=${WORDS.pasteHere} placeholder=${WORDS.pasteHere}></textarea>
        ${button(WORDS.open, open, { primary: true })}
      </div>
      ${this.#complaint && html`<p role="alert">${this.#complaint}</p>`}
      ${
        yours.length
          ? html`<h2>${WORDS.yours}</h2>
              <div class="games">${yours}</div>`
          : ''
      }
      <h2>${WORDS.invite}</h2>
      <div class="games">
        ${LISTINGS.map((listing) => card(listing, listing.kit.pitch, () => this.#leave(listing)))}
      </div>
    </div>`;
  }

  /** Opens what the address holds, and says whether it holds anything. */
  #follow(event?: Event): boolean {
    if (location.hash.length < 2) return false;
    event?.stopImmediatePropagation();
    this.#open(read(location.hash));
    return true;
  }

  /** A post may be pasted anywhere on the page. What is no post is left to the board's own fields. */
  #paste(event: ClipboardEvent): void {
    const [plain, marked] = ['text/plain', 'text/html'].map((type) => read(event.clipboardData?.getData(type) ?? ''));
    const match = plain instanceof GameError && !(marked instanceof GameError) ? marked! : plain!;
    const inField = event.composedPath().some((node) => node instanceof HTMLTextAreaElement);
    if (this.#board && (match instanceof GameError || (inField && match.game === this.#board.match?.game))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#clearAddress();
    this.#open(match);
  }

  #open(match: Match | GameError): void {
    if (match instanceof GameError) this.#show(undefined, undefined, match.message);
    else
      this.#show(
        LISTINGS.find(({ kit }) => kit.game === match.game),
        match,
      );
  }

  /** Goes to the list of games, or to a new invitation. The game that was open stays saved. */
  #leave(listing?: Listing): void {
    this.#clearAddress();
    for (const game of GAMES) playing(game, 0);
    this.#show(listing);
  }

  #clearAddress(): void {
    if (location.hash) history.pushState(null, '', location.href.split('#')[0]);
  }

  #show(listing: Listing | undefined, match?: Match, complaint?: string): void {
    const board = (this.#board = listing && new listing.Element());
    for (const game of GAMES) if (board && game !== listing.kit.game) playing(game, 0);
    // A code with no moves is a variant to invite others to.
    const posted = !!match && isByPost(match);
    const move = /&move=(\d+)/.exec(location.hash)?.[1];
    if (match && !posted && !match.log().length) Object.assign(board!, { mode: 'post', record: match.toCode() });
    else if (board) Object.assign(board, { mode: match && !posted ? 'replay' : 'post', match, move });
    this.replaceChildren(...(board ? [board] : []));
    this.#complaint = complaint;
    this.requestUpdate();
  }
}
