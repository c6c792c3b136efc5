import { loadMatch } from '../../../dist/machines/index.js';
import { press } from './games.js';

export const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

export const field = (page, name) => page.getByLabel(name, { exact: true });

export const codeOf = (page) =>
  tab(page, 'Publish').then(() => page.getByRole('textbox', { name: 'The code' }).inputValue());

export const variantOf = async (page) => loadMatch(await codeOf(page)).view().options;

export async function measure(page, games) {
  await tab(page, 'Measure');
  await field(page, 'Games').fill(`${games}`);
  await press(page, 'Run');
  await page.getByText(`${games} games played`).waitFor();
}

export async function paint(page, brush, cell) {
  await page.getByRole('group', { name: 'Brush' }).getByRole('button', { name: brush }).click();
  await page.getByRole('gridcell', { name: new RegExp(`^${cell}, `) }).click();
}
