/** The game as the desk keeps it: players by name, on one walker. */
import { LIMITS } from '../../core/limits.js';
import { readSeat, type Seat } from '../../core/seats.js';
import { GAME_OVER, Walker } from '../../core/walker.js';
import { say } from '../../lang/say.js';
import type { Effect } from '../effects.js';
import { barrel, type BarrelTypes } from '../game.js';
import { MOST_ADJUSTED, type Move } from '../notation.js';
import type { Options } from '../options.js';
import { barrelOf } from '../position.js';
import { senderOf } from './names.js';
import { MYSELF, withoutEmoji, type Deed } from './phrases.js';
import { WHY } from './words.js';

const OFFICER = /^(?:the )?zookeep[oe]r$/i;

export class Ledger {
  readonly walker: Walker<BarrelTypes>;
  /** In order of joining, each as it was first spelled. */
  readonly names: string[] = [];
  /** Of this week. */
  effects: Effect[] = [];
  /** The barrel that the last announcement named or bought. */
  private lastBarrel: number | undefined;
  private readonly seats = new Map<string, number>();
  private readonly note = (effect: Effect): void => void this.effects.push(effect);

  constructor(options: Options) {
    this.walker = Walker.start(barrel, options);
  }

  /** The calendar stops at a win. */
  turnTo(week: number): void {
    while (!this.walker.over && this.walker.position.week < week) {
      this.effects = [];
      this.walker.play('chance', { type: 'week' }, this.note);
    }
  }

  /** Carries out one announcement, or says why not. `written` is the announcement as its author spelled it. */
  announce(name: string, deed: Deed, written: string): string | undefined {
    const id = deed.barrel === 'it' ? this.lastBarrel : deed.barrel;
    const reason = this.carryOut(name, deed, id, written);
    this.lastBarrel = deed.type === 'buy' && !reason ? this.walker.position.made : id;
    return reason;
  }

  private carryOut(name: string, deed: Deed, id: number | undefined, written: string): string | undefined {
    if (this.walker.over) return say(GAME_OVER);
    const officer = OFFICER.test(name);
    const official = deed.type === 'adjust' || (deed.type === 'join' && !!deed.player);
    if (official !== officer) return officer ? WHY.playersOnly : WHY.officerOnly;
    const seat = officer ? 'chance' : this.admit(name);
    if (seat === undefined) return WHY.full;

    const spelled = (lower: string): string => {
      const at = written.toLowerCase().lastIndexOf(lower);
      return written.slice(at, at + lower.length);
    };
    if (deed.type === 'join')
      return deed.player && this.admit(senderOf(spelled(deed.player))) === undefined ? WHY.full : undefined;
    const stranger = [deed.player, deed.owner].find((one) => one !== undefined && this.find(one, seat) === undefined);
    if (stranger !== undefined) return WHY.stranger(spelled(stranger));
    if (deed.barrel === 'it' && id === undefined) return WHY.notBought;
    const owner = id === undefined ? undefined : barrelOf(this.walker.position, id)?.owner;
    if (deed.owner && owner !== undefined && owner !== this.find(deed.owner, seat))
      return WHY.notTheirs(id!, this.names[owner]!);

    const { type, goods, amount, times } = deed;
    const player = deed.player && this.find(deed.player, seat);
    const given = Object.entries({ type, barrel: id, player, goods, amount }).filter(
      ([, value]) => value !== undefined,
    );
    return this.checkNumbers(deed) ?? this.repeat(seat, Object.fromEntries(given) as Move, times);
  }

  private admit(name: string): number | undefined {
    const key = name.toLowerCase();
    const player = this.names.length;
    if (!this.seats.has(key) && !this.walker.play('chance', { type: 'join', player }, this.note)) {
      this.seats.set(key, player);
      this.names.push(name);
    }
    return this.seats.get(key);
  }

  /** By name, or else as `P2` for the second to join. */
  private find(name: string, speaker: Seat): number | undefined {
    const seat =
      this.seats.get(name) ??
      this.seats.get(senderOf(withoutEmoji(name))) ??
      (name === MYSELF ? speaker : readSeat(barrel, name));
    return typeof seat === 'number' && seat < this.names.length ? seat : undefined;
  }

  private checkNumbers({ type, times, amount, fee }: Deed): string | undefined {
    const { barrelCost, smashCost } = this.walker.position.options;
    const due = times * (type === 'buy' ? barrelCost : smashCost);
    if (!times || amount === 0) return WHY.nothing;
    if (times > LIMITS.movesAtOnce) return WHY.tooOften;
    if (type === 'adjust' && Math.abs(amount!) > MOST_ADJUSTED) return WHY.tooLarge;
    return fee === undefined || fee === due ? undefined : WHY.fee(due);
  }

  /** All or none. Copying the position for each would take time with the square of the list, so only what a repeated move can change is saved. */
  private repeat(seat: Seat, move: Move, times: number): string | undefined {
    const { walker, effects } = this;
    const { position } = walker;
    if (times === 1) {
      const refusal = walker.play(seat, move, this.note);
      return refusal && say(refusal);
    }
    const touched = [
      position,
      position.players[seat as number],
      'player' in move && position.players[move.player],
      'barrel' in move && barrelOf(position, move.barrel),
    ];
    const saved = touched.map((part) => ({ ...part }));
    const [standing, noted] = [position.barrels.length, effects.length];
    for (let done = 0; done < times; done++) {
      const refusal = walker.play(seat, move, this.note);
      if (!refusal) continue;
      touched.forEach((part, index) => part && Object.assign(part, saved[index]));
      position.barrels.length = standing;
      effects.length = noted;
      return done ? WHY.partway(done, times, say(refusal)) : say(refusal);
    }
    return undefined;
  }
}
