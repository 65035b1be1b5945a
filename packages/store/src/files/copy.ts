/** DuckDB knows few encodings and does not check the end of a gzip stream, so it is given plain copies. */
import { createReadStream, createWriteStream } from 'node:fs';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';

const CHUNK_BYTES = 2 ** 16;

export const maxRowBytes = (input: Settings['input']): number => Math.ceil(input.maxRowMegabytes * 1e6);

export const rowTooLong = (path: string, line: number, input: Settings['input']): InputError =>
  new InputError(
    `${path}, line ${line}: the row is longer than ${input.maxRowMegabytes} MB. ` +
      'If that is right, raise input.maxRowMegabytes.',
  );

export function checkFileSize(path: string, bytes: number, { maxFileGigabytes }: Settings['input']): void {
  if (bytes <= maxFileGigabytes * 1e9) return;
  throw new InputError(`${path}: holds more than ${maxFileGigabytes} GB. Split it, or raise input.maxFileGigabytes.`);
}

interface Original {
  readonly path: string;
  readonly gzipped: boolean;
}

/** Copies a file to `target`, unzipped and passed through `transform`. */
export async function copyBytes(
  { path, gzipped }: Original,
  target: string,
  input: Settings['input'],
  transform = (chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer | string> => chunks,
): Promise<void> {
  async function* limit(chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      checkFileSize(path, size, input);
      yield chunk;
    }
  }
  const unzip = gzipped ? createGunzip({ chunkSize: CHUNK_BYTES }) : new PassThrough();
  try {
    await pipeline(createReadStream(path), unzip, (chunks) => transform(limit(chunks)), createWriteStream(target));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw error;
    throw new InputError(`${path}: the gzip data is cut off or damaged (${message}). Copy the file again.`);
  }
}

/** Copies a text file to `target` as UTF-8 with `\n` line ends and no byte-order mark. */
export const copyAsText = (file: Original, target: string, input: Settings['input']): Promise<void> =>
  copyBytes(file, target, input, (chunks) => decode(chunks, file.path, input));

async function* decode(chunks: AsyncIterable<Buffer>, path: string, input: Settings['input']): AsyncGenerator<string> {
  const decoder = new TextDecoder(input.encoding, { fatal: true });
  let [line, lineLength, afterReturn] = [1, 0, false];

  /** Counts the lines of `text`, checks their length, and returns it with `\n` line ends. */
  function advance(text: string): string {
    const lines = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
    for (let start = 0, end = 0; end >= 0; start = end + 1) {
      end = lines.indexOf('\n', start);
      lineLength += (end < 0 ? lines.length : end) - start;
      if (lineLength > maxRowBytes(input)) throw rowTooLong(path, line, input);
      if (end >= 0) [line, lineLength] = [line + 1, 0];
    }
    return lines;
  }

  function decodeChunk(chunk?: Buffer): string {
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      if (!text.includes('\0')) return text;
    } catch {
      // Reported below, with the line number.
    }
    // The chunk may start in the middle of a character. That is not the error, so skip it.
    const [before, badCharacter] = new TextDecoder(input.encoding)
      .decode(chunk)
      .replace(/^\uFFFD+/, '')
      .split(/([\uFFFD\0])/, 2);
    const context = advance(before!).split('\n').at(-1)!.slice(-30);
    throw new InputError(
      `${path}, line ${line}: the bytes${context && ` after ${JSON.stringify(context)}`} are not ` +
        `${decoder.encoding.toUpperCase()} text${badCharacter === '\0' ? ' (one is NUL)' : ''}. ` +
        `Name the encoding, as in --encoding windows-1252 or --encoding utf-16.`,
    );
  }

  for await (const chunk of chunks) yield advance(decodeChunk(chunk));
  decodeChunk();
}
