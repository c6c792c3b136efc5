/** Which room an element shows, and how it finds the same seat again after a reload. */
import { readLink, writeLink, type Link } from '../shared/links.js';
import { keep, keepSeat, recall, seatIn } from './memory.js';

interface Placed extends HTMLElement {
  readonly address?: boolean;
  readonly game?: string;
  readonly room?: string;
}

/** A link, and whether it may ask for a free seat. */
export interface Way {
  readonly link: Link;
  readonly claim: boolean;
}

const FRAGMENT = /^#(watch|invite|seat)-/;

/** An invitation leads back to the seat that this browser took with it. */
export function wayIn(text: string): Way {
  const link = readLink(text);
  const kept = link.kind === 'invite' ? recall(seatIn(link)) : undefined;
  return kept ? { link: { ...link, kind: 'seat', key: kept }, claim: true } : { link, claim: false };
}

export class Whereabouts {
  /** The room that this element has opened, for when it is moved and has no storage. */
  private opened: { game: string | undefined; link: string } | undefined;

  constructor(private readonly element: Placed) {}

  /** The room that this element showed last, on this visit or an earlier one. */
  get last(): string | undefined {
    const { opened, element } = this;
    return opened && opened.game === element.game ? opened.link : recall(this.key);
  }

  /** A page of its own shows what its address names. Any other, and a frame, goes back to its last room. */
  get wanted(): string | undefined {
    const { address, room } = this.element;
    if (address && FRAGMENT.test(location.hash)) return location.href;
    return room || (address && window === top ? undefined : this.last);
  }

  /** The address bar gets copied, so it shows the invitation, unless there is nowhere else to keep the seat. */
  arrive(link: Link): void {
    const kept = link.kind === 'seat' && keepSeat(link);
    const shown = writeLink(link, kept ? 'invite' : link.kind);
    this.opened = { game: this.element.game, link: writeLink(link, link.kind) };
    keep(this.key, shown);
    this.name(new URL(shown).hash);
  }

  leave(): void {
    this.name('');
  }

  forget(): void {
    this.opened = undefined;
    keep(this.key, undefined);
  }

  /** Going in or out of a room is a step for Back. A frame's steps would be its host's, so it makes none. */
  private name(fragment: string): void {
    if (!this.element.address || fragment === location.hash) return;
    const step = window === top && !(fragment && FRAGMENT.test(location.hash));
    history[step ? 'pushState' : 'replaceState'](null, '', location.href.split('#')[0] + fragment);
  }

  private get key(): string {
    const { element } = this;
    const likes = [...(element.getRootNode() as ParentNode).querySelectorAll<Placed>(element.localName)];
    const place = likes.filter(({ game }) => game === element.game).indexOf(element);
    return `page:${location.pathname}${location.search} ${element.game ?? ''} ${place}`;
  }
}
