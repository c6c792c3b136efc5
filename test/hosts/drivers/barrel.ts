// Plays Barrel as a person would, from what the screen shows: fills a barrel, invades it, and fires at what is left.
import { driver } from './hands.js';

export const { clickStep, tapStep, keyStep } = driver(`
  const chosen = all('[role=gridcell][aria-selected=true]')[0];
  const fullest = cells(/^Barrel [0-9]/)[0];
  const posting = button(/^Done/);
  return (
    button(/^(Claim|Invade)/) ??
    (posting && fullest && fullest !== chosen ? fullest : undefined) ??
    (fullest ? undefined : button(/^Buy/)) ??
    button(/^Add [0-9]+ monkeys/) ??
    button(/^Add/) ??
    posting
  );
`);
