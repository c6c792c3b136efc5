// Plays Battle as a person would, from what the screen shows: marches at the banana and attacks what it meets.
import { driver } from './hands.js';

export const { clickStep, tapStep, keyStep } = driver(`
  const banana = cells(/the banana/)[0].getBoundingClientRect();
  const away = (cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    return Math.hypot(x - banana.x, y - banana.y) / width;
  };
  const nearest = (some) => some.sort((one, other) => away(one) - away(other))[0];
  const holding = button(/^End moves/) && cells(/'s .*the banana/).length;
  return (
    button(/^(I am|To battle|Attack at|Heal)/) ??
    (button(/^Rock/) && button([/^Rock/, /^Paper/, /^Scissors/][entries % 3])) ??
    nearest(cells(/, (move here|retreat here|bring it in here|Attack at)/)) ??
    button(/in reserve/) ??
    nearest(cells(/, can act/).filter((cell) => !holding || away(cell) > 1.5)) ??
    button(/^End /)
  );
`);
