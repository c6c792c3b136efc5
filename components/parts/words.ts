export const WORDS = {
  log: 'Log',
};
