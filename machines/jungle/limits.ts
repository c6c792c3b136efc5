export const MOST_CARDS = 1000;
/** More than the options' limits let anyone gather. */
export const MOST_POO = 999_999;
