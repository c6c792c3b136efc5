/**
 * A page's own pictures and names for pieces. They are no part of a record. They ride on the options that a screen is
 * given, under a symbol, since those reach every drawing and every sentence.
 */

export interface Look {
  readonly name?: string;
  /** An image's address. */
  readonly picture?: string;
}

export type Looks = ReadonlyMap<string, Look>;

const LOOKS = Symbol.for('monkey-games looks');

export const looksOf = (options: object): Looks | undefined => (options as { [LOOKS]?: Looks })[LOOKS];

export const lookOf = (options: object, piece: string): Look => looksOf(options)?.get(piece) ?? {};

export const dressed = <Options extends object>(options: Options, looks: Looks): Options => ({
  ...options,
  [LOOKS]: looks,
});
