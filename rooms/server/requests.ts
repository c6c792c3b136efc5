/** The shape of each request. Nothing that a client sends is used before it has passed here. */
import { GameError } from 'monkey-games';
import * as v from 'valibot';
import { SIZES } from '../shared/limits.js';
import { KEY_LENGTHS } from '../shared/links.js';
import { REACTIONS, type Ask, type RequestOf } from '../shared/protocol.js';
import { COMPLAINTS, WORDS } from '../shared/words.js';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.trim(), v.maxLength(SIZES.name, COMPLAINTS.nameTooLong(SIZES.name)));
const words = v.array(v.string());
const badClock = COMPLAINTS.badClock(SIZES.clock);

const SCHEMAS: { [Name in Ask]: v.GenericSchema<unknown, RequestOf<Name>> } = {
  create: v.strictObject(
    {
      game: v.string(),
      players: v.optional(v.union([v.string(), v.number(), words])),
      names: v.optional(v.union([v.string(), words])),
      options: v.optional(v.union([v.string(), v.custom<object>((given) => given?.constructor === Object)])),
      preset: v.optional(v.string()),
      clock: v.optional(
        v.pipe(v.number(badClock), v.integer(badClock), v.minValue(1, badClock), v.maxValue(SIZES.clock, badClock)),
      ),
    },
    ({ expected, received, message }) => (expected === 'never' ? COMPLAINTS.noSetting(received) : message),
  ),
  join: v.object({
    key: v.pipe(
      v.string(),
      v.check((key) => Object.values<number>(KEY_LENGTHS).includes(key.length), WORDS.brokenLink),
    ),
    claim: v.optional(v.boolean()),
    name: v.optional(name),
    bookmark: v.optional(v.object({ edition: whole, count: whole, last: v.string() })),
  }),
  play: v.object({
    id: v.pipe(v.string(), v.regex(/^\w{1,32}$/)),
    round: whole,
    seen: whole,
    move: v.optional(v.unknown(), null),
  }),
  rename: v.object({ name }),
  seatBot: v.object({ seat: whole, level: v.picklist(['random', 'easy', 'normal', 'hard']) }),
  rematch: v.object({ round: whole }),
  react: v.object({ reaction: v.picklist(REACTIONS) }),
  knock: v.object({}),
};

export const isAsk = (given: unknown): given is Ask => typeof given === 'string' && Object.hasOwn(SCHEMAS, given);

/** Throws a `GameError` that names the field and the cause. */
export function readRequest<Name extends Ask>(ask: Name, given: unknown): RequestOf<Name> {
  const read = v.safeParse(SCHEMAS[ask], given, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  const message = issue.message.slice(0, 200);
  // Valibot's own messages do not name the field.
  throw new GameError(
    /^Invalid/.test(message) ? COMPLAINTS.badRequest(`${v.getDotPath(issue) ?? ask}: ${message}.`) : message,
  );
}
