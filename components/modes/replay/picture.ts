/** Saves the board as a file that stands alone. */

/** The properties that the board's styles may give to a drawing. */
const PAINTED =
  /^(fill|stroke|stop-|font-(family|size|weight|style)$|(text-anchor|dominant-baseline|paint-order|letter-spacing|opacity|color|display|visibility|filter|translate|scale|rotate)$|transform(-origin|-box)?$)/;

const WIDTH = 1200;

function standalone(board: SVGSVGElement): SVGSVGElement {
  for (const animation of board.getAnimations({ subtree: true })) animation.cancel();
  const copy = board.cloneNode(true) as SVGSVGElement;
  const properties = [...getComputedStyle(board)].filter((name) => PAINTED.test(name));
  const twins = copy.querySelectorAll<SVGElement>('*');
  board.querySelectorAll('*').forEach((part, index) => {
    const [own, outer] = [getComputedStyle(part), getComputedStyle(part.parentElement!)];
    const twin = twins[index]!;
    for (const name of properties) {
      const value = own.getPropertyValue(name);
      // What is inherited need not be repeated. Not every browser computes a transform that is an attribute.
      const repeated = value === outer.getPropertyValue(name) && !twin.hasAttribute(name) && part.parentNode !== board;
      if (
        name === 'transform'
          ? value !== 'none'
          : !repeated || (/^(opacity|trans|scale|rotate)/.test(name) && twin.hasAttribute('class'))
      )
        twin.style.setProperty(name, value);
    }
  });
  // A board that is zoomed in says what would show all of it.
  if (board.dataset.whole) copy.setAttribute('viewBox', board.dataset.whole);
  const { width, height } = copy.viewBox.baseVal;
  copy.setAttribute('width', `${WIDTH}`);
  copy.setAttribute('height', `${Math.round((WIDTH * height) / width)}`);
  copy.style.background = getComputedStyle(board.closest('.frame')!).backgroundColor;
  return copy;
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
export async function savePicture(board: SVGSVGElement, name: string, kind: 'SVG' | 'PNG'): Promise<void> {
  // A sandboxed frame drops a download without a word.
  if (origin === 'null' && top !== window) throw new Error('Sandboxed');
  const drawing = new Blob([new XMLSerializer().serializeToString(standalone(board))], { type: 'image/svg+xml' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(kind === 'PNG' ? await asPng(drawing) : drawing);
  link.download = `${name}.${kind.toLowerCase()}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
