function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin letters give it away by a zero in every other byte.
  const sample = bytes.subarray(0, 400);
  const zeros = (parity: number): number => sample.filter((byte, index) => !byte && index % 2 === parity).length;
  if (zeros(1) > sample.length / 5) return 'utf-16le';
  return zeros(0) > sample.length / 5 ? 'utf-16be' : undefined;
}

/** The text of a file that was saved as UTF-8, as UTF-16, or by an older Windows editor. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some releases of Node take a short cut through Latin-1, which has no curled quotes, unless they are streaming.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
