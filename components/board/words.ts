/** What any board says, whatever its game. */
export const WORDS = {
  controls: 'Your moves',
  close: 'Close',
  noView: (tag: string): string => `<${tag}> has nothing to draw: set its view, or put it inside a <monkey-table>.`,
  otherView: (tag: string, title: string): string => `<${tag}> draws ${title}, and this is not a view of that game.`,
  otherTable: (tag: string, title: string): string => `<${tag}> draws ${title}, and its table has another game.`,
};
