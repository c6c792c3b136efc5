/** What the drawing calls the arrow between two states, and the page's script finds it by. */
export const arrowId = (source: string, target: string): string => `${source}>${target}`;
