const names = new Intl.DisplayNames('en', { type: 'language' });

/** Those that have a catalogue. */
export const LANGUAGES = Object.keys(import.meta.glob('../../../lang/*.po', { query: '?url' })).map((path) => {
  const lang = /([^/]+)\.po$/.exec(path)![1]!;
  return { lang, name: names.of(lang)! };
});
