/** Hands the reader a position as a file. */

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
