/**
 * An adaptive binary range coder whose digits are letters and numerals. One class packs and unpacks, so that the
 * two cannot drift apart: each method takes the value to pack, and returns the value packed or found.
 */
import { GameError } from '../core/errors.js';

export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

const BASE = DIGITS.length;
/** Eight digits are in play at once, which a double holds exactly. */
const WINDOW = 8;
const LAST_PLACE = 3_521_614_606_208;
const FULL = LAST_PLACE * BASE;
/** No bit is ever certain, so a short code cannot unpack to a long record. */
const DOUBT = 1 / 128;

export const malformed = (): GameError => new GameError('The code holds no valid record.');

/** By place in a number's tree of bits: how many zeros and how many ones have been seen there. */
type Tally = Map<number, [zeros: number, ones: number]>;

export class RangeCoder {
  /** Packing: the bottom of the range. Unpacking: how far above that the payload lies. */
  private low = 0;
  private range = FULL;
  private digitsRead = 0;
  private readonly written: number[] = [];
  private readonly tallies = new Map<string, Tally>();

  /** With a payload it unpacks, and calls `onNumber` for each number so that the caller can bound the work. */
  constructor(
    private readonly payload?: string,
    private readonly onNumber?: () => void,
  ) {
    while (payload !== undefined && this.digitsRead < WINDOW) this.shift();
  }

  /** A whole number below 2³¹. Its contexts go from general to special, and each refines the guess of the last. */
  number(contexts: readonly string[], value = 0): number {
    this.onNumber?.();
    const tallies = contexts.map((name) => this.tallies.get(name) ?? this.tallies.set(name, new Map()).get(name)!);
    const given = value + 1;
    // Elias gamma: the count of bits in unary, then the bits.
    let size = 0;
    while (this.learntBit(tallies, -size, given >>> (size + 1) ? 1 : 0)) if (++size > 30) throw malformed();
    let found = 1;
    for (let place = size; place--;)
      found = found * 2 + this.learntBit(tallies, found * 32 + size, (given >>> place) & 1);
    return found - 1;
  }

  text(context: string, value = ''): string {
    let found = '';
    for (let index = 0, recent = ''; ; index++) {
      const contexts = ['text', context, context + recent.slice(-1) + 1, context + recent + 2];
      const unit = this.number(contexts, value.charCodeAt(index) || 0);
      if (!unit) return found;
      found += String.fromCharCode(unit);
      recent = recent.slice(-1) + String.fromCharCode(unit);
    }
  }

  /** Hex digits with no pattern to learn. */
  hex(length: number, value = ''): string {
    return Array.from({ length }, (_, index) => {
      const given = parseInt(value[index] ?? '0', 16);
      return [8, 4, 2, 1].reduce((sum, bit) => sum + bit * this.bit(0.5, given & bit ? 1 : 0), 0).toString(16);
    }).join('');
  }

  /** The payload, once all is packed. The zeros that would follow it are left off. */
  finish(): string {
    this.raise(LAST_PLACE - 1);
    this.shift();
    return this.written.map((digit) => DIGITS[digit]).join('');
  }

  private learntBit(tallies: Tally[], place: number, given: number): number {
    const counts = tallies.map((tally) => tally.get(place) ?? tally.set(place, [0, 0]).get(place)!);
    let chance = 0.5;
    for (const count of counts) chance = (count[0] + 2 * chance) / (count[0] + count[1] + 2);
    const bit = this.bit(DOUBT + chance * (1 - 2 * DOUBT), given);
    for (const count of counts) count[bit]!++;
    return bit;
  }

  private bit(chanceOfZero: number, given: number): number {
    const split = Math.floor(this.range * chanceOfZero);
    const packing = this.payload === undefined;
    const bit = packing ? given : Number(this.low >= split);
    if (bit) this.raise(packing ? split : -split);
    this.range = bit ? this.range - split : split;
    for (; this.range < LAST_PLACE; this.range *= BASE) this.shift();
    return bit;
  }

  private raise(amount: number): void {
    this.low += amount;
    if (this.low < FULL) return;
    this.low -= FULL;
    for (let index = this.written.length - 1; ++this.written[index]! === BASE; index--) this.written[index] = 0;
  }

  private shift(): void {
    if (this.payload === undefined) {
      const rest = this.low % LAST_PLACE;
      this.written.push((this.low - rest) / LAST_PLACE);
      this.low = rest * BASE;
    } else {
      if (this.digitsRead >= this.payload.length + WINDOW) throw malformed();
      this.low = this.low * BASE + DIGITS.indexOf(this.payload[this.digitsRead++] ?? '0');
    }
  }
}
