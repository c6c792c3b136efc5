/** Packs moves by their spelling, never by the list of legal moves, so that a corrected rule scrambles no old game. */
import { isAside, sealHash, type Aside } from '../core/asides.js';
import type { Game, GameTypes } from '../core/game.js';
import { fieldsOf, type Form } from '../core/notation.js';
import type { Entry } from '../core/record.js';
import { seatLabel, type Seat } from '../core/seats.js';
import { malformed, type RangeCoder } from './range-coder.js';
import { checkLength } from './syntax.js';

/** These come before the game's own forms. An `opened` seal leaves out its hash, which follows from its reveal. */
const KINDS = ['end', 'resign', 'replace', 'seal', 'opened', 'reveal', 'spare'] as const;

const zigzag = (step: number): number => (step < 0 ? -2 * step - 1 : 2 * step);
const unzigzag = (number: number): number => (number % 2 ? -(number + 1) / 2 : number / 2);

/** Packs `given`, or unpacks entries if there are none. `from` entries come before them in the record. */
export function packEntries<T extends GameTypes>(
  coder: RangeCoder,
  game: Game<T>,
  from: number,
  given?: readonly Entry<T>[],
): Entry<T>[] {
  const { forms } = game.notation;
  const entries: Entry<T>[] = [];
  const lastPlaces = new Map<Seat, number>();
  const awaitingReveal = new Map<Seat, number>();
  let [kind, lastKind, lastSeat, lastNumber] = [0, 0, 0, 0];

  const hashOf = (seat: Seat, index: number, { move, salt }: Extract<Aside, { type: 'reveal' }>): string =>
    sealHash(game.id, seatLabel(game, seat), from + index + 1, move, salt);

  function kindOf({ seat, move }: Entry<T>, index: number): number {
    if (!isAside(move)) return KINDS.length + forms.indexOf(game.notation.formOf(move)!);
    for (let later = index + 1; move.type === 'seal' && later < given!.length; later++) {
      const { seat: owner, move: next } = given![later]!;
      if (owner !== seat) continue;
      if (isAside(next) && next.type === 'reveal' && hashOf(seat, index, next) === move.hash)
        return KINDS.indexOf('opened');
      break;
    }
    return KINDS.indexOf(move.type);
  }

  function packSeat(seat: Seat = 0): Seat {
    const number = seat === 'chance' ? 1 : seat + 2;
    const after = `seat${kind} ${lastKind}`;
    const contexts = [`seat${kind}`, after, `${after} ${lastSeat} ${lastSeat === 1 ? lastNumber : ''}`];
    lastSeat = coder.number(contexts, number === lastSeat ? 0 : number) || lastSeat;
    return lastSeat === 1 ? 'chance' : lastSeat - 2;
  }

  function packMove(form: Form, seat: Seat, move?: Readonly<Record<string, unknown>>): T['move'] {
    const found: Record<string, unknown> & T['move'] = { type: form[0] };
    for (const [field, term] of fieldsOf(form)) {
      if (term.spelled) {
        const name = term.read(coder.text('name', move?.[field] as string));
        if (name === undefined) throw malformed();
        Object.assign(found, { [field]: name });
        continue;
      }
      const number = move ? term.toNumber(move[field]) : 0;
      const own = `${kind}${field}`;
      const contexts = [own, `${own} ${kind === lastKind ? lastNumber : ''}`];
      const place = lastPlaces.get(seat) ?? 0;
      lastNumber = coder.number(contexts, term.nearLast ? zigzag(number - place) : number);
      if (term.nearLast) lastPlaces.set(seat, place + unzigzag(lastNumber));
      const value = term.fromNumber(term.nearLast ? lastPlaces.get(seat)! : lastNumber);
      if (value === undefined) throw malformed();
      Object.assign(found, { [field]: value });
    }
    return found;
  }

  function packAside(seat: Seat, aside: { player?: number; hash?: string; salt?: string; move?: string } = {}): Aside {
    const type = KINDS[kind];
    if (type === 'resign') return { type };
    if (type === 'replace') return { type, player: coder.number([type], aside.player) };
    if (type === 'seal') return { type, hash: coder.hex(64, aside.hash) };
    if (type === 'opened' && !awaitingReveal.has(seat)) {
      awaitingReveal.set(seat, entries.length);
      return { type: 'seal', hash: '' };
    }
    if (type !== 'reveal') throw malformed();
    const reveal = { type, salt: coder.hex(32, aside.salt), move: coder.text(type, aside.move) };
    const sealed = awaitingReveal.get(seat);
    if (sealed !== undefined) entries[sealed] = { seat, move: { type: 'seal', hash: hashOf(seat, sealed, reveal) } };
    awaitingReveal.delete(seat);
    // Its text is free, and must be held to what a record's text could say.
    if (game.format(game.parse(game.format(reveal))[0]!) !== game.format(reveal)) throw malformed();
    return reveal;
  }

  for (let index = 0; ; index++) {
    const entry = given?.[index];
    const kindBefore = lastKind;
    lastKind = kind;
    kind = coder.number(['kind', `kind${lastKind}`, `kind${lastKind} ${kindBefore}`], entry && kindOf(entry, index));
    if (!kind) break;
    checkLength(from + index + 1);
    const seat = packSeat(entry?.seat);
    const form = forms[kind - KINDS.length];
    entries.push({
      seat,
      move: form ? packMove(form, seat, entry?.move as never) : packAside(seat, entry?.move as never),
    });
  }
  if (awaitingReveal.size) throw malformed();
  return entries;
}
