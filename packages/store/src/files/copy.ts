/** DuckDB knows few encodings and takes one kind of line end in a file, so it is given plain UTF-8. */
import { isUtf8 } from 'node:buffer';
import { createReadStream, createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { scratchPath } from './scratch-path.ts';
import type { PlainFile, TextFile } from './source.ts';

export const HEAD_BYTES = 2 ** 18;
const SCAN_BYTES = 2 ** 20;
const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be', efbbbf: 'utf-8' };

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

export async function readStart(path: string, length: number): Promise<Buffer> {
  await using file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length));
  return buffer.subarray(0, bytesRead);
}

/** The encoding that a byte-order mark names, which overrules the setting. */
export const markedEncoding = (start: Buffer): string | undefined =>
  BYTE_ORDER_MARKS[start.toString('hex', 0, 2)] ?? BYTE_ORDER_MARKS[start.toString('hex', 0, 3)];

/** Whether a copy would be the same as the file. Checking is several times faster than copying. */
async function isPlainText(path: string, input: Settings['input']): Promise<boolean> {
  await using file = await open(path);
  const buffer = Buffer.allocUnsafe(Math.min(SCAN_BYTES, maxRowBytes(input)));
  for (let position = 0; ;) {
    const { bytesRead } = await file.read({ buffer, position });
    if (bytesRead === 0) return true;
    const lines = buffer.subarray(0, bytesRead < buffer.length ? bytesRead : buffer.lastIndexOf('\n') + 1);
    if (lines.length === 0 || lines.includes(0) || lines.includes(CARRIAGE_RETURN) || !isUtf8(lines)) return false;
    position += lines.length;
  }
}

/** Gives the file as a `TextFile`, by way of a copy in its folder if it needs one. */
export async function asText(file: PlainFile, input: Settings['input']): Promise<TextFile> {
  const marked = markedEncoding(await readStart(file.copy, 3));
  let { copy } = file;
  if (marked || input.encoding !== 'utf-8' || !(await isPlainText(copy, input))) {
    copy = scratchPath(file, 'text');
    await pipeline(
      createReadStream(file.copy),
      (chunks) => decode(chunks, file.path, { ...input, encoding: marked ?? input.encoding }),
      createWriteStream(copy),
    );
  }
  return { ...file, copy, head: (await readStart(copy, HEAD_BYTES)).toString() };
}

async function* decode(chunks: AsyncIterable<Buffer>, path: string, input: Settings['input']): AsyncGenerator<string> {
  const decoder = new TextDecoder(input.encoding, { fatal: true });
  /** A JSON document may have all of its rows on the first line. */
  let isJson: boolean | undefined;
  let [line, lineLength, afterReturn] = [1, 0, false];

  /** Counts the lines of `text`, checks their length, and returns it with `\n` line ends. */
  function advance(text: string): string {
    const lines = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
    isJson ??= /^[[{]/.test(text);
    for (let start = 0, end = 0; end >= 0; start = end + 1) {
      end = lines.indexOf('\n', start);
      lineLength += (end < 0 ? lines.length : end) - start;
      if (lineLength > maxRowBytes(input) && !(isJson && line === 1)) throw rowTooLong(path, line, input);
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
