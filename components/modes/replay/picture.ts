/** Hands the reader a position as a file. */
import { dressed, looksOf } from '../../../machines/core/looks.js';

/** A file can hold only the pictures that are written out in their own address. The others give way to the usual art. */
export function portable<View extends { readonly options: object }>(view: View): View {
  const looks = [...(looksOf(view.options) ?? [])].map(
    ([piece, look]) => [piece, look.picture?.startsWith('data:') ? look : { name: look.name }] as const,
  );
  return { ...view, options: dressed(view.options, new Map(looks)) };
}

async function asPng(drawing: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(drawing);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

/** Rejects where the host forbids it. */
export async function savePicture(svg: string, name: string, kind: 'SVG' | 'PNG'): Promise<void> {
  // A sandboxed frame drops a download without a word.
  if (origin === 'null' && top !== window) throw new Error('Sandboxed');
  const drawing = new Blob([svg], { type: 'image/svg+xml' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(kind === 'PNG' ? await asPng(drawing) : drawing);
  link.download = `${name}.${kind.toLowerCase()}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
