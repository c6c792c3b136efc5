import { barrel } from 'monkey-games/barrel';
import { createActor } from 'xstate';

const actor = createActor(barrel.machine, { input: { players: 2 } }).start();
const state = () => JSON.stringify(actor.getSnapshot().value);

console.log(state()); // "drawing"

actor.send({ type: 'next', player: 1, seat: 'chance' });
console.log(state()); // {"posting":"drawn"}
console.log(actor.getSnapshot().can({ type: 'buy', seat: 0 })); // false

actor.on('bought', ({ ergs }) => console.log(ergs)); // 7
actor.send({ type: 'buy', seat: 1 });
