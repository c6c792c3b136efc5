// The benchmark measures the built library, as a user gets it.
import { playOut } from '../../dist/machines/core/playout.js';
import { resolveOptions } from '../../dist/machines/core/resolve-options.js';
import { atOnce } from '../../dist/machines/core/slices.js';

export { GAMES } from '../../dist/machines/games.generated.js';

export const FULL = process.argv.includes('--full');

/** Two players, on the quick preset where there is one. */
export function quickOptions(game, given = {}) {
  const two = 'players' in game.optionRules.declared ? { players: 2 } : {};
  return resolveOptions(game.optionRules, { ...two, ...given }, game.presets.quick && 'quick');
}

export const play = (game, playout) => atOnce(playOut(game, playout));

/** Seconds of this process's own processor time, which other programs do not inflate. */
export function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Moves a second, the median of several turns of about a third of a second. `work` gives the moves that it made. */
export function rate(work) {
  const turn = () => {
    let [moves, seconds] = [0, 0];
    for (let times = 1; seconds < 0.3; times *= 2) {
      seconds += cpuSeconds(() => {
        for (let time = 0; time < times; time++) moves += work();
      });
    }
    return moves / seconds;
  };
  turn();
  const turns = Array.from({ length: FULL ? 7 : 3 }, turn).sort((one, other) => one - other);
  return turns[turns.length >> 1];
}

export const whole = (number) => Math.round(number).toLocaleString('en');

export const verdict = (met, target) => `${target}${met ? '' : ' MISSED'}`;

/** Prints a Markdown table, a row as each is measured. */
export function table(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
  return row;
}
