import { createReadStream } from 'node:fs';
import { decodeText } from '../machines/core/decode.js';
import { GameError } from '../machines/core/errors.js';
import { LIMITS } from '../machines/core/limits.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The text of a file from any editor, or of standard input for `-`. Reading stops as soon as it is too long. */
export async function readInput(file: string, mostCharacters: number = LIMITS.recordLength): Promise<string> {
  const mostBytes = 4 * mostCharacters;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > mostBytes) throw new Error(`it is longer than ${mostCharacters} characters`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new GameError(`Cannot read ${file === '-' ? 'standard input' : file}: ${CAUSES[code] ?? message}.`);
  }
  return decodeText(Buffer.concat(chunks));
}
