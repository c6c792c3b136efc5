import { GameError } from '../../../machines/core/errors.js';

/** Pixels across: sharp on any board, and small enough for a tag. */
const SIZE = 128;
const MOST_BYTES = 20_000_000;

/** A file's picture as a small image of pixels, in which nothing of an SVG's scripts or links is left. */
export async function pictureFrom(file: File): Promise<string | GameError> {
  if (file.size > MOST_BYTES) return new GameError(`${file.name} is larger than ${MOST_BYTES / 1e6} MB.`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
    const [across, down] = [image.naturalWidth || SIZE, image.naturalHeight || SIZE];
    const [width, height] = [across, down].map((side) => (side * SIZE) / Math.max(across, down)) as [number, number];
    canvas.getContext('2d')!.drawImage(image, (SIZE - width) / 2, (SIZE - height) / 2, width, height);
    return canvas.toDataURL('image/webp');
  } catch {
    return new GameError(`${file.name} is not a picture that this page can read. Try a PNG, a JPEG or an SVG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
