/** A piece that a page or a designer has brought. Both are drawn in a 32 by 32 box. */
import { svg } from 'lit';
import { lookOf } from '../../machines/core/looks.js';
import { CREAM, joined, label, limb, type Art } from './pen.js';

const COLOURS = ['#b3236b', '#1f5fc4', '#a34c00', '#5a3aa8', '#0b6b70', '#276b34'];

/** The page's picture for a piece, if it has one. It is an image, in which not even an SVG runs a script. */
export function pictureOf(options: object, piece: string): Art | undefined {
  const { picture } = lookOf(options, piece);
  return picture ? svg`<image href=${picture} width="32" height="32"/>` : undefined;
}

export const letteredToken = (letter: string): Art =>
  joined(limb('M16 16h0', COLOURS[letter.charCodeAt(0) % COLOURS.length]!, 27, 2), label(letter, 16, 16, 18, CREAM));
