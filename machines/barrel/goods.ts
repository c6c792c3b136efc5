/** What a player holds, in words. */
import { commas, phrasesOf } from '../lang/catalogue.js';
import { barrelGoods } from '../lang/english.generated.js';
import type { Phrase, Value } from '../lang/say.js';
import type { Goods } from './notation.js';
import type { Holdings } from './position.js';

const GOODS = /* @__PURE__ */ phrasesOf(barrelGoods);

export const amountOf = (count: number, goods: Goods): Phrase => GOODS[goods]({ count });

export const holdings = ({ gunpowder, monkeys, ergs }: Holdings): Value =>
  commas([amountOf(gunpowder, 'gunpowder'), amountOf(monkeys, 'monkey'), amountOf(ergs, 'ergs')]);
