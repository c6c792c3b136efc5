const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const WORDS = {
  review: 'Review',
  reviewing: 'Reviewing the game…',
  cancel: 'Cancel',
  close: 'Close review',
  percent,
  signed: (share: number): string => `${Math.abs(share) < 0.005 ? '' : share < 0 ? '−' : '+'}${percent(Math.abs(share))}`,
  chart: (now: string): string => `Each side’s chance of winning over the game. At this move: ${now}.`,
  chance: (name: string, share: number): string => `${name} ${percent(share)}`,
  moments: 'The worst moments',
  moment: (name: string, move: number, loss: number): string => `${name} gave away ${percent(loss)} at move ${move}`,
  better: (name: string, played: string, better: string): string => `${name}: “${played}”. Better: “${better}”.`,
  pick: 'Pick a moment to see the better move.',
  flawless: 'The coach finds no real mistake in this game.',
  columns: ['Chance', 'Luck', 'Mistakes'],
};
