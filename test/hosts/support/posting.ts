// A game by post, as a person plays it.
import assert from 'node:assert/strict';
import { copied, mailed, markdown } from '../../machines/record/support.js';
import { button } from './games.js';

export const NAMES = ['Ana', 'Bo'];

/** Through a real Markdown renderer, copied from the page, then quoted and wrapped as mail does. */
export const delivered = (post) => mailed(copied(markdown(post)));

export async function invite(element, ...choices) {
  await element.getByLabel('Your name').fill(NAMES[0]);
  await element.getByLabel('Player 2').fill(NAMES[1]);
  for (const name of choices) await button(element, name).click();
  await button(element, 'Start').click();
}

export async function receive(element, text) {
  await element.getByLabel('Paste the latest post here').last().fill(text);
  await button(element, 'Open').last().click();
}

/** Plays until the post is ready, and copies it. */
export async function answer(element, clickStep) {
  for (let steps = 0; !(await button(element, 'Show my post').count()); steps++) {
    assert.ok(steps < 500, 'no post comes');
    await clickStep(element);
  }
  await button(element, 'Show my post').click();
  const post = await element.getByRole('textbox', { name: 'Your post' }).inputValue();
  await button(element, 'Copy post').click();
  await button(element, 'Close').click();
  return post;
}
