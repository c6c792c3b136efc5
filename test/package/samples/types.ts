import { battle, chooseMove, createMatch, jungle, loadMatch, simulate, type Level, type Match, type OwnBot } from 'monkey-games';
import { barrel, barrelLife, type Chair, type Move, type Options, type View } from 'monkey-games/barrel';
import 'monkey-games/banana-battle';
import type {} from 'monkey-games/battle';
import type {} from 'monkey-games/jungle';
import 'monkey-games/jungle-field';
import 'monkey-games/monkey-barrel';
import 'monkey-games/monkey-lab';
import { createActor } from 'xstate';

const match = createMatch(barrel, { options: { capacity: 5 }, names: ['Ana', 'Bo', 'Cy'], seed: 1 });
export const view: View = match.view(0);
export const options: Options = view.options;
export const moves: readonly Move[] = match.legalMoves(0);
export const any: Match = loadMatch(match.toCode());
export const wins: readonly number[] = (await simulate(battle, { games: 1, bots: ['easy', 'hard'] })).wins;
export const actor = createActor(jungle.machine, { input: { cards: 12 } });

const move = await chooseMove(match, 0, 'hard');
const answer = match.play(0, move ?? 'done');
export const refusal: string = answer.ok ? '' : answer.message;

const element = document.createElement('monkey-barrel');
element.match = match;
element.addEventListener('game-end', ({ detail }) => detail.winners.length);

export const life = createActor(barrelLife, { input: { capacity: 5 } });
const chair = match.chair(0);
const yard = document.createElement('barrel-yard');
yard.view = chair.view();
chair.subscribe((frames) => yard.show(frames));
element.chair = chair;
export const anyChair: Chair = chair;
document.createElement('monkey-table').chair = chair;
document.createElement('monkey-table').match = match;

const first: OwnBot<typeof match extends Match<infer T> ? T : never> = ({ view, moves }) => moves[view.week % 1];
element.players = ['human', first];
export const names: readonly string[] = (await simulate(barrel, { bots: [first, ({ moves }) => moves[0]] })).bots;
export const levels: readonly Level[] = (await simulate(barrel, { bots: ['easy', 'hard'] })).bots;
export const stated: Awaited<ReturnType<typeof simulate>>['bots'] = levels;
export const bidding: boolean = actor.getSnapshot().matches({ fight: 'bidding' });
actor.send({ type: 'go', square: 'c4', seat: 0 });

// @ts-expect-error a view of another game
document.createElement('jungle-field').view = chair.view();
// @ts-expect-error an option of another game
createMatch(battle, { options: { capacity: 5 } });
// @ts-expect-error no such move
match.play(0, { type: 'juggle' });
// @ts-expect-error no such level
chooseMove(match, 0, 'perfect');
// @ts-expect-error a match of another game
element.match = createMatch(battle);
// @ts-expect-error a game's other fields are private
void barrel.notation;

// @ts-expect-error a bot for another game
chooseMove(createMatch(battle), 0, first);
