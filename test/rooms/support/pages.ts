// A room as a person meets it.
import { GAMES } from '../../hosts/support/games.js';

export const gameOf = (id) => GAMES.find((game) => game.id === id);

export const control = (scope, name) => scope.getByRole('button', { name, exact: true });

/** By keyboard, which the guard against double taps has no quarrel with. */
export const choose = (scope, name) => control(scope, name).press('Enter');

export const linkIn = (scope, label) => scope.getByRole('textbox', { name: label, exact: true }).inputValue();

export const typeName = (scope, name) => scope.getByRole('textbox', { name: 'Your name' }).fill(name);

/** Gives the invitation. */
export async function makeRoom(scope, name = 'Ana') {
  await typeName(scope, name);
  await choose(scope, 'Make a room');
  return linkIn(scope, 'Invitation');
}

export async function takeSeat(scope, name = 'Bo') {
  await control(scope, 'Take a seat').waitFor();
  await typeName(scope, name);
  await choose(scope, 'Take a seat');
  await scope.locator('.chips .state.you').waitFor({ state: 'attached' });
}

/** The seat in which a page's room has its chair, once it has one. */
export async function seatOf(scope) {
  await scope.locator('monkey-room .board-place > *').waitFor();
  return scope.locator('monkey-room').evaluate(({ chair }) => chair.seat);
}
