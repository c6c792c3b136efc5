/** The phrases that the desk acts on. One must fit a whole clause: nothing is picked out of other words. */
import type { Goods } from '../notation.js';

/** An announcement as it was meant, before the books say whether it can happen. */
export interface Deed {
  readonly type: 'buy' | 'smash' | 'add' | 'cull' | 'invade' | 'fire' | 'claim' | 'give' | 'done' | 'join' | 'adjust';
  readonly times: number;
  /** `it` is the barrel of the announcement before this one. */
  readonly barrel?: number | 'it';
  /** Whose the barrel is said to be, in lower case. */
  readonly owner?: string;
  /** A name or a seat's label, in lower case. */
  readonly player?: string;
  readonly goods?: Goods;
  readonly amount?: number;
  /** The ergs that the announcement says it pays. */
  readonly fee?: number;
}

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const NUMBER_WORDS = new Map<string, number>([
  ...Object.entries({ a: 1, an: 1, another: 1, once: 1, twice: 2, thrice: 3 }),
  ...UNITS.map((word, number): [string, number] => [word, number]),
  ...TENS.map((word, index): [string, number] => [word, 20 + 10 * index]),
]);

const readNumber = (text: string): number =>
  text.split(/[ -]/).reduce((sum, word) => sum + (NUMBER_WORDS.get(word) ?? Number(word)), 0);

const NUMBER = String.raw`\d{1,9}|(?:${TENS.join('|')})(?:[ -](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.join('|')}`;
const count = (name: string): string => `(?<${name}>${NUMBER}|an?|another)`;

const BARREL_NUMBER = `(?:#|number )?(?<barrel>${NUMBER})`;
/** An owner's name is of up to three words, none of which belongs to a phrase. */
const OWNER = `(?:(?<mine>my(?: own)?) |(?<owner>(?:(?!(?:at|in|into|to|from|of) )[^ ]+ ){0,2}[^ ]+?)(?:'s|(?<=s)') )?`;
const BARREL = `(?:${OWNER}barrel ?${BARREL_NUMBER}|(?<it>it|that barrel))`;
/** Short moves leave the word out. */
const ANY_BARREL = `(?:(?:${OWNER}barrel ?)?${BARREL_NUMBER}|(?<it>it|that barrel))`;
const MONKEYS = `${count('times')} (?:more )?(?:of (?:my|the) )?(?:loose )?monkeys?`;
const GOODS = '(?<goods>ergs?|(?:loose )?monkeys?|gunpowder(?: monkeys?)?)';
const TARGET = '(?<goods>(?:loose )?monkeys?|gunpowder(?: monkeys?)?)';
const PLAYER = '(?<player>.{1,60}?)';
const WHOSE = `(?:(?<own>my(?: own)?)|${PLAYER}(?:'s|(?<=s)'))`;
const SHOTS = `${count('times')} (?:of my )?gunpowder(?: monkeys?)?`;
const SPEND = `(?:fire|spend|use|destroy) ${SHOTS} to destroy ${count('hits')}`;
const GIVE = '(?:give|transfer)';
const SIGNED = String.raw`(?<sign>[+-]) ?(?<amount>${NUMBER})`;

const PHRASES = (
  [
    ['add', `add (?!it|that)${ANY_BARREL}`],
    ['add', `(?:add|put|place) ${MONKEYS} (?:to|in|into) ${BARREL}`],
    ['buy', `buy|(?:award myself|buy(?: myself)?|purchase) ${count('times')} (?:new,? )?(?:empty )?barrels?`],
    ['invade', `(?:invade|(?:initiate|start|launch) an? (?:monkey )?invasion (?:on|of|in|against|with)) ${ANY_BARREL}`],
    ['cull', `cull ${ANY_BARREL}`],
    ['cull', `(?:cull|destroy) ${MONKEYS} (?:in|from) ${BARREL}`],
    ['smash', `smash ${ANY_BARREL}`],
    ['smash', `destroy ${BARREL}`],
    ['fire', `fire (?:(?:${SHOTS} )?(?:at|into) )?${BARREL}`],
    ['fire', `${SPEND} (?:of the )?monkeys? (?:in|from) ${BARREL}`],
    ['fire', `${SPEND} of ${WHOSE} ${TARGET}`],
    ['fire', `fire (?:${SHOTS} )?at (?:one of )?${WHOSE} ${TARGET}`],
    ['fire', `fire ${PLAYER} (?<!gunpowder )(?<goods>monkeys?|gunpowder)`],
    ['claim', '(?:claim|(?:claim|announce) (?:the win|a win|victory)|win)(?: by flying fa?eces)?'],
    ['give', `${GIVE} ${BARREL} to ${PLAYER}`],
    ['give', `${GIVE} ${count('amount')} (?:of my )?${GOODS} to ${PLAYER}`],
    ['give', `${GIVE} ${PLAYER} ${BARREL}`],
    ['give', `${GIVE} ${PLAYER} ${count('amount')} (?:of my )?${GOODS}`],
    ['done', '(?:am )?done'],
    ['join', '(?:join|register)(?: the game)?'],
    ['join', `(?:join|admit) ${PLAYER}`],
    ['adjust', `(?:correction:? )?adjust ${PLAYER} (?:by )?${SIGNED} ${GOODS}`],
    ['adjust', `(?:correction:? )?${PLAYER} (?<sign>gains|earns|loses) ${count('amount')} ${GOODS}`],
  ] as const
).map(([type, phrase]) => ({ type, form: new RegExp(`^(?:${phrase})$`) }));

const OPENING = /^(?:(?:and|then|first|next|also|finally|ok|okay|so|now),? )*(?:i )?(?:(?:hereby|then|also|now) )?/;
const REPEAT = new RegExp(` (?:x ?(\\d{1,9})|(${NUMBER}) times|(once|twice|thrice))$`);
const FEE = new RegExp(`^(?:pay|spend) (?:a fee of )?(${NUMBER}) ergs? to | for (${NUMBER}) ergs?$`);

/** The name that a player goes by in their own announcements. */
export const MYSELF = 'myself';

const goodsOf = (words: string): Goods =>
  words.startsWith('erg') ? 'ergs' : words.startsWith('gun') ? 'gunpowder' : 'monkey';

function readWords(clause: string): Deed | undefined {
  const plain = clause.replace(OPENING, '');
  const repeat = REPEAT.exec(plain);
  const once = plain.slice(0, repeat?.index);
  const fee = FEE.exec(once);
  const words = once.replace(FEE, '');
  for (const { type, form } of PHRASES) {
    const found = form.exec(words);
    if (!found) continue;
    const { times = '1', hits = times, barrel, it, owner, mine, player, own, goods, amount, sign } = found.groups ?? {};
    if (readNumber(hits) !== readNumber(times)) return undefined;
    const repeats = repeat ? readNumber(repeat[1] ?? repeat[2] ?? repeat[3]!) : 1;
    if ((fee && type !== 'buy' && type !== 'smash') || (repeat && !['add', 'cull', 'fire', 'buy'].includes(type)))
      return undefined;
    return {
      type,
      times: readNumber(times) * repeats,
      barrel: it ? 'it' : barrel ? readNumber(barrel) : undefined,
      owner: mine ? MYSELF : owner,
      player: own ? MYSELF : player,
      goods: goods ? goodsOf(goods) : undefined,
      amount: amount ? readNumber(amount) * (sign === '-' || sign === 'loses' ? -1 : 1) : undefined,
      fee: fee ? readNumber(fee[1] ?? fee[2]!) * repeats : undefined,
    };
  }
  return undefined;
}

export const withoutEmoji = (text: string): string =>
  text.replace(/(?: ?\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{Variation_Selector}\p{Join_Control}]*){1,9}$/u, '');

/** Reads one lower-case clause, such as `i add three monkeys to barrel 1`. An emoji at its end may be part of a name. */
export function readClause(clause: string): Deed | undefined {
  const deed = readWords(clause);
  const bare = deed ? clause : withoutEmoji(clause);
  return bare === clause ? deed : readWords(bare);
}
