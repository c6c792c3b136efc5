// Plays Poo Fling King as a person would, from what the screen shows: fetches what is in reach, and bids as offered.
import { driver } from './hands.js';

export const { clickStep, tapStep, keyStep } = driver(`
  return (
    button(/^(I am|Lay it|Walk and|Eat it all|Ready|Stop at|Fling [0-9])/) ??
    button(/^(Eat|Take|Groom|Open)$/) ??
    cells(/, free$/)[0] ??
    (button(/^Done/) && (cells(/stamina.*, can /)[0] ?? button(/^Done/)))
  );
`);
