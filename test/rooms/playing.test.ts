import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { GameError, loadMatch } from 'monkey-games';
import { createRoom, joinRoom } from 'monkey-games-rooms/client';
import { FORD, ORCHARD } from '../machines/support/content.js';
import { dial, framesOf, gift, GIFTS, inStep, isDue, join, joinAll, keyOf } from './support/players.js';
import { playOn, TINY, until } from './support/players.js';
import { serve, sql, STORES } from './support/stores.js';
import { wireTo } from './support/wire.js';

const DESIGNED = {
  'jungle with mangoes': { game: 'jungle', players: 2, options: ORCHARD },
  'battle with archers': { game: 'battle', players: 2, options: { ...FORD, rounds: 2 } },
};

const refused = (promise, pattern) =>
  assert.rejects(promise, (error) => error instanceof GameError && (assert.match(error.message, pattern), true));

for (const [store, newDatabase] of Object.entries(STORES)) {
  let database, server;
  const create = (settings) => createRoom(server.address, settings);

  describe(`rooms in ${store}`, () => {
    before(async () => (server = await serve((database = await newDatabase()))));

    describe('playing', () => {
      for (const [name, settings] of Object.entries({ ...TINY, ...DESIGNED })) {
        const { game } = settings;
        it(`gives each chair at ${name} the frames that the library's own chair gives, and then the record`, async () => {
          const room = await create({ ...settings, names: ['Ana', 'Bo'] });
          const chairs = await joinAll([...room.seats, room.watch]);
          const [opening, record] = [chairs[0].log().length, chairs[2].record()];
          await playOn(chairs);
          const match = loadMatch(await record);
          for (const [index, chair] of chairs.entries()) {
            const seat = [0, 1, undefined][index];
            assert.deepEqual([chair.game, chair.seat, chair.names], [game, seat, ['Ana', 'Bo']]);
            assert.deepEqual(chair.frames, framesOf(await record, seat).slice(opening));
            assert.deepEqual([chair.result, chair.view(), chair.toAct()], [match.result, match.view(seat), []]);
            assert.equal(chair.log().length, match.log().length);
          }
        });
      }

      it('gives each visitor with the invitation a free seat, and a link that returns to it', async () => {
        const room = await create({ game: 'jungle', players: 'human, bot, human, human' });
        assert.equal(room.seats[1], null);
        await join(room.seats[0]);
        const guests = await joinAll([room.invite, room.invite]);
        assert.deepEqual(guests.map(({ seat }) => seat).sort(), [2, 3]);
        await refused(joinRoom(room.invite), /Every seat/);
        assert.equal((await join(guests[0].link)).seat, guests[0].seat);
      });

      it('reads options as an object, as JSON or in the short form, on top of a preset', async () => {
        for (const options of [{ stamina: 9, ruins: true }, '{ "stamina": 9, "ruins": true }', 'stamina=9, ruins']) {
          const { watch } = await create({ game: 'jungle', players: 3, preset: 'quick', options });
          const { players, cards, stamina, ruins } = (await join(watch)).view().options;
          assert.deepEqual([players, cards, stamina, ruins], [3, 12, 9, true]);
        }
      });

      it('names the cause of a bad setting', async () => {
        for (const [settings, cause] of [
          [{ game: 'chess' }, /jungle, barrel and battle/],
          [{ game: 'jungle', seed: 1 }, /no setting "seed"/],
          [{ game: 'jungle', players: 5 }, /2 to 4 seats, not 5/],
          [{ game: 'barrel', options: { players: 9 } }, /2 to 8 seats, not 9/],
          [{ game: 'barrel', players: 2, options: { players: 3 } }, /for 3 players, not 2/],
          [{ game: 'battle', players: 'human, robot' }, /"robot"/],
          [{ game: 'jungle', options: 'crads=3' }, /^There is no option "crads". Did you mean "cards"/],
          [{ game: 'jungle', options: '{ cards' }, /not valid JSON/],
          [{ game: 'jungle', preset: 'slow' }, /no preset "slow"/],
          [{ game: 'jungle', names: ['a', 'b', 'c'] }, /3 names for 2/],
          [{ game: 'jungle', clock: 0 }, /"clock"/],
          [{ game: 'barrel', options: 'desk' }, /zookeepor/],
          [undefined, /not understood/],
        ])
          await refused(create(settings), cause);
      });

      it('has bots play their seats, and any seat that a player gives them while it is empty', async () => {
        const room = await create({ ...TINY.barrel, players: 'human, human, bot:easy', options: 'lastWeek=1' });
        const [chair, line] = [await join(room.seats[0]), await dial(server.address, room.seats[0])];
        assert.equal((await line.ask('seatBot', { seat: 0, level: 'hard' })).code, 'bad-target');
        assert.equal((await line.ask('seatBot', { seat: 1, level: 'hard' })).ok, true);
        await refused(joinRoom(room.seats[1]), /opens no seat/);
        await playOn([chair]);
        assert.deepEqual(loadMatch(await chair.record()).bots, [null, 'hard', 'easy']);
      });

      it('plays a game of bots to its end', async () => {
        const chair = await join((await create({ ...TINY.jungle, players: 'bot, bot:random' })).watch);
        assert.deepEqual(loadMatch(await chair.record()).result, chair.result);
      });

      it('hands the seat of one of three who resigns to a bot, and ends a game of two', async () => {
        const three = await joinAll((await create({ game: 'barrel', options: 'lastWeek=1' })).seats);
        assert.deepEqual(await three[2].play('resign'), { ok: true });
        assert.deepEqual([three[2].legalMoves(), (await three[2].play('done')).code], [[], 'not-allowed']);
        await playOn(three.slice(0, 2));
        const two = await joinAll((await create(TINY.battle)).seats);
        await two[0].play({ type: 'resign' });
        await inStep(two);
        assert.deepEqual(two[1].result, { winners: [1], reason: 'resigned' });
      });

      it('begins a rematch, under the same links, once both have asked', async () => {
        const room = await create(TINY.battle);
        const [chair, lines] = [
          await join(room.seats[0]),
          await Promise.all(room.seats.map((link) => dial(server.address, link))),
        ];
        assert.equal((await lines[0].ask('rematch', { round: 0 })).ok, false);
        await chair.play('resign');
        await lines[0].ask('rematch', { round: 0 });
        assert.ok((await join(room.watch)).result);
        await Promise.all([lines[1].ask('rematch', { round: 0 }), lines[1].ask('rematch', { round: 0 })]);
        await until(() => !chair.result);
        assert.deepEqual(chair.log(), []);
        // The news reaches each connection in its own time.
        await until(() => !lines[0].sitters.some(({ wantsRematch }) => wantsRematch));
        assert.equal((await lines[1].ask('play', { id: 'late', round: 0, seen: 0, move: 'resign' })).ok, false);
        await playOn([chair, await join(room.seats[1])]);
      });

      it('runs the clock once all have come, moves for whoever runs out, and lets them take over again', async () => {
        const room = await create({ game: 'barrel', players: 2, clock: 1, options: 'lastWeek=0, capacity=1000' });
        const line = await dial(server.address, room.seats[0]);
        assert.equal(line.heard[0][1].turn.left, undefined);
        const chairs = await joinAll(room.seats);
        await until(() => line.heard.some(([, { turn }]) => turn?.left > 0));
        const [late] = chairs.filter(isDue);
        await until(() => late.log().some(({ seat, move }) => seat === late.seat && move.type === 'done'));
        // On a busy machine the clock may run out again first.
        await until(async () => isDue(late) && (await late.play('done')).ok);
        assert.deepEqual(
          line.sitters.map(({ bot }) => bot),
          [null, null],
        );
      });

      it('shows who is away, passes on fixed reactions only, and rewrites the log for a new name', async () => {
        const room = await create(GIFTS);
        const [ana, bo] = await Promise.all(room.seats.map((link) => dial(server.address, link)));
        await until(() => ana.sitters[1].here);
        assert.equal((await bo.ask('react', { reaction: 'free text' })).code, 'not-understood');
        await bo.ask('react', { reaction: 'bravo' });
        bo.socket.close();
        await until(() => !ana.sitters[1].here);
        assert.deepEqual(
          ana.heard.filter(([name]) => name === 'reaction'),
          [['reaction', 1, 'bravo']],
        );
        const chair = await join(room.seats[0]);
        await chair.play(gift(chair));
        await ana.ask('rename', { name: 'Zoë\u0000\nDice: next P1' });
        await until(() => chair.log().at(-1).text.startsWith('Zoë Dice: next P1'));
      });
    });

    describe('trust', () => {
      it('sends no byte of a bid, a hoard, a key or the record to a rival or a spectator', async (t) => {
        const room = await create({ game: 'jungle', options: { cards: 1, fightRounds: 1, startingPoo: [977, 5] } });
        const wires = await Promise.all([0, 1, 2].map(() => wireTo(t, server.address)));
        const links = [...room.seats, room.watch].map((link, index) => wires[index].own(link));
        const chairs = await joinAll(links);
        await playOn(chairs, (chair) => chair.view().phase === 'fight.bidding');
        const hoard = chairs[0].view().monkeys[0].poo;
        assert.deepEqual(await chairs[0].play('bid 613'), { ok: true });
        await inStep(chairs);
        // A newcomer is sent the whole story, and not frames.
        await joinAll(links);
        const secrets = [/[ :]613\b/, new RegExp(`"poo":(${hoard}|${hoard - 613})\\b`)];
        const shown = (patterns) => wires.map(({ sent }) => patterns.filter((secret) => secret.test(sent)).length);
        assert.deepEqual(shown(secrets), [2, 0, 0]);
        assert.deepEqual(
          shown([/Game: /, /mgz/, ...room.seats.map((link) => new RegExp(keyOf(link).slice(-16)))]),
          [0, 0, 0],
        );
        await playOn(chairs);
        assert.deepEqual(shown([secrets[0], /Game: /]), [2, 2, 2]);
      });

      it('sends no byte of a throw before both are made', async (t) => {
        const room = await create({ game: 'battle', options: 'setup=West knight c5|East knight k5' });
        const wires = await Promise.all([0, 1].map(() => wireTo(t, server.address)));
        const chairs = await joinAll([wires[0].own(room.seats[0]), wires[1].own(room.watch)]);
        await chairs[0].play('throw scissors');
        await inStep(chairs);
        assert.deepEqual(
          wires.map(({ sent }) => /"hand":"scissors"/.test(sent)),
          [true, false],
        );
        assert.doesNotMatch(wires[1].sent, /scissors/);
      });

      it('rolls the dice itself, afresh for each room', async () => {
        const rooms = await Promise.all([0, 1, 2, 3, 4].map(() => create({ game: 'jungle', players: 4 })));
        const chairs = await joinAll(rooms.map(({ seats }) => seats[0]));
        assert.ok(new Set(chairs.map((chair) => JSON.stringify(chair.log()))).size > 2);
        assert.equal((await chairs[0].play('roll 6')).ok, false);
      });

      it('lets no seat move for another or put it out, and no spectator do anything', async () => {
        const room = await create({ game: 'barrel' });
        const chairs = await joinAll(room.seats);
        const [due] = chairs[0].toAct();
        const other = chairs[(due + 1) % 3];
        const line = await dial(server.address, room.seats[other.seat]);
        const move = { id: 'a', round: 0, seen: 1, move: { type: 'done', seat: due }, seat: due };
        assert.equal((await line.ask('play', move)).code, 'not-your-turn');
        assert.equal((await other.play(`replace P${due + 1}`)).code, 'not-allowed');
        assert.equal((await line.ask('join', { key: keyOf(room.seats[due]) })).code, 'already-done');
        assert.equal((await (await join(room.watch)).play('done')).code, 'no-such-seat');
        for (const link of [room.watch, room.invite, undefined]) {
          const spectator = await dial(server.address, link);
          const requests = {
            play: move,
            rename: { name: 'x' },
            seatBot: { seat: 0, level: 'easy' },
            rematch: { round: 0 },
          };
          for (const request of Object.entries({ ...requests, react: { reaction: 'poo' } }))
            assert.equal((await spectator.ask(...request)).code, 'no-such-seat');
        }
        assert.equal((await join(room.watch)).log().length, 1);
      });

      it('makes a move that is sent twice once, and one of two that two devices send from one position', async () => {
        const room = await create(GIFTS);
        const lines = await Promise.all([0, 0].map((seat) => dial(server.address, room.seats[seat])));
        const seen = lines[0].heard[0][1].story.log.length;
        const move = { id: 'first', round: 0, seen, move: gift({ seat: 0 }) };
        const twice = await Promise.all([...lines, ...lines].map((line) => line.ask('play', move)));
        assert.deepEqual(twice, Array(4).fill({ ok: true }));
        const both = await Promise.all(
          lines.map((line, id) => line.ask('play', { ...move, id: `${id}`, seen: seen + 1 })),
        );
        assert.deepEqual(both.map(({ ok }) => ok).sort(), [false, true]);
        assert.equal((await join(room.watch)).log().length, seen + 2);
      });

      it('opens nothing for a changed link, and no seat for a spectator’s or for one that a visitor has taken', async () => {
        const room = await create(TINY.jungle);
        const changed = (link) => link.slice(0, -1) + (link.endsWith('a') ? 'b' : 'a');
        await refused(joinRoom(changed(room.seats[0])), /opens no seat/);
        await refused(joinRoom(changed(room.invite)), /opens no seat/);
        await refused(joinRoom(changed(room.watch)), /no such room/);
        await refused(joinRoom(room.seats[0].slice(0, -3)), /cut short/);
        await refused(joinRoom(`${room.watch.replace('#watch', '#invite')}${'a'.repeat(16)}`), /opens no seat/);
        await refused(joinRoom(server.address), /not a link/);
        assert.equal((await join(`${room.invite}#?secret=abc`)).seat, 0);
        await refused(joinRoom(room.seats[0]), /went to someone else/);
      });

      it('keeps every part of every key out of the database and the logs', async () => {
        const room = await create({ ...TINY.jungle, names: ['Findable'] });
        const chairs = [await join(room.seats[0]), await join(room.invite)];
        await playOn(chairs);
        const tables = await Promise.all(
          ['rooms', 'room_moves'].map((table) => sql(database, `select * from ${table}`)),
        );
        const written = JSON.stringify(tables) + server.logs;
        const parts = [...room.seats, chairs[1].link].flatMap((link) => keyOf(link).match(/.{8}/g));
        assert.deepEqual([parts.length, parts.filter((part) => written.includes(part))], [21, []]);
        assert.match(written, /Findable.*room made/s);
      });

      it('answers nonsense with a refusal, and serves on', async () => {
        const room = await create(GIFTS);
        const [chair, line] = [await join(room.seats[0]), await dial(server.address, room.seats[1])];
        const circle = {};
        circle.move = circle;
        for (const move of [undefined, null, 7, [], {}, { type: 'give' }, '', 'dance', circle])
          assert.equal((await chair.play(move)).code, 'not-understood', String(move));
        line.socket.emit('play');
        for (const name of ['play', 'create', 'rename', 'constructor', 'leave'])
          for (const request of [null, 'x', { name: {} }]) assert.equal((await line.ask(name, request)).ok, false);
        assert.deepEqual(await chair.play(gift(chair)), { ok: true });
        assert.doesNotMatch(server.logs, /"level":[45]0/);
      });
    });
  });
}
