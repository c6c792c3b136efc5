/** The coach's sentences. A hint's reason follows those that name the better move. */
export const WORDS = {
  early: 'The phase ended with something still to gain.',
  left: (hex: string): string => `Stepping off ${hex} gave up the banana.`,
  relieved: (hex: string): string => `Changing the squad on the banana at ${hex} left the army worse placed.`,
  stay: (from: string, to: string): string => `The squad on ${from} stood better there than on ${to}.`,
  attack: (hex: string, oust: number, recoil: number): string =>
    `The attack had a ${oust}% chance to clear ${hex}, and a ${recoil}% chance to lose its own hex.`,
  step: (from: string, to: string): string => `The squad on ${from} does best on ${to}.`,
  strike: (from: string, to: string): string => `The best attack is from ${from} on ${to}.`,
  heal: (hex: string): string => `The squad on ${hex} needs its men back.`,
  spawn: (hex: string): string => `A squad from the reserve can come in on ${hex}.`,
};
