/** The daily page: one table at a time, and the reader's streak. */
import { readStored, store } from '../../../components/storage/store.js';
import { counted } from '../../../machines/core/text.js';
import { boxOf, seatsOf, SHELF } from '../lib/shelf.js';
import { dayOf, longestStreak, streakOf } from '../lib/streak.js';
import { createGame, find } from './dom.js';
import { keptForms } from './kept-form.js';

const form = find<HTMLFormElement>('#daily');
const kept = keptForms('daily', [form]);

/** The days on which that game's puzzle was solved, parted by spaces. */
const solvedDays = (game: string): string[] => readStored(`daily:${game}`)?.match(/\d{4}-\d\d-\d\d/g) ?? [];

function showStreak(): void {
  const today = dayOf(Date.now());
  const days = SHELF.flatMap(({ id }) => solvedDays(id));
  const [streak, longest] = [streakOf(days, today), longestStreak(days)];
  for (const { id } of SHELF) find(`[data-solved="${id}"]`).hidden = !solvedDays(id).includes(today);
  const best = longest > streak ? ` Your best is ${longest}.` : '';
  find('#streak').textContent = streak ? `Streak: ${counted(streak, 'day')}.${best}` : `No streak yet.${best}`;
}

function showTable(): void {
  const choices = new FormData(form);
  const box = boxOf(String(choices.get('game')));
  // A puzzle that is finished after midnight counts for the day that it was set on.
  const day = dayOf(Date.now());
  const whole = { players: seatsOf(box, 'human'), ...(box.quick && { preset: 'quick' }) };
  const table = createGame(box.tag, { daily: '', ...(choices.get('kind') === 'game' ? whole : { mode: 'puzzle' }) });
  table.addEventListener('puzzle-end', ({ detail }) => {
    if (!detail.solved || detail.help === 'solution') return;
    store(`daily:${box.id}`, [...new Set([...solvedDays(box.id), day])].join(' '));
    showStreak();
  });
  find('#today').replaceChildren(table);
  showStreak();
}

form.addEventListener('input', () => {
  kept.keep();
  showTable();
});
addEventListener('storage', showStreak);
kept.restore();
showTable();
